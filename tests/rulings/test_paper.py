"""Rulings on games that count from paper."""

import pytest
from django.urls import reverse

from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.panel import appeal
from rulings.proposals import Order
from skat.rules.paper import SeatSums, Sums
from tests.rulings.stories import LOSES, LOST, WON, call
from tests.support import build
from tournaments.core.refusals import Doubtful
from tournaments.events.series import unsettled_lists
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.paper.typed_lists import enter_codes

NOTHING = SeatSums(0, 0, 0)
AS_WON = Sums(1, 8, 7, (NOTHING, SeatSums(20, 1, 0), NOTHING, NOTHING))
AS_LOST = Sums(1, 8, 7, (NOTHING, SeatSums(-40, 0, 1), NOTHING, NOTHING))
REMINDER = "Urteil zu Spiel 5: Platz 2: Herz mit 1 ist verloren: −40."
STANDS = Order(Action.STANDS, ["5.2"])


@pytest.fixture
def game_list(event, director):
    return build.running_series(event, director, rounds=2).lists.get()


def after_warnings(enter, *arguments):
    with pytest.raises(Doubtful) as doubt:
        enter(*arguments)
    enter(*arguments, accepted=doubt.value.warnings)
    return str(doubt.value)


def rule(game_list, referee, order=LOSES):
    case = call(game_list, 5, referee)
    decide(case, Level.REFEREE, order, referee)
    return case


def test_a_ruling_after_the_sums_unsettles_the_list_until_they_are_corrected(game_list, referee, director):
    enter_sums(game_list, AS_WON, director)
    rule(game_list, referee)
    assert (unsettled_lists(game_list.series), build.totals(game_list)) == ([game_list], WON)
    assert REMINDER in after_warnings(enter_sums, game_list, AS_LOST, director)
    assert (unsettled_lists(game_list.series), build.totals(game_list)) == ([], LOST)


@pytest.mark.parametrize(
    ("enter", "typed"), [(enter_sums, AS_LOST), (enter_codes, dict.fromkeys(range(1, 9), "0") | {5: "2h1v"})]
)
def test_the_desk_is_reminded_of_a_ruling_given_during_play(game_list, referee, director, enter, typed):
    rule(game_list, referee)
    assert REMINDER in after_warnings(enter, game_list, typed, director)
    assert (unsettled_lists(game_list.series), build.totals(game_list)) == ([], LOST)


def test_the_desk_ticks_off_only_the_ruling_that_it_has_seen(game_list, referee, director, directing):
    enter_sums(game_list, AS_LOST, director)
    case, page = rule(game_list, referee), reverse("desk-choice", args=[game_list.pk])
    seen = game_list.paper_rulings.get().pk
    appeal(case, 2, "Ich hatte 61 Augen.", director)
    decide(case, Level.PANEL, STANDS, director)
    directing.post(page, {"ruling": seen})
    assert unsettled_lists(game_list.series) == [game_list]
    assert "Die Liste gilt wie vor dem Streit" in directing.get(page).text
    directing.post(page, {"ruling": game_list.paper_rulings.get().pk})
    assert unsettled_lists(game_list.series) == []


def test_a_ruling_that_changes_nothing_does_not_trouble_the_desk(game_list, referee, director):
    enter_sums(game_list, AS_WON, director)
    rule(game_list, referee, STANDS)
    assert unsettled_lists(game_list.series) == []
