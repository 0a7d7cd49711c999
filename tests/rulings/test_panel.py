from datetime import timedelta
from uuid import uuid4

import pytest
from django.db.models import F

from rulings.decisions import decide
from rulings.models import Action, Decision, Level
from rulings.panel import appeal, give_opinion, name_panel, why_no_appeal
from rulings.proposals import Order
from skat.rules.facts import Facts
from skat.rules.statements import Authority
from tests.rulings.stories import LOSES, LOST, PASSES, WON, call, ruled
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.refusals import Conflict, Forbidden
from tournaments.events.series import close_series
from tournaments.lists.games import enter_game
from tournaments.models import Series
from tournaments.results.ranking import ranking

STANDS = Order(Action.STANDS, of_1999("4.5.2"))


def test_the_panel_reverses_and_the_court_reverses_again(game_list, event, referee, director):
    build.play(game_list)
    case = ruled(game_list, referee, LOSES)
    appeal(case, 2, "Ich habe bedient.", None)
    assert build.totals(game_list) == LOST
    assert ranking(event).rows[0].provisional
    decide(case, Level.PANEL, STANDS, director)
    assert build.totals(game_list) == WON
    assert build.line_at(game_list, 1).standing.authority == Authority.PANEL
    with pytest.raises(Conflict, match="Skatgericht"):
        appeal(case, 3, "Doch nicht.", None)
    close_series(game_list.series, director, despite_unsettled=True)
    decide(case, Level.COURT, LOSES, director)
    assert build.totals(game_list) == LOST
    assert [each.level for each in case.decisions.all()] == ["referee", "panel", "court"]


def test_upholding_keeps_what_was_played_since_and_can_still_be_reversed(game_list, referee, director):
    case = ruled(game_list, referee, Order(Action.PLAY_ON, of_1999("3.3.9"), barred=[3]))
    appeal(case, 3, "Ich habe nichts gesehen.", None)
    enter_game(game_list, uuid4(), 1, 2, Facts(game="hearts", matadors=1, won=True), None)
    assert decide(case, Level.PANEL, Order(Action.UPHOLD), director).barred == [3]
    assert build.totals(game_list) == WON
    decide(case, Level.COURT, STANDS, director)
    assert (build.line_at(game_list, 1).barred, build.totals(game_list)) == ((), [0, 0, 0, 0])


def test_a_redeal_that_has_happened_is_recorded_and_appealed(game_list, referee, director):
    case = ruled(game_list, referee, Order(Action.REDEALT))
    assert case.decisions.get().cited == of_1999("3.2.16")
    enter_game(game_list, uuid4(), 1, 2, Facts(game="hearts", matadors=1, won=True), None)
    appeal(case, 2, "Es war richtig gegeben.", None)
    decide(case, Level.PANEL, PASSES, director)
    assert build.line_at(game_list, 1).state == "passed"


def test_differing_opinions_go_to_the_named_panel(game_list, event, referee, colleague, director):
    case = call(game_list)
    give_opinion(case, "pass", "", referee)
    give_opinion(case, "pass", "", colleague)
    assert case.state == "waiting"
    give_opinion(case, "wins", "", colleague)
    assert case.state == "panel"
    with pytest.raises(Conflict):
        decide(case, Level.REFEREE, PASSES, referee)
    with pytest.raises(Forbidden):
        decide(case, Level.PANEL, PASSES, colleague)
    name_panel(event, [third := build.official(director.club, "Paula", "referee")], director)
    with pytest.raises(Forbidden):
        decide(case, Level.PANEL, PASSES, director)
    assert decide(case, Level.PANEL, PASSES, third)


def test_a_referee_cannot_decide_over_a_colleagues_head(game_list, referee, colleague):
    case = call(game_list)
    give_opinion(case, "wins", "", colleague)
    assert decide(case, Level.REFEREE, LOSES, referee) is None
    assert (case.state, case.opinions.last().outcome, build.line_at(game_list, 1).state) == ("panel", "loses", "open")


def let_pass(minutes):
    Series.objects.update(closed_at=F("closed_at") - timedelta(minutes=minutes))
    Series.objects.update(started_at=F("started_at") - timedelta(minutes=minutes))
    Decision.objects.update(at=F("at") - timedelta(minutes=minutes))


def test_appeals_end_when_the_next_series_starts(game_list, event, referee, director):
    case = ruled(game_list, referee)
    close_series(game_list.series, director, despite_unsettled=True)
    let_pass(60)
    assert why_no_appeal(case) == ""
    build.running_series(event, director)
    with pytest.raises(Conflict, match="Frist"):
        appeal(case, 2, "Zu spät.", director)


def test_appeals_end_a_quarter_of_an_hour_after_the_last_series(director, referee):
    series = build.running_series(build.event(director, planned_series=1), director)
    case = ruled(series.lists.get(), referee)
    close_series(series, director, despite_unsettled=True)
    let_pass(14)
    assert why_no_appeal(case) == ""
    with pytest.raises(Forbidden):
        appeal(case, 2, "Der Tischcode liest nur noch.", None)
    let_pass(2)
    assert "Frist" in why_no_appeal(case)
