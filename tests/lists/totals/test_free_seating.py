from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.lists.totals.acts import entry, row, write, write_list
from tests.support import build
from tournaments.clubs.merging import merge_players
from tournaments.core.audit import audit
from tournaments.core.refusals import Conflict, Doubtful, Forbidden, Refused
from tournaments.core.results import renew_event
from tournaments.door.admission import undo_admission
from tournaments.events.entries import withdraw
from tournaments.events.penalties import penalise
from tournaments.events.series import close_series, reopen_series
from tournaments.hosting.archive.export import export_club
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.totals.entering import enter_total, leave_out, withdraw_total
from tournaments.lists.totals.tables import name_table, unname_table
from tournaments.lists.unseated_questions import answer_unseated, asked_about, seats_in_question
from tournaments.models import Event, Result, Series
from tournaments.money.cash import accounts
from tournaments.results.cut import make_cut
from tournaments.results.ranking import ranking
from tournaments.seating.starting import discard, start_without_tables
from tournaments.web.tokens import issue_token

pytestmark = pytest.mark.usefixtures("audited")
ALL = {1: 500, 2: 1200, 3: -80, 4: 900, 5: 700, 6: 1500}


def asked(series, by):
    return {each.seat.entry.start_number: each for each in asked_about(list(seats_in_question(series.event)), by)}


def answer(series, start_number, choice, by):
    answer_unseated(series, asked(series, by)[start_number].question.key, choice, by)


def test_totals_make_the_ranking_the_cut_and_the_next_seating(free, director):
    write(free, director, ALL)
    penalise(entry(free, 6), "points", 400, "Zu spät", director)
    close_series(free, director)
    assert [(each.start_number, each.total) for each in ranking(free.event).rows[:3]] == [
        (2, 1200),
        (6, 1100),
        (4, 900),
    ]
    assert (row(free, 2).won, row(free, 2).lost, row(free, 2).provisional) == (None, None, False)
    make_cut(free.event, 4, director)
    (table,) = build.running_series(free.event, director, method="standings").lists.all()
    assert set(table.seats.values_list("entry__start_number", flat=True)) == {2, 6, 4, 5}


def test_a_second_total_asks_and_names_the_one_that_it_would_replace(free, desk, director):
    first = enter_total(free, entry(free, 1), 1034, desk)
    assert enter_total(free, entry(free, 1), 1034, director) == first
    with pytest.raises(Doubtful, match="schon 1034") as doubt:
        enter_total(free, entry(free, 1), 1043, desk)
    write(free, director, {1: 990})
    with pytest.raises(Doubtful, match="schon 990"):
        enter_total(free, entry(free, 1), 1043, desk, accepted=doubt.value.warnings)
    with pytest.raises(Conflict):
        withdraw_total(first, desk)
    assert list(free.written_totals.values_list("total", "withdrawn")) == [(1034, True), (990, False)]
    assert row(free, 1).total == 990


@pytest.mark.parametrize(("total", "lost"), [(10340, None), (-1200, None), (800, 20)])
def test_an_unlikely_figure_asks(free, desk, total, lost):
    with pytest.raises(Doubtful, match="ungewöhnlich"):
        enter_total(free, entry(free, 1), total, desk, lost=lost)
    assert not free.written_totals.exists()


def test_a_missing_total_is_a_question_once_the_series_is_closed(free, director, desk, directing):
    write(free, director, {1: 500, 2: 600, 3: 700})
    withdraw(entry(free, 4), director)
    with pytest.raises(Refused, match="Vor4 Nach4, Vor5 Nach5, Vor6 Nach6"):
        close_series(free, director)
    close_series(free, director, despite_unsettled=True)
    assert [number for number in ALL if row(free, number).provisional] == [4, 5, 6]
    assert audit().questions == Event.objects.get().open_questions == 3
    assert "Für Vor5 Nach5 ist aber kein Ergebnis" in directing.get(reverse("questions", args=[free.event_id])).text
    with pytest.raises(Forbidden):
        answer(free, 4, "absent", desk)
    answer(free, 4, "absent", director)
    answer(free, 5, "stands", director)
    assert [(row(free, n).series, row(free, n).provisional) for n in (4, 5)] == [({}, False), ({1: 0}, False)]
    reopen_series(free, director)
    assert not row(free, 6).provisional
    write(free, desk, {6: 800})
    close_series(free, director)
    withdraw_total(free.written_totals.get(total=800), director)
    assert list(asked(free, director)) == [6]


def test_a_latecomer_plays_and_an_undone_admission_leaves_nothing(free, director):
    late, mistake = (build.enter_newcomer(free.event, name, director) for name in ("Lena Spät", "Nie Da"))
    undo_admission(mistake, 0, None, director)
    assert enter_total(free, late, 300, director).total == row(free, 7).total == 300
    assert free.seats.count() == free.event.entries.count() == 7


def test_who_was_left_out_comes_back_with_a_total_and_his_penalty(free, director):
    penalise(entry(free, 1), "points", 50, "Zu spät", director)
    leave_out(free, entry(free, 1), director)
    with pytest.raises(Doubtful, match="nicht mitgespielt"):
        enter_total(free, entry(free, 1), 400, director)
    write(free, director, {1: 400})
    assert row(free, 1).series == {1: 350}


def test_it_can_be_dropped_until_a_total_is_in_and_starts_only_once(free, director):
    with pytest.raises(Conflict):
        start_without_tables(free.event, director)
    discard(free, director)
    again = start_without_tables(free.event, director)
    write(again, director, {1: 400})
    with pytest.raises(Conflict):
        discard(again, director)


def test_fees_go_by_the_games_lost_where_they_are_given(free, director, directing):
    write(free, director, {1: (500, 5), 2: 600})
    # 50 cents for each of three lost games, and a euro for the fourth and the fifth.
    assert [(each.losses, each.incomplete) for each in accounts(free.event)[:2]] == [(350, False), (0, True)]
    assert directing.get(reverse("cash", args=[free.event_id])).text.count("Spiele unbekannt") == 1


@pytest.mark.parametrize(
    ("house", "asks"), [({"game_bonus": 40}, True), ({"grand_base": 20}, True), ({"kontra": True}, False)]
)
def test_a_total_is_asked_about_if_the_scoring_changes_under_it(free, director, house, asks):
    write(free, director, {1: (500, 2)})
    Event.objects.update(house_rules=house)
    renew_event(free.event_id)
    assert row(free, 1).provisional == asks
    if asks:
        answer(free, 1, "stands", director)
        assert (row(free, 1).total, row(free, 1).lost, row(free, 1).provisional) == (500, 2, False)


def test_one_who_was_entered_twice_is_merged_with_his_total(free, director):
    write(free, director, {1: 100, 2: 600, 3: 700})
    withdraw_total(free.written_totals.get(total=100), director)
    merge_players(entry(free, 1).player, entry(free, 2).player, director)
    assert row(free, 1).total == 600
    with pytest.raises(Refused, match="zwei Personen"):
        merge_players(entry(free, 1).player, entry(free, 3).player, director)


def test_an_archive_keeps_totals_history_and_questions(free, director):
    write(free, director, {1: 100, 2: (600, 3)})
    write(free, director, {1: 110})
    close_series(free, director, despite_unsettled=True)
    results = Result.objects.order_by("entry__start_number").values_list("total", "won", "lost", "provisional")
    export_club(director.club, file := BytesIO())
    restore_club(file, director)
    assert list(results) == [(110, None, None, False), (600, None, 3, False), *[(0, None, None, True)] * 4]
    assert Series.objects.get(free_seating=True).written_totals.count() == 3


def test_the_desk_names_a_table_and_the_totals_go_with_the_players(free, desk):
    write(free, desk, ALL)
    table = name_table(free, [4, 1, 6], desk)
    assert build.totals(table) == [900, 500, 1500]
    with pytest.raises(Refused, match="schon an Tisch 1"):
        name_table(free, [4, 2, 3], desk)
    unname_table(table, desk)
    table = name_table(free, [4, 1, 2], desk)
    write_list(table, desk, 910)
    build.play(table, by=desk)
    assert (build.totals(table), build.provisional(table), row(free, 6).total) == ([910, 500, 1200], [1, 2, 3], 1500)
    with pytest.raises(Refused, match="schon etwas eingetragen"):
        unname_table(table, desk)


def test_the_pages_of_an_event_without_tables(free, director, directing):
    write(free, director, {1: 500})
    event, card = free.event, entry(free, 1).code
    pages = {
        reverse("event", args=[event.pk]): "Es fehlen noch 5 von 6",
        reverse("desk", args=[event.pk]): "Fehlen noch (5)",
        reverse("series-seating", args=[free.pk]): "Freie Platzwahl",
        reverse("close-series", args=[free.pk]): "Noch ohne Ergebnis: Vor2",
        reverse("printouts", args=[event.pk]): "Startkarten",
        reverse("card-page", args=[card]): "keine einzelnen Spiele bekannt",
        reverse("public-seating", args=[event.key]): "freie Platzwahl",
        reverse("projector-news", args=[event.key]): '[1, "Vor1 Nach1", "500"]',
    }
    for path, words in pages.items():
        shown = directing.get(path, follow=True).text
        assert words in shown and "None" not in shown and "0 gewonnen" not in shown, path


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"who": "41", "total": "900"}, "Startnummer 41 gibt es nicht"),
        ({"who": "1", "total": "1.000"}, "ganze Zahl"),
        ({"who": "Vor", "total": "900"}, "gemeint"),
        ({"table": "2", "seat": "1", "total": "900"}, "keinen Tisch 2"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(free, directing, typed, words):
    note = directing.post(reverse("desk-totals", args=[free.pk]), typed, headers={"HX-Request": "true"})
    assert note.status_code == 422 and words in note.text and typed["total"] in note.text
    assert not free.written_totals.exists()


def test_a_series_by_the_api(director, desk, client):
    event = build.event(director, players=3)

    def call(by, name, pk, method="post", **sent):
        send = getattr(client, method)
        options = {"content_type": "application/json", "headers": {"Authorization": f"Bearer {issue_token(by, 'x')}"}}
        return send(reverse(f"api:{name}", args=[pk]), sent or (None if method != "post" else {}), **options)

    series = call(director, "start_free_series", event.pk).json()["id"]
    slip = call(desk, "enter_total", series, start_number=2, total=-40).json()
    assert call(desk, "withdraw_total", slip["id"], "delete").status_code == 204
    warnings = [each["text"] for each in call(desk, "enter_total", series, start_number=1, total=9000).json()["errors"]]
    assert call(desk, "enter_total", series, start_number=1, total=9000, lost=2, accepted=warnings).status_code == 200
    assert [each["withdrawn"] for each in call(desk, "list_totals", series, "get").json()] == [True, False]
    close_series(Series.objects.get(), director, despite_unsettled=True)
    second, _third = call(desk, "list_questions", event.pk, "get").json()
    assert call(director, "add_unseated_answer", series, key=second["key"], choice="stands").status_code == 204
    rows = {each["start_number"]: each for each in client.get(reverse("api:ranking", args=[event.key])).json()["rows"]}
    assert [rows[1][name] for name in ("total", "won", "lost")] == [9000, None, 2]
    assert [rows[number]["provisional"] for number in (1, 2, 3)] == [False, False, True]


def test_the_desk_and_the_questions_take_as_many_queries_for_more_players(director, directing):
    def queries(players):
        series = start_without_tables(build.event(director, players=players), director)
        write(series, director, dict.fromkeys(range(1, players // 2), 900))
        close_series(series, director, despite_unsettled=True)
        with CaptureQueriesContext(connection) as asked:
            for name, pk in ("desk-totals", series.pk), ("questions", series.event_id), ("series", series.pk):
                assert directing.get(reverse(name, args=[pk])).status_code == 200
        return len(asked)

    queries(4)  # the first request also renews the login
    assert queries(4) == queries(12)
