from uuid import uuid4

import pytest
from django.urls import reverse

from rulings.cases import open_case
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.proposals import Order
from skat.rules.paper import SeatSums, Sums
from tests.lists.totals.acts import write_list
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.ledger import current, ledger_of
from tournaments.core.refusals import Conflict, Refused
from tournaments.events.series import close_series
from tournaments.lists.locks import confirm_list
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.questions import answer_question, choices_for
from tournaments.lists.totals.entering import enter_total, withdraw_total
from tournaments.seating.latecomers import no_show
from tournaments.seating.leavers import go_on_without
from tournaments.seating.reseating import swap_seats
from tournaments.seating.substitutions import name_stand_in, wrong_seat

pytestmark = pytest.mark.usefixtures("audited")
# Seat 1 wins two games for 100, seat 2 loses one for 40: 100 + 2 × 50 + 30, −40 − 50, 30 and 30.
SUMS = Sums(1, 4, 1, (SeatSums(100, 2, 0), SeatSums(-40, 0, 1), SeatSums(0, 0, 0), SeatSums(0, 0, 0)))


@pytest.fixture
def table(event, director):
    return build.running_series(event, director, rounds=1).lists.get()


def kinds(table):
    return [question.kind for question in build.questions(table)]


def choices(table, by):
    ledger = ledger_of(current(table))
    return {each.name: each.changes for each in choices_for(ledger, ledger.tally.questions[0], by)}


def answer(table, choice, by):
    answer_question(table, build.questions(table)[0].key, choice, by)


def test_a_list_with_a_total_for_each_seat_is_complete(table, director, directing):
    write_list(table, director, 230, (-90, 1), 30, 30)
    close_series(table.series, director)
    assert (build.totals(table), kinds(table)) == ([230, -90, 30, 30], [])
    seat = directing.get(reverse("api:list", args=[table.code])).json()["seats"][1]
    assert [seat[name] for name in ("total", "points", "won", "lost")] == [-90, None, None, 1]
    for path in reverse("list", args=[table.pk]), reverse("table-totals", args=[table.code]):
        shown = directing.get(path).text
        assert "−90" in shown and not any(each in shown for each in ("0 : 0", "0:0", "0 gewonnen", "None"))


def test_a_seat_without_one_is_asked_about_even_on_a_confirmed_list(table, director):
    write_list(table, director, 230, -90, 30)
    confirm_list(table, director)
    with pytest.raises(Refused):
        close_series(table.series, director)
    close_series(table.series, director, despite_unsettled=True)
    assert (kinds(table), build.provisional(table)) == (["no-total"], [4])
    answer(table, "stands", director)
    assert build.provisional(table) == []


def test_a_full_list_that_agrees_takes_over_without_a_question(table, desk):
    write_list(table, desk, 230, -90, 30, 30)
    enter_sums(table, SUMS, desk)
    assert kinds(table) == []
    assert list(table.seats.order_by("number").values_list("result__won", flat=True)) == [2, 0, 0, 0]


def test_one_that_differs_asks_and_says_what_each_answer_does(table, desk):
    write_list(table, desk, 320, -90, 30, 30)
    enter_sums(table, SUMS, desk)
    assert (build.totals(table), build.provisional(table)) == ([320, -90, 30, 30], [1])
    assert choices(table, desk) == {"stands": {}, "list": {1: -90}}
    answer(table, "list", desk)
    assert (build.totals(table), kinds(table)) == ([230, -90, 30, 30], [])


def test_each_later_game_asks_again(table, desk):
    write_list(table, desk, 230, -90, 30, 30)
    for _game in range(2):
        build.play(table)
        assert kinds(table) == ["totals-differ"]
        answer(table, "stands", desk)
        assert (build.totals(table), kinds(table)) == ([230, -90, 30, 30], [])


@pytest.mark.parametrize("ruling_first", [True, False])
def test_only_the_director_lets_a_total_stand_against_a_ruling(table, desk, director, ruling_first):
    def rule():
        case, _new = open_case(table, uuid4(), 2, director)
        decide(case, Level.REFEREE, Order(Action.PASS, clauses=of_1999("4.3.1"), text="Eingepasst."), director)

    for step in sorted(
        [rule, lambda: write_list(table, desk, 230, -90, 30, 30)], key=lambda f: (f is rule) != ruling_first
    ):
        step()
    assert build.provisional(table) == [1, 2, 3, 4]
    with pytest.raises(Conflict):
        answer(table, "stands", desk)
    answer(table, "stands", director)
    assert kinds(table) == []


def test_people_may_change_and_no_total_goes_astray(table, director):
    first, second = (seat.entry for seat in table.seats.order_by("number")[:2])
    stand_in = build.enter_newcomer(table.series.event, "Erna Ersatz", director)
    write_list(table, director, 230, -90, 30, 40)
    for change in (
        lambda: swap_seats(table.series, first, second, director, with_results=True),
        lambda: no_show(table, 1, director),
    ):
        with pytest.raises(Refused):
            change()
    name_stand_in(table, 3, stand_in.player, 2, director)
    with pytest.raises(Refused, match="Ersatz an Tisch 1"):
        enter_total(table.series, stand_in, 30, director)
    go_on_without(table, 4, 3, director)
    wrong_seat(table, 2, 1, director)
    assert (build.totals(table), kinds(table), build.provisional(table)) == (
        [230, -90, 30, 40],
        ["total-wrong-seat"],
        [2],
    )


def test_a_withdrawn_slip_does_not_hinder_reseating(table, director):
    write_list(table, director, 230)
    withdraw_total(table.series.written_totals.get(), director)
    no_show(table, 1, director)
    assert (build.totals(table), table.series.written_totals.count()) == ([0, 0, 0], 1)
