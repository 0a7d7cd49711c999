from uuid import uuid4

import pytest

from rulings.models import Action, Level
from skat.rules.facts import Facts
from tests.core.acts import GRAND_LOST, LOST, PASSED, WON, answer, call, kinds, play, reverse, rule
from tests.support import build
from tournaments.core.refusals import Conflict, Forbidden, NotScored, Stale
from tournaments.lists.corrections import correct_game, insert_game, object_to_game, strike_game
from tournaments.lists.games import enter_game

SEAT_2_LOST = [30, -90, 30, 30]


def test_the_table_cannot_undo_the_directors_correction(game_list, director, client):
    (game,) = play(game_list, (2, WON))
    correct_game(game, 2, Facts(**LOST), director, "verzählt")
    path = f"/api/lists/{game_list.code}/games/{build.line(game).uid}"
    assert client.put(path, {"declarer": 2, **WON}, content_type="application/json").status_code == 403
    assert client.delete(path).status_code == 403
    assert (build.totals(game_list), kinds(game_list)) == (SEAT_2_LOST, [])


def test_an_objection_marks_only_the_totals_that_it_could_change(game_list, director, desk):
    (game,) = play(game_list, (2, LOST))
    correct_game(game, 2, Facts(**WON), director, "verzählt")
    object_to_game(game, 3, Facts(**WON), None, "Das war Platz 3.")
    assert (build.totals(game_list), build.provisional(game_list)) == ([0, 70, 0, 0], [2, 3])
    answer(game_list, "count", desk)
    assert (build.totals(game_list), build.provisional(game_list)) == ([0, 0, 70, 0], [])


def test_the_table_cannot_insert_what_an_official_struck(game_list, director):
    first, _ = play(game_list, (2, WON), (None, PASSED))
    strike_game(first, director, "doppelt")
    with pytest.raises(Forbidden):
        insert_game(game_list, uuid4(), 1, 2, Facts(**WON), None, "doch")
    assert build.totals(game_list) == [0, 0, 0, 0]


def test_a_ruling_is_changed_only_through_its_case(game_list, director, referee):
    (game,) = play(game_list, (2, WON))
    rule(case := call(game_list, 1), referee, declarer=2, facts=LOST)
    for by in (director, None):
        with pytest.raises(Forbidden):
            correct_game(game, 2, Facts(**WON | {"matadors": 2}), by, "Spitzen")
        with pytest.raises(Forbidden):
            strike_game(game, by, "weg")
    with pytest.raises(Forbidden):
        rule(case, referee, declarer=2, facts=WON, amends=True)
    assert build.totals(game_list) == SEAT_2_LOST

    rule(case, director, declarer=2, facts=LOST | {"matadors": 2}, amends=True)
    assert (build.totals(game_list), kinds(game_list)) == ([30, -110, 30, 30], [])
    assert case.decisions.last().verdict.score == build.line(game).score == -60


@pytest.fixture
def barred(game_list, referee):
    """Seat 3 may not declare game 2, which the table has yet to enter."""
    play(game_list, (None, PASSED))
    case = call(game_list, 2)
    rule(case, referee, Action.PLAY_ON, barred=[3])
    return case.game


def declare(game_list, number, seat):
    return enter_game(game_list, uuid4(), number, seat, Facts(**WON), None)


def test_a_bar_outlasts_striking(barred, game_list):
    with pytest.raises(Forbidden):
        strike_game(barred, None, "")
    declare(game_list, 2, 4)
    strike_game(barred, None, "")
    assert (build.line(barred).number, build.line(barred).state) == (2, "open")
    with pytest.raises(NotScored, match="ausgeschlossen"):
        declare(game_list, 2, 3)


def test_a_bar_outlasts_inserting(barred, game_list):
    with pytest.raises(NotScored, match="ausgeschlossen"):
        insert_game(game_list, uuid4(), 2, 3, Facts(**WON), None, "vergessen")
    strike_game(game_list.games.get(number=1), None, "")
    with pytest.raises(NotScored, match="ausgeschlossen"):
        declare(game_list, 1, 3)


def test_a_bar_outlasts_a_second_call(barred, game_list, referee):
    rule(second := call(game_list, 2), referee, Action.PLAY_ON, barred=[4])
    assert (second.game, build.line(barred).barred) == (barred, (3, 4))
    with pytest.raises(NotScored, match="ausgeschlossen"):
        rule(call(game_list, 2), referee, declarer=3, facts=WON)


def test_a_new_deal_lifts_the_bar(barred, game_list, referee):
    rule(call(game_list, 2), referee, Action.REDEAL, improper_deal=True)
    assert declare(game_list, 2, 3).score == 20


def test_nobody_below_the_panel_changes_what_it_restored(game_list, director, referee):
    (game,) = play(game_list, (2, WON))
    rule(case := call(game_list, 1), referee, declarer=2, facts=GRAND_LOST)
    reverse(case, director)
    with pytest.raises(Forbidden):
        correct_game(game, 2, Facts(**LOST), None, "doch")
    with pytest.raises(Forbidden):
        strike_game(game, None, "")
    with pytest.raises(Forbidden, match="höhere Instanz"):
        rule(call(game_list, 1), referee, declarer=2, facts=LOST)
    assert build.totals(game_list) == [0, 70, 0, 0]


def test_a_game_that_a_ruling_struck_comes_back_to_its_place(game_list, director, referee):
    first, second = play(game_list, (2, WON), (3, WON))
    rule(case := call(game_list, 1), referee, Action.STRIKE)
    assert (build.totals(game_list), build.line(second).number) == ([0, 0, 70, 0], 1)
    reverse(case, director)
    assert (build.totals(game_list), build.line(first).number, build.line(second).number) == ([0, 70, 70, 0], 1, 2)


def test_a_change_from_a_stale_page_is_refused_with_what_is_there(game_list, director, desk, referee):
    (game,) = play(game_list, (2, WON))
    correct_game(game, 2, Facts(**LOST), desk, "verzählt", seen=0)
    with pytest.raises(Stale, match=r"verliert Herz mit 1 \(−40\)"):
        correct_game(game, 3, Facts(**WON), director, "anders", seen=0)
    rule(case := call(game_list, 1), referee, declarer=2, facts=LOST)
    with pytest.raises(Conflict):
        rule(case, director, Action.PASS, level=Level.COURT, seen=0)
    assert build.totals(game_list) == SEAT_2_LOST
