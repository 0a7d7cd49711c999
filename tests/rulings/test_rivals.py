"""Decisions that meet on one game: from two cases, or from two referees at once."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from django.db import connection

from rulings.decisions import decide
from rulings.models import Action, Case, Level
from rulings.panel import appeal
from rulings.proposals import Order
from skat.rules.facts import Facts
from tests.rulings.stories import LOSES, LOST, PASSES, WON, call, ruled
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.refusals import Conflict, Refused

STANDS = Order(Action.STANDS, of_1999("5.2"))
GRAND = Order(Action.SCORE, declarer=3, facts=Facts(game="grand", matadors=1, won=True))  # 48 + 50
PASSED = [0, 0, 0, 0]


@pytest.fixture
def two_cases(game_list, referee):
    build.play(game_list)
    return ruled(game_list, referee, PASSES), ruled(game_list, referee, LOSES)


def on_appeal(case, order, director):
    appeal(case, 2, "So war es nicht.", director)
    decide(case, Level.PANEL, order, director)


@pytest.mark.parametrize(("first_to_fall", "between"), [(0, LOST), (1, PASSED)])
def test_a_reversal_leaves_the_other_cases_ruling(two_cases, game_list, director, first_to_fall, between):
    on_appeal(two_cases[first_to_fall], STANDS, director)
    assert build.totals(game_list) == between
    on_appeal(two_cases[1 - first_to_fall], STANDS, director)
    assert build.totals(game_list) == WON


def test_a_ruling_that_is_back_in_force_belongs_to_its_own_case(two_cases, game_list, director, directing):
    earlier, later = two_cases
    on_appeal(later, STANDS, director)
    assert directing.get(f"/games/{earlier.game_id}/case/").url == f"/cases/{earlier.pk}/"
    on_appeal(earlier, GRAND, director)
    assert build.totals(game_list) == [0, 0, 98, 0]


def test_the_panel_can_uphold_a_ruling_that_the_court_has_brought_back(two_cases, game_list, director):
    earlier, later = two_cases
    on_appeal(earlier, replace(GRAND, overrules=True), director)
    decide(earlier, Level.COURT, STANDS, director)
    on_appeal(later, Order(Action.UPHOLD), director)
    assert (build.totals(game_list), build.questions(game_list)) == (LOST, [])


def test_a_later_cases_ruling_is_replaced_only_on_purpose(two_cases, game_list, director, directing):
    earlier, later = two_cases
    with pytest.raises(Refused, match="anderer Fall"):
        on_appeal(earlier, GRAND, director)
    assert build.totals(game_list) == LOST
    assert 'name="overrules"' in directing.get(f"/cases/{earlier.pk}/decide/panel/score/").text
    decide(earlier, Level.PANEL, replace(GRAND, overrules=True), director)
    assert build.totals(game_list) == [0, 0, 98, 0]
    assert "inzwischen ein anderer Fall" in directing.get(f"/cases/{later.pk}/").text
    decide(earlier, Level.COURT, STANDS, director)
    assert build.totals(game_list) == LOST


def test_of_two_referees_at_the_same_instant_one_decides(transactional_db, game_list, referee, colleague):
    together = Barrier(2, timeout=30)

    def try_to_decide(pk, order, by):
        try:
            case = Case.objects.get(pk=pk)
            together.wait()
            return decide(case, Level.REFEREE, order, by)
        except Conflict:
            return None
        finally:
            connection.close()

    for number in (1, 2, 3, 4, 5):
        case, loses = call(game_list, number), replace(LOSES, declarer=number % 4 + 1)
        with ThreadPoolExecutor(2) as pool:
            results = pool.map(try_to_decide, [case.pk] * 2, [loses, PASSES], [referee, colleague])
        assert [each for each in results if each] == [decision := case.decisions.get()]
        game = build.line_at(game_list, number)
        assert (game.score, game.corrections) == (-40 if decision.by == referee else 0, 1)
