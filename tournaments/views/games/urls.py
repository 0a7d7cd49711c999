from django.urls import path

from tournaments.views.access import ANY_OFFICIAL, DESK
from tournaments.views.games import change, records, show
from tournaments.views.games.doors import official_game, official_list, table_game, table_list

urlpatterns = [
    path("games/<int:pk>/", official_game(show.game_page, ANY_OFFICIAL), name="game"),
    path("games/<int:pk>/correct/", official_game(change.correct, DESK), name="correct-game"),
    path("games/<int:pk>/strike/", official_game(change.strike, DESK), name="strike-game"),
    path("lists/<int:pk>/insert/", official_list(change.insert), name="insert-game"),
    path("lists/<int:pk>/records/", official_list(records.records), name="import-records"),
    path("t/<slug:code>/games/<uuid:uid>/", table_game(show.game_page), name="table-game"),
    path("t/<slug:code>/games/<uuid:uid>/correct/", table_game(change.correct), name="table-correct-game"),
    path("t/<slug:code>/games/<uuid:uid>/strike/", table_game(change.strike), name="table-strike-game"),
    path("t/<slug:code>/insert/", table_list(change.insert), name="table-insert-game"),
    path("e/<slug:key>/games/<int:pk>/", show.public_game, name="public-game"),
]
