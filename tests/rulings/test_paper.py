"""Rulings on games that count from paper."""

import pytest
from django.urls import reverse

from rulings.cases import withdraw_call
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.panel import appeal
from rulings.proposals import Order
from skat.rules.paper import SeatSums, Sums
from skat.rules.statements import Outcome
from tests.core.acts import answer, despite_warnings, kinds
from tests.rulings.stories import LOSES, LOST, WON, call
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.events.series import unsettled_lists
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.paper.typed_lists import enter_codes
from tournaments.lists.questions import answer_paper_line

NOTHING = SeatSums(0, 0, 0)
AS_WON = Sums(1, 8, 7, (NOTHING, SeatSums(20, 1, 0), NOTHING, NOTHING))
AS_LOST = Sums(1, 8, 7, (NOTHING, SeatSums(-40, 0, 1), NOTHING, NOTHING))
CODES = dict.fromkeys(range(1, 9), "0")
STANDS = Order(Action.STANDS, of_1999("5.2"))


@pytest.fixture
def game_list(event, director):
    return build.running_series(event, director, rounds=2).lists.get()


def state(game_list):
    return unsettled_lists(game_list.series), build.totals(game_list)


def rule(game_list, referee, order=LOSES):
    case = call(game_list, 5, referee)
    decide(case, Level.REFEREE, order, referee)
    return case


def test_a_ruling_after_the_sums_counts_once_the_desk_says_what_the_paper_has(game_list, referee, director):
    enter_sums(game_list, AS_WON, director)
    rule(game_list, referee)
    assert (state(game_list), kinds(game_list)) == (([game_list], WON), ["paper-line"])
    answer_paper_line(game_list, build.questions(game_list)[0].key, Outcome(2, 20), director)
    assert state(game_list) == ([], LOST)


def test_a_ruling_counts_once_if_the_sums_are_corrected_too(game_list, referee, director):
    enter_sums(game_list, AS_WON, director)
    rule(game_list, referee)
    answer_paper_line(game_list, build.questions(game_list)[0].key, Outcome(2, 20), director)
    despite_warnings(enter_sums, game_list, AS_LOST, director)
    assert state(game_list) == ([game_list], LOST)
    answer(game_list, "stands", director)
    assert state(game_list) == ([], LOST)


def test_the_desk_is_asked_whether_the_sums_hold_a_ruling_given_during_play(
    game_list, event, referee, director, directing
):
    rule(game_list, referee)
    enter_sums(game_list, AS_LOST, director)
    assert state(game_list) == ([game_list], LOST)
    page = directing.get(reverse("questions", args=[event.pk])).text
    assert all(words in page for words in ("Spiel 5 soll so zählen", "verliert Herz mit 1 (−40)"))
    answer(game_list, "stands", director)
    assert state(game_list) == ([], LOST)


@pytest.mark.parametrize(("code", "asked"), [("2h1v", []), ("2h1", ["objection"])])
def test_typed_games_raise_a_question_only_if_they_contradict_the_ruling(game_list, referee, director, code, asked):
    rule(game_list, referee)
    enter_codes(game_list, CODES | {5: code}, director)
    assert (state(game_list), kinds(game_list)) == (([game_list] * len(asked), LOST), asked)


def test_the_desk_answers_only_for_the_ruling_that_it_has_seen(game_list, referee, director, directing):
    enter_sums(game_list, AS_LOST, director)
    case, address = rule(game_list, referee), reverse("answer-question", args=[game_list.pk])
    (seen,) = build.questions(game_list)
    appeal(case, 2, "Ich hatte 61 Augen.", director)
    decide(case, Level.PANEL, STANDS, director)
    page = directing.post(address, {"question": seen.key, "choice": "stands"}, follow=True).text
    assert unsettled_lists(game_list.series) == [game_list]
    assert all(words in page for words in ("die Liste hat sich geändert", "Spiel 5 wurde wieder geöffnet"))
    directing.post(address, {"question": build.questions(game_list)[0].key, "choice": "stands"})
    assert unsettled_lists(game_list.series) == []


def test_a_ruling_that_changes_nothing_does_not_trouble_the_desk(game_list, referee, director):
    enter_sums(game_list, AS_WON, director)
    rule(game_list, referee, STANDS)
    assert unsettled_lists(game_list.series) == []


@pytest.mark.parametrize("number", [1, 5])
@pytest.mark.parametrize("sums_come", ["before", "during", "after"])
def test_a_false_alarm_leaves_the_paper_as_it_is(game_list, referee, director, number, sums_come):
    steps = [lambda: call(game_list, number, referee), lambda: withdraw_call(game_list.cases.get(), director)]
    steps.insert(["before", "during", "after"].index(sums_come), lambda: enter_sums(game_list, AS_WON, director))
    for step in steps:
        step()
    assert state(game_list) == ([], WON)
