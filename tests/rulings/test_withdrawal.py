"""A call that is taken back is no ruling."""

from io import BytesIO
from uuid import uuid4

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rulings.book import decided
from rulings.cases import add_finding, add_statement, open_case, take_case, withdraw_call
from rulings.decisions import decide
from rulings.models import Action, Case, Level
from rulings.panel import give_opinion
from rulings.proposals import Order
from skat.rules.facts import Facts
from tests.hosting.archives import archive_of
from tests.rulings.stories import LOSES, LOST, PASSES, WANDERING_SKAT, WON, call, ruled
from tests.support import build, phone
from tests.support.clauses import of_1999
from tournaments.core.audit import audit
from tournaments.core.ledger import current
from tournaments.core.refusals import Conflict, Forbidden
from tournaments.events.series import close_series
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.corrections import correct_game, insert_game
from tournaments.lists.games import enter_game
from tournaments.lists.locks import confirm_list
from tournaments.lists.phone_entries import GameEntry, take_entries

HEARTS = {"game": "hearts", "matadors": 1, "won": True}


def asked(game_list):
    assert audit().differences == []
    return [question.kind for question in build.questions(game_list)]


def test_the_game_in_hand_is_the_tables_to_fill_and_nothing_is_provisional(game_list):
    withdraw_call(call(game_list), None)
    assert (asked(game_list), build.provisional(game_list), current(game_list).dealt) == ([], [], 0)
    enter_game(game_list, uuid4(), 1, 2, Facts(**HEARTS), None)
    assert (build.totals(game_list), asked(game_list), build.line_at(game_list, 1).ruled) == (WON, [], False)


@pytest.mark.parametrize("then", ["plays on", "is confirmed", "is closed"])
def test_the_held_game_is_missed_once_the_list_has_left_it_behind(game_list, director, then):
    withdraw_call(call(game_list), None)
    if then == "plays on":
        build.play(game_list)
    elif then == "is confirmed":
        confirm_list(game_list, director)
    else:
        close_series(game_list.series, director, despite_unsettled=True)
    assert "open-line" in asked(game_list)
    assert build.provisional(game_list) == [1, 2, 3, 4]


def test_a_scored_game_stays_scored_and_the_table_can_correct_it(game_list, referee):
    game = build.play(game_list)
    take_case(case := call(game_list), referee)
    withdraw_call(case, None)
    assert (build.totals(game_list), asked(game_list)) == (WON, [])
    correct_game(game, 2, Facts(**HEARTS | {"won": False}), None, "Vertippt")
    assert build.totals(game_list) == LOST


def test_an_earlier_ruling_stays_in_force(game_list, referee):
    ruled(game_list, referee, Order(Action.PLAY_ON, of_1999("3.3.9"), barred=[3]))
    withdraw_call(call(game_list), referee)
    line = build.line_at(game_list, 1)
    assert (line.barred, line.dispute, line.ruled) == ((3,), "decided", True)


def test_a_mistyped_number_leaves_no_trace_on_the_list(game_list, referee, directing):
    build.play(game_list)
    case = call(game_list, last := game_list.planned_games, referee)
    withdraw_call(case, referee)
    assert (asked(game_list), build.line_at(game_list, last)) == ([], None)
    insert_game(game_list, uuid4(), 1, None, Facts(ending="passed"), None, "Vergessen")  # the last line is free again
    page = directing.get(reverse("case", args=[case.pk])).text
    assert all(words in page for words in (f"Spiel {last}", "Als Fehlalarm geschlossen", "Anton"))


def test_a_false_alarm_in_a_closed_series_leaves_its_totals_final(game_list, referee, director):
    build.play(game_list)
    confirm_list(game_list, None)
    close_series(game_list.series, director)
    for number in (1, 2):
        case = call(game_list, number, referee)
        with pytest.raises(Forbidden, match="abgeschlossen"):
            withdraw_call(case, None)
        withdraw_call(case, referee)
    assert (build.totals(game_list), asked(game_list), len(build.lines(game_list))) == (WON, [], 1)


def test_whoever_comes_second_of_table_and_referee_is_refused(game_list, referee, client):
    build.play(game_list)
    case = call(game_list)
    as_the_referee_saw_it = game_list.cases.get()
    withdraw_call(case, None)
    for late in (
        lambda: decide(as_the_referee_saw_it, Level.REFEREE, LOSES, referee),
        lambda: give_opinion(case, "wins", "", referee, dissents=True),
        lambda: add_finding(case, WANDERING_SKAT, referee),
        lambda: add_statement(case, "table", "Doch.", None),
    ):
        with pytest.raises(Conflict, match="zurückgezogen"):
            late()
    second = ruled(game_list, referee, LOSES)
    page = client.post(reverse("withdraw-call", args=[game_list.code, second.uid]), follow=True).text
    assert "schon entschieden" in page
    assert build.totals(game_list) == LOST


def test_a_resent_call_stays_withdrawn_and_a_new_one_is_a_new_case(game_list, referee):
    withdraw_call(case := call(game_list), None)
    withdraw_call(case, referee)
    again, is_new = open_case(game_list, case.uid, 1, None)
    assert (is_new, again.state, again.withdrawn_by) == (False, "withdrawn", None)
    decide(second := call(game_list), Level.REFEREE, PASSES, referee)
    assert (list(decided(referee.club_id)), asked(game_list)) == ([second], [])


@pytest.mark.parametrize(
    ("declarers", "totals", "questions"),
    [([2], WON, []), ([2, 3], [0] * 4, ["objection"] * 2), ([1], [0] * 4, ["objection"])],
    ids=["one game", "two that differ", "the dealer's"],
)
def test_a_game_that_arrived_during_the_call(game_list, declarers, totals, questions):
    case = call(game_list)
    for seat in declarers:
        sent = {"id": uuid4(), "phone": uuid4(), "declarer": seat, "fills": case.uid, "knew": [case.uid]}
        take_entries(game_list, [GameEntry(kind="game", number=1, facts=HEARTS, **sent)], None)
    assert build.totals(game_list) == [0] * 4
    withdraw_call(case, None)
    assert (build.totals(game_list), asked(game_list)) == (totals, questions)


def test_an_archive_keeps_who_closed_it(game_list, director):
    withdraw_call(call(game_list), None)
    withdraw_call(call(game_list, 7, director), director)
    restore_club(BytesIO(archive_of(director.club)), director)
    cases = Case.objects.all()
    assert [(each.state, each.number, each.withdrawn_by) for each in cases] == [
        ("withdrawn", 1, None),
        ("withdrawn", 7, director),
    ]
    assert asked(cases[0].game_list) == []


def test_one_key_withdraws_the_call_and_the_pad_goes_back(open_page, game_list):
    table = open_page(reverse("table", args=[game_list.code]))
    phone.call_referee(table)
    expect(table.locator("#turn")).to_contain_text("Spiel 2")
    phone.tap(table, "Ruf zurückziehen")
    expect(table.locator("#cases")).to_contain_text("zurückgezogen")
    expect(table.locator("#turn")).to_contain_text("Spiel 1")
    phone.enter(table, 2)
    phone.expect_totals(table, WON)
