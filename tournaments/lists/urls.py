from django.urls import path

from tournaments.core.rights import ANY_OFFICIAL
from tournaments.lists.corrections import correct_game, insert_game, object_to_game, strike_game
from tournaments.lists.photos.views import photo, record, sending
from tournaments.lists.records import import_records
from tournaments.lists.second_lists import settle
from tournaments.lists.views import comparison, files, game_list, questions, rulebook
from tournaments.lists.views.desk import choice, codes, overview, sums, totals
from tournaments.lists.views.games import change, records, show, verdicts
from tournaments.lists.views.games.visits import official_game, official_list, table_game, table_list
from tournaments.lists.views.table import offline, phone
from tournaments.models import Picture

urlpatterns = [
    path("t/<slug:code>/", phone.page, name="table"),
    path("t/<slug:code>/state/", phone.state, name="table-state"),
    path("t/<slug:code>/entries/", phone.entries, name="table-entries"),
    path("t/<slug:code>/compare/", table_list(comparison.page), name="table-compare"),
    path("lists/<int:pk>/compare/", official_list(comparison.page, settle), name="compare"),
    path("t/<slug:code>/manifest.json", offline.manifest, name="table-manifest"),
    path("t/worker.js", offline.worker, name="table-worker"),
    path("events/<int:pk>/desk/", overview.desk, name="desk"),
    path("lists/<int:pk>/footer/", sums.page, name="desk-footer"),
    path("lists/<int:pk>/codes/", codes.codes, name="desk-codes"),
    path("lists/<int:pk>/codes/values/", codes.values, name="desk-values"),
    path("lists/<int:pk>/paper/", choice.choice, name="desk-choice"),
    path("footers/<int:pk>/withdraw/", choice.withdraw, name="withdraw-footer"),
    path("series/<int:pk>/photos/", sending.page, name="photos"),
    path("photos/<int:pk>/", photo.page, name="photo"),
    path("photos/<int:pk>/table/", photo.name_table, name="photo-table"),
    path("photos/<int:pk>/again/", photo.again, name="read-photo-again"),
    path("photos/<int:pk>/take-back/", photo.take_back, name="take-back-photo"),
    path("photos/<int:pk>/discard/", photo.discard, name="discard-photo"),
    path("photos/<int:pk>/taken.jpg", record.picture, {"kind": Picture.Kind.TAKEN}, name="photo-taken"),
    path("photos/<int:pk>/sheet.jpg", record.picture, {"kind": Picture.Kind.STRAIGHTENED}, name="photo-sheet"),
    path("lists/<int:pk>/photos/", record.page, name="list-photos"),
    path("series/<int:pk>/totals/", totals.page, name="desk-totals"),
    path("series/<int:pk>/totals/who/", totals.echo, name="desk-totals-echo"),
    path("series/<int:pk>/totals/absent/", totals.absent, name="desk-totals-absent"),
    path("series/<int:pk>/totals/table/", totals.name_table, name="desk-name-table"),
    path("lists/<int:pk>/dissolve/", totals.unname_table, name="desk-unname-table"),
    path("totals/<int:pk>/withdraw/", totals.withdraw, name="withdraw-total"),
    path("series/<int:pk>/answer/", questions.answer_for_series, name="answer-unseated"),
    path("events/<int:pk>/keep-totals/", questions.answer_for_totals, name="keep-totals"),
    path("events/<int:pk>/questions/", questions.page, name="questions"),
    path("lists/<int:pk>/answer/", questions.answer, name="answer-question"),
    path("lists/<int:pk>/paper-line/", questions.paper_line, name="paper-line"),
    path("lists/<int:pk>/", game_list.page, name="list"),
    path("lists/<int:pk>/confirm/", game_list.confirm, name="confirm-list"),
    path("lists/<int:pk>/reopen/", game_list.reopen, name="reopen-list"),
    path("lists/<int:pk>/code/", game_list.new_code, name="renew-code"),
    path("games/<int:pk>/", official_game(show.game_page, ANY_OFFICIAL), name="game"),
    path("games/<int:pk>/correct/", official_game(change.correct, correct_game), name="correct-game"),
    path("games/<int:pk>/strike/", official_game(change.strike, strike_game), name="strike-game"),
    path("lists/<int:pk>/insert/", official_list(change.insert, insert_game), name="insert-game"),
    path("lists/<int:pk>/records/", official_list(records.records, import_records), name="import-records"),
    path("t/<slug:code>/games/<uuid:uid>/", table_game(show.game_page), name="table-game"),
    path("t/<slug:code>/games/<uuid:uid>/correct/", table_game(change.correct), name="table-correct-game"),
    path("t/<slug:code>/games/<uuid:uid>/strike/", table_game(change.strike), name="table-strike-game"),
    path("t/<slug:code>/games/<uuid:uid>/object/", table_game(change.object_to), name="table-object-to-game"),
    path("games/<int:pk>/object/", official_game(change.object_to, object_to_game), name="object-to-game"),
    path("t/<slug:code>/insert/", table_list(change.insert), name="table-insert-game"),
    path("e/<slug:key>/games/<int:pk>/", show.public_game, name="public-game"),
    path("e/<slug:key>/lists/<int:series>/<int:table>/", game_list.public_page, name="public-list"),
    path("calculator/", rulebook.calculator, name="calculator"),
    path("calculator/verdict/", verdicts.verdict, name="verdict"),
    path("rules/", rulebook.clauses, name="clauses"),
    path("rules/<str:book>/<str:clause>/", rulebook.clause, name="clause"),
    path("lists/<int:pk>/import/", files.games, name="import-list"),
    path("lists/<int:pk>/export/", files.export_list, name="export-list"),
]
