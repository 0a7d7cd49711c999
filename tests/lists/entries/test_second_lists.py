"""Settling a second list. What an answer announces is what it does."""

import pytest

from rulings.models import Action
from skat.rules.facts import Facts
from tests.core.acts import call, guest, rule, type_sums
from tests.lists.entries.lists import (
    GRAND,
    HEARTS,
    LOST,
    NOTHING,
    NULL,
    PASSED,
    answer_first,
    history,
    offered,
    scores,
    standing,
)
from tests.support import build
from tests.support.sender import Sender
from tournaments.events.series import close_series
from tournaments.lists.corrections import correct_game
from tournaments.lists.time_limit import end_list
from tournaments.seating.fourth import join_as_fourth, send_fourth_away
from tournaments.seating.substitutions import wrong_seat

REASON = "Abgleich mit einem anderen Handy"


@pytest.fixture
def apart(phone, other):
    """They differ on the first game and agree on the second. Only the other phone has a third."""
    phone.play((3, HEARTS), (4, NULL))
    return other.play((3, LOST), (4, NULL), (1, GRAND))


ANSWERS = {
    "list": ([20, 23, 72], [122, 0, 70, 73]),
    "phone": ([-40, 23, 72], [152, 30, -90, 103]),
    "both": ([20, -40, 23, 72], [152, 30, -20, 103]),
    "stands": ([20, 23], [0, 0, 70, 73]),
}


@pytest.mark.parametrize("choice", ANSWERS)
@pytest.mark.parametrize("who", ["table", "desk"])
def test_one_answer_settles_the_whole_stretch(apart, other, game_list, director, choice, who):
    if who == "table":
        assert other.answer(choice) == ""
    else:
        answer_first(game_list, choice, director)
    games, totals = ANSWERS[choice]
    assert other.send(*apart) == ["", "", ""]
    assert (scores(game_list), standing(game_list), build.provisional(game_list)) == (games, (totals, []), [])


def test_each_answer_says_what_it_will_do(apart, other, game_list, director):
    assert offered(game_list, director) == {
        "list": {1: 122},
        "phone": {1: 152, 2: 30, 3: -160, 4: 30},
        "both": {1: 152, 2: 30, 3: -90, 4: 30},
        "stands": {},
    }
    assert other.state["question"]["adds"] == {"list": 1, "phone": 1, "both": 2, "stands": 0}


def test_of_two_deals_the_one_written_first_comes_first(phone, other, game_list):
    phone.play((3, HEARTS))
    other.play((4, NULL), age=300)
    other.answer("both")
    assert (scores(game_list), history(game_list, 1)) == ([23, 20], [("scored", None, REASON)])


def test_games_that_the_list_lacks_go_in_at_their_places(phone, other, game_list):
    phone.play((4, NULL), (3, GRAND))
    other.play((2, HEARTS), (3, LOST), (4, NULL), (None, PASSED), (3, GRAND), (1, HEARTS))
    assert other.state["question"]["adds"] == {"both": 4, "stands": 0}
    phone.answer("both")
    assert scores(game_list) == [20, -40, 23, 0, 72, 20]
    assert standing(game_list) == ([100, 100, 32, 103], [])


def test_an_answer_to_a_question_that_has_changed_does_nothing(apart, phone, other, game_list):
    late = other.entry("answer", question=other.state["question"]["key"], choice="both")
    phone.play((1, GRAND))
    assert other.send(late) == [""]
    assert (scores(game_list), other.state["question"]["adds"]["both"]) == ([20, 23, 72], 1)


def test_the_same_answer_from_both_phones_counts_once(apart, phone, other, game_list):
    late = other.choose("both")
    phone.answer("both")
    assert other.send(late, late) == ["", ""]
    assert standing(game_list) == ([152, 30, -20, 103], [])


def test_of_two_different_answers_the_first_counts_and_the_desk_is_asked(apart, phone, other, game_list):
    late = other.choose("both")
    phone.answer("list")
    for _ in range(2):
        assert "schon anders geantwortet" in other.send(late)[0]
    assert standing(game_list) == ([122, 0, 70, 73], ["doubt"])


def test_a_phone_is_told_that_the_desk_has_decided_otherwise(apart, other, game_list, director):
    late = other.choose("both")
    answer_first(game_list, "list", director)
    assert other.send(late) == ["Die Spielleitung hat schon anders entschieden."]
    assert standing(game_list) == ([122, 0, 70, 73], [])


def test_a_phone_writes_on_behind_its_answer(apart, other, game_list):
    other.send(other.entry("answer", question=other.state["question"]["key"], choice="phone"), other.game(2, HEARTS))
    assert (scores(game_list), standing(game_list)) == ([-40, 23, 72, 20], ([152, 100, -90, 103], []))


def test_a_phone_that_has_not_heard_of_the_desks_answer_writes_on(phone, other, game_list, director):
    phone.play((3, HEARTS))
    first, second = other.game(3, LOST), other.game(4, NULL)
    other.send(first)
    answer_first(game_list, "stands", director)
    other.send(second)
    assert standing(game_list) == ([0, 0, 70, 73], [])


def test_three_phones_add_a_game_once(phone, other, game_list):
    third = Sender(game_list)
    phone.play((3, HEARTS))
    for each in (other, third):
        each.play((3, LOST), (4, NULL))
    phone.answer("phone")
    assert phone.state["question"]["adds"] == {"stands": 0}
    phone.answer("stands")
    assert standing(game_list) == ([30, 30, -90, 103], [])


def test_the_history_says_who_chose_which_game_and_why(apart, game_list, director, directing):
    answer_first(game_list, "phone", director)
    assert history(game_list, 1) == [("scored", None, ""), ("scored", "Helga", REASON)]
    log = directing.get(f"/events/{game_list.series.event_id}/log/").text
    assert "mit den Spielen eines anderen Handys abgeglichen" in log


def test_a_game_that_was_dropped_can_still_be_read(apart, game_list, director, directing):
    answer_first(game_list, "stands", director)
    page = directing.get(f"/games/{game_list.games.get(number=1).pk}/").text
    dropped = page.split("Nicht übernommen")[1]
    assert "−40" in dropped
    assert "Helga" in dropped
    assert (
        "vom Handy verworfen: Platz 1, Grand mit 2" in directing.get(f"/events/{game_list.series.event_id}/log/").text
    )


def test_the_table_can_only_object_to_what_the_desk_has_corrected(apart, other, game_list, director):
    correct_game(game_list.games.get(number=1), 3, Facts(**GRAND), director, "Grand")
    other.answer("phone")
    assert standing(game_list) == ([122, 0, 122, 73], ["objection"])


def test_the_desk_can_only_object_to_a_ruling(apart, game_list, director):
    rule(call(game_list, 1), director, declarer=3, facts=GRAND)
    assert offered(game_list, director)["phone"] == {1: 122}
    answer_first(game_list, "phone", director)
    assert standing(game_list) == ([122, 0, 122, 73], ["objection"])


def test_no_game_slips_in_before_its_declarers_bar(other, game_list, director):
    rule(call(game_list, 1), director, Action.PLAY_ON, barred=[3])
    other.play((3, HEARTS), age=300)
    other.answer("both")
    assert standing(game_list) == ([0, 0, 0, 0], ["open-line", "open-line"])


def test_only_the_director_settles_in_a_closed_series(apart, other, game_list, director):
    close_series(game_list.series, director, despite_unsettled=True)
    assert "Die Serie ist abgeschlossen" in other.answer("list")
    answer_first(game_list, "list", director)
    assert standing(game_list) == ([122, 0, 70, 73], ["short-list"])


def test_games_that_paper_sums_hold_are_not_added_behind_them(apart, game_list, director):
    type_sums(game_list, director, 1, 4, 1, (72, 1, 0), NOTHING, (20, 1, 0), (23, 1, 0), plays_on=True)
    assert offered(game_list, director)["list"] == {}
    answer_first(game_list, "list", director)
    assert standing(game_list) == ([122, 0, 70, 73], ["paper-line"])


def test_a_game_that_paper_sums_hold_is_not_added_before_them(phone, other, game_list, director):
    phone.play((4, NULL))
    other.play((2, HEARTS), (4, NULL))
    type_sums(game_list, director, 1, 2, 0, NOTHING, (20, 1, 0), NOTHING, (23, 1, 0), plays_on=True)
    assert not any(offered(game_list, director).values())


@pytest.mark.parametrize("who", ["table", "desk"])
def test_a_game_past_the_time_limit_is_added_as_an_open_line(apart, other, game_list, director, who):
    end_list(game_list, 2, director)
    assert offered(game_list, director)["list"] == {}
    other.answer("list") if who == "table" else answer_first(game_list, "list", director)
    assert standing(game_list) == ([0, 0, 70, 73], ["open-line"])
    answer_first(game_list, "count", director)
    assert standing(game_list) == ([122, 0, 70, 73], [])


def test_a_case_stays_with_the_game_that_the_referee_named(apart, other, game_list, director):
    case = call(game_list, 4, director)
    other.answer("list")
    other.play((2, HEARTS))
    assert (build.line(case.game).number, build.line(case.game).score) == (4, 20)


def test_a_game_that_a_referee_has_scored_ahead_of_the_list_is_compared_too(phone, other, game_list, director):
    phone.play((3, HEARTS))
    other.play((3, LOST), (4, NULL), (1, GRAND), (2, HEARTS))
    rule(call(game_list, 3, director), director, declarer=1, facts=GRAND)
    other.answer("list")
    other.answer("both")
    assert (scores(game_list), standing(game_list)) == ([20, 23, 72, 20], ([122, 70, 70, 73], []))


def test_a_game_that_goes_in_at_a_wrong_seat_gives_him_nothing(apart, game_list, director):
    wrong_seat(game_list, 2, 2, director)
    assert offered(game_list, director)["both"] == {1: 152, 3: -90, 4: 30}
    answer_first(game_list, "both", director)
    assert standing(game_list) == ([152, 0, -20, 103], [])


@pytest.fixture
def joined(director):
    """Three have passed three games, and a fourth plays from the next on."""
    game_list = build.running_series(build.event(director, players=3), director, rounds=3).lists.get()
    Sender(game_list).play(*[(None, PASSED)] * 3)
    join_as_fourth(game_list, guest(director), 4, director)
    return game_list


def test_a_game_that_goes_in_before_the_fourths_first_is_a_game_of_three(joined, director):
    phone, other = Sender(joined), Sender(joined)
    phone.play((3, NULL))
    other.play((2, LOST), (3, NULL))
    assert offered(joined, director)["both"] == {1: 40, 2: -90, 3: 40}
    answer_first(joined, "both", director)
    assert standing(joined) == ([40, -90, 113, 0], [])


def test_a_game_of_a_fourth_who_has_been_sent_away_is_asked_about(joined, director):
    other = Sender(joined)
    other.play((4, HEARTS), again=True)
    send_fourth_away(joined, director)
    other.answer("both")
    assert standing(joined) == ([0, 0, 0], ["sat-out"])


def test_games_that_both_waited_go_in_the_order_in_which_they_were_written(phone, other, game_list):
    phone.play((3, HEARTS), waited=True, age=600)
    other.play((4, NULL), waited=True, age=300)
    other.answer("both")
    assert scores(game_list) == [20, 23]
