import pytest

from rulings.models import Action
from skat.rules.facts import Facts
from skat.rules.statements import Outcome
from tests.core.acts import (
    GRAND_LOST,
    LOST,
    PASSED,
    WON,
    answer,
    call,
    despite_warnings,
    kinds,
    play,
    reverse,
    rule,
    type_sums,
)
from tests.support import build
from tournaments.core.refusals import Forbidden, Refused
from tournaments.events.series import close_series
from tournaments.lists.corrections import correct_game, strike_game
from tournaments.lists.paper.typed_lists import enter_codes
from tournaments.lists.questions import answer_paper_line
from tournaments.lists.time_limit import end_all_lists, end_list

NOTHING = (0, 0, 0)
SEAT_2_LOST_A_GRAND = [30, -194, 30, 30]


@pytest.fixture
def ruled(short_list, referee):
    """On a list kept on paper, seat 2 is ruled to have lost game 5."""
    case = call(short_list, 5, referee)
    rule(case, referee, declarer=2, facts=GRAND_LOST)
    return case


def type_games(game_list, by, fifth):
    despite_warnings(enter_codes, game_list, dict.fromkeys(range(1, 9), "0") | {5: fifth}, by)


def test_a_reversal_reaches_a_list_that_was_typed_game_by_game(ruled, short_list, desk, director):
    type_games(short_list, desk, "2g2v")
    assert (build.totals(short_list), kinds(short_list)) == (SEAT_2_LOST_A_GRAND, [])
    reverse(ruled, director, Action.SCORE, declarer=2, facts=GRAND_LOST | {"won": True})
    assert (build.totals(short_list), kinds(short_list)) == ([0, 122, 0, 0], [])


def test_a_reversal_with_nothing_to_go_back_to_opens_the_line(ruled, short_list, desk, director):
    type_games(short_list, desk, "2g2v")
    reverse(ruled, director)
    assert (build.totals(short_list), kinds(short_list)) == ([0, 0, 0, 0], ["open-line"])


def test_a_typed_game_that_contradicts_a_ruling_is_a_question(ruled, short_list, desk):
    type_games(short_list, desk, "2g2")
    assert (build.totals(short_list), kinds(short_list)) == (SEAT_2_LOST_A_GRAND, ["objection"])
    answer(short_list, "stands", desk)
    assert (build.totals(short_list), build.provisional(short_list)) == (SEAT_2_LOST_A_GRAND, [])


def test_sums_that_contradict_a_ruling_are_a_question(ruled, short_list, desk):
    type_sums(short_list, desk, 1, 8, 7, NOTHING, (72, 1, 0), NOTHING, NOTHING)
    assert (kinds(short_list), build.provisional(short_list)) == (["paper-line"], [1, 2, 3, 4])
    (question,) = build.questions(short_list)
    with pytest.raises(Refused):
        answer(short_list, "stands", desk)
    with pytest.raises(Refused, match="passt nicht"):
        answer_paper_line(short_list, question.key, Outcome(3, 72), desk)
    answer_paper_line(short_list, question.key, Outcome(2, 72), desk)
    assert (build.totals(short_list), kinds(short_list)) == (SEAT_2_LOST_A_GRAND, [])


def test_once_the_papers_line_is_known_a_reversal_reaches_the_sums_by_itself(ruled, short_list, desk, director):
    type_sums(short_list, desk, 1, 8, 7, NOTHING, (-144, 0, 1), NOTHING, NOTHING)
    answer(short_list, "stands", desk)
    reverse(ruled, director, Action.PASS)
    assert (build.totals(short_list), kinds(short_list)) == ([0, 0, 0, 0], [])


def test_corrected_sums_do_not_count_a_ruling_twice(ruled, short_list, desk):
    type_sums(short_list, desk, 1, 8, 7, NOTHING, (72, 1, 0), NOTHING, NOTHING)
    answer_paper_line(short_list, build.questions(short_list)[0].key, Outcome(2, 72), desk)
    type_sums(short_list, desk, 1, 8, 7, NOTHING, (-144, 0, 1), NOTHING, NOTHING)
    assert (build.totals(short_list), kinds(short_list)) == (SEAT_2_LOST_A_GRAND, ["paper-line"])


@pytest.fixture
def carried_over(short_list, desk):
    """The phone has 50 for game 1. The sheet that went on from there has 20 for it, and 30 for another."""
    first, _ = play(short_list, (2, WON | {"matadors": 4}), (None, PASSED))
    type_sums(short_list, desk, 3, 8, 6, NOTHING, (50, 2, 0), NOTHING, NOTHING)
    assert (build.totals(short_list), kinds(short_list)) == ([0, 150, 0, 0], [])
    return first


def test_a_correction_that_the_paper_holds_already_counts_once(carried_over, short_list, desk):
    correct_game(carried_over, 2, Facts(**WON), desk, "Spitzen")
    assert (build.totals(short_list), kinds(short_list)) == ([0, 150, 0, 0], ["paper-line"])
    answer(short_list, "stands", desk)
    assert (build.totals(short_list), kinds(short_list)) == ([0, 150, 0, 0], [])


def test_a_correction_that_the_paper_lacks_counts_once(carried_over, short_list, desk):
    correct_game(carried_over, 2, Facts(**WON), desk, "Spitzen")
    answer(short_list, "paper-1", desk)
    assert (build.totals(short_list), kinds(short_list)) == ([0, 120, 0, 0], [])


def test_sums_open_again_as_they_were_typed(carried_over, short_list, directing):
    form = directing.get(f"/lists/{short_list.pk}/footer/").content.decode()
    assert 'name="points_2" value="50"' in form
    assert 'name="won_2" value="2"' in form


def test_a_game_that_sums_include_cannot_be_struck(carried_over, desk):
    with pytest.raises(Forbidden, match="Summen vom Papier"):
        strike_game(carried_over, desk, "doppelt")


@pytest.mark.parametrize("finish_current", [True, False])
def test_the_time_limit_does_not_cut_off_a_table_that_went_to_paper(short_list, director, desk, finish_current):
    play(short_list, (2, WON), (None, PASSED))
    end_all_lists(short_list.series, director, finish_current=finish_current)
    with pytest.raises(Refused, match="noch etwas offen"):
        close_series(short_list.series, director)
    type_sums(short_list, desk, 3, 6, 3, NOTHING, NOTHING, (-40, 0, 1), NOTHING)
    close_series(short_list.series, director)
    assert (build.totals(short_list), kinds(short_list)) == ([30, 100, -90, 30], [])


def test_a_phone_that_enters_the_last_game_in_time_completes_its_list(short_list, director):
    play(short_list, (2, WON))
    end_all_lists(short_list.series, director)
    play(short_list, (3, LOST))
    close_series(short_list.series, director)
    assert kinds(short_list) == []


def test_a_limit_for_one_table_binds_its_paper_too(short_list, director, desk):
    end_list(short_list, 4, director)
    with pytest.raises(Refused, match="Die Liste hat 4 Spiele"):
        type_sums(short_list, desk, 1, 6, 6, *[NOTHING] * 4)
