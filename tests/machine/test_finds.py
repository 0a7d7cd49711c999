"""Faults that came to light with the state machine. Hearts with 1 gives 70 if won, and −90 if lost."""

from uuid import uuid4

import pytest

from rulings.cases import add_finding
from rulings.models import Action
from skat.rules.facts import Facts
from tests.core.acts import LOST, PASSED, WON, answer, call, guest, kinds, play, reverse, rule, type_sums
from tests.support import build
from tournaments.core.audit import audit
from tournaments.core.ledger import current, ledger_of
from tournaments.core.refusals import Refused
from tournaments.lists.corrections import correct_game, insert_game, strike_game
from tournaments.lists.time_limit import end_list
from tournaments.seating.fourth import join_as_fourth, send_fourth_away
from tournaments.seating.substitutions import name_stand_in, wrong_seat

NOTHING = (0, 0, 0)


@pytest.fixture
def three(director):
    return build.running_series(build.event(director, players=3), director, rounds=3).lists.get()


def struck(game_list, number, by):
    rule(case := call(game_list, number, by), by, Action.STRIKE)
    return case


def test_a_ruling_under_sums_is_asked_about_although_later_sums_carry_them_over(three, director):
    type_sums(three, director, 1, 1, 0, (20, 1, 0), NOTHING, NOTHING, plays_on=True)
    type_sums(three, director, 2, 2, 1, (20, 1, 0), NOTHING, NOTHING, plays_on=True)
    rule(call(three, 1, director), director, declarer=1, facts=LOST)
    assert kinds(three) == ["paper-line"]


def test_the_last_game_at_a_wrong_seat_comes_back_without_points_for_him(three, director):
    play(three, (1, WON), (1, WON), (1, WON))
    wrong_seat(three, 1, 2, director)
    reverse(struck(three, 2, director), director)
    assert (build.totals(three), kinds(three)) == ([70, 0, 0], [])


@pytest.mark.parametrize("numbers", [(1, 1), (2, 1)])
@pytest.mark.parametrize("order", [list, reversed])
def test_games_struck_side_by_side_come_back_in_their_order_and_not_that_of_entry(three, director, numbers, order):
    play(three, (1, WON))
    insert_game(three, uuid4(), 1, 2, Facts(**LOST), director, "vergessen")
    for case in order([struck(three, number, director) for number in numbers]):
        reverse(case, director)
    assert [line.score for line in ledger_of(current(three)).games] == [-40, 20]


def test_the_only_game_at_a_wrong_seat_comes_back_with_a_question(three, director):
    play(three, (1, WON), (1, WON))
    wrong_seat(three, 1, 1, director)
    reverse(struck(three, 1, director), director)
    assert kinds(three) == ["doubt"]


def test_the_first_game_of_a_fourth_comes_back_as_a_game_of_four(three, director):
    join_as_fourth(three, guest(director), 4, director)
    play(three, *[(None, PASSED)] * 3, (2, LOST), (None, PASSED))
    reverse(struck(three, 4, director), director)
    assert (build.totals(three), kinds(three)) == ([30, -90, 30, 30], [])


def test_what_is_planned_moves_back_with_the_last_game(three, director):
    play(three, (1, WON), (1, WON))
    join_as_fourth(three, guest(director), 7, director)
    name_stand_in(three, 1, guest(director, "Ersatz"), 2, director)
    reverse(struck(three, 2, director), director)
    assert (current(three).fourth_joins_at, three.substitutions.get().first_game) == (7, 2)


def test_the_last_game_in_time_can_come_back(three, director):
    play(three, (1, WON), (2, WON))
    end_list(three, 2, director)
    reverse(struck(three, 2, director), director)
    assert (build.totals(three), current(three).planned_games) == ([70, 70, 0], 2)


def test_a_game_comes_back_between_its_neighbours_although_they_have_moved(three, director):
    first, *later = play(three, (1, WON), (2, WON), (3, WON), (1, WON), (2, WON))
    cases = [struck(three, 3, director), struck(three, 3, director)]
    strike_game(first, director, "doppelt")
    for case in cases:
        reverse(case, director)
    assert [build.line(game).number for game in later] == [1, 2, 3, 4]


def test_a_game_that_only_the_paper_has_comes_back_under_its_own_number(three, director):
    reverse(case := struck(three, 7, director), director, Action.PASS)
    assert build.line(case.game).number == 7


def test_a_replay_hits_the_games_that_the_referee_named_after_a_strike(three, director):
    first, *_ = play(three, (1, WON), (2, WON), (3, WON), (1, WON))
    case = call(three, 4)
    strike_game(first, director, "doppelt")
    add_finding(case, {"kind": "wrong_dealer", "seats": 3, "noticed_in": 3, "began_in": 3}, director)
    rule(case, director, Action.REPLAY)
    assert build.totals(three) == [0, 70, 70]


def test_a_stand_in_cannot_have_held_two_hands_in_one_game(three, director):
    play(three, *[(None, PASSED)] * 4)
    name_stand_in(three, 1, helper := guest(director), 1, director, 2)
    with pytest.raises(Refused, match="in Spiel 2 schon als Ersatz auf Platz 1"):
        name_stand_in(three, 2, helper, 2, director, 3)
    name_stand_in(three, 2, helper, 3, director, 4)


def test_a_list_learns_that_its_stand_in_has_taken_and_left_a_seat_elsewhere(director):
    one, other = build.running_series(build.event(director, players=6), director).lists.all()
    play(one, (None, PASSED))
    name_stand_in(one, 1, helper := guest(director), 1, director, 1)
    join_as_fourth(other, helper, 4, director)
    assert (build.provisional(one), audit().differences) == ([1], [])
    send_fourth_away(other, director)
    assert (build.provisional(one), audit().differences) == ([], [])


def test_one_who_sat_wrongly_is_provisional_while_his_sums_carry_an_unclear_game_over(three, director):
    (game,) = play(three, (1, WON))
    wrong_seat(three, 1, 1, director)
    type_sums(three, director, 2, 2, 1, (20, 1, 0), NOTHING, NOTHING, plays_on=True)
    correct_game(game, 1, Facts(**LOST), director, "verloren")
    assert build.provisional(three) == [1, 2, 3]


def test_no_game_is_inserted_before_sums_that_later_ones_carry_over(three, director):
    type_sums(three, director, 1, 1, 0, (20, 1, 0), NOTHING, NOTHING, plays_on=True)
    type_sums(three, director, 2, 2, 1, (20, 1, 0), NOTHING, NOTHING, plays_on=True)
    with pytest.raises(Refused, match="Summen vom Papier"):
        insert_game(three, uuid4(), 1, None, Facts(**PASSED), director, "vergessen")
    assert build.totals(three) == [70, 0, 0]


def test_an_answer_does_not_cover_a_later_doubt_about_the_same_number(three, director):
    play(three, (1, WON), (1, WON))
    for _ in range(2):
        wrong_seat(three, 1, 1, director)
        rule(struck(three, 1, director), director, Action.STANDS, amends=True)
        assert kinds(three) == ["doubt"]
        answer(three, "stands", director)
