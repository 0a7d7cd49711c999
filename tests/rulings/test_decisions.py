from dataclasses import replace
from uuid import uuid4

import pytest

from rulings.cases import add_finding, hand_over, open_case, take_case
from rulings.decisions import decide
from rulings.effects import is_on_paper
from rulings.impartiality import conflict_of_interest
from rulings.models import Action, Case, Level
from rulings.proposals import Order, proposal_for
from skat.rules.facts import Facts
from tests.rulings.stories import LOSES, LOST, PASSES, WANDERING_SKAT, WON, call, ruled
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.ledger import ledger_of
from tournaments.core.refusals import Conflict, Forbidden, Refused
from tournaments.events.series import close_series
from tournaments.lists.games import enter_game
from tournaments.lists.locks import confirm_list
from tournaments.models import Player, Team
from tournaments.results.ranking import ranking

HEARTS = Facts(game="hearts", matadors=1, won=True)


def test_a_call_holds_the_line_while_play_goes_on(game_list, event, director):
    call(game_list)
    assert build.play(game_list).number == 2
    assert all(row.provisional for row in ranking(event).rows)
    confirm_list(game_list, director)
    with pytest.raises(Refused, match="offen"):
        close_series(game_list.series, director)


def test_calling_twice_gives_one_case(game_list):
    uid = uuid4()
    assert [open_case(game_list, each, 1, None)[1] for each in (uid, uid, uuid4())] == [True, False, False]
    assert Case.objects.count() == game_list.games.count() == 1


def test_a_decision_rescores_the_game_and_settles_the_ranking(game_list, event, referee):
    build.play(game_list)
    case = ruled(game_list, referee, LOSES)
    assert build.totals(game_list) == LOST
    assert not any(row.provisional for row in ranking(event).rows)
    assert ("isko-2018", "4.1.4") in case.decisions.get().cited


def test_barred_players_cannot_be_entered_as_declarer(game_list, referee):
    case = call(game_list)
    proposal = proposal_for(case, add_finding(case, WANDERING_SKAT, referee))
    assert (proposal.actions, proposal.barred) == ((Action.PLAY_ON,), (3, 4))
    assert not decide(case, Level.REFEREE, Order(Action.PLAY_ON, of_1999("3.3.9"), barred=[3, 4]), referee).departs
    with pytest.raises(Refused, match="ausgeschlossen"):
        enter_game(game_list, uuid4(), 1, 4, HEARTS, None)
    enter_game(game_list, uuid4(), 1, 2, HEARTS, None)
    assert build.totals(game_list) == WON


@pytest.mark.parametrize("finding", [WANDERING_SKAT, None])
def test_a_proper_deal_is_never_dealt_again(game_list, referee, finding):
    case = call(game_list)
    if finding:
        add_finding(case, finding, referee)
    with pytest.raises(Refused, match=r"3\.2\.16"):
        decide(
            case,
            Level.REFEREE,
            Order(Action.REDEAL, of_1999("3.2.9"), "Ich will.", improper_deal=bool(finding)),
            referee,
        )
    assert not case.decisions.exists()


def test_a_misdeal_is_dealt_again(game_list, referee):
    build.play(game_list)
    case = call(game_list)
    add_finding(
        case, {"kind": "misdeal", "noticed": "after_auction", "declarer_cards": 9, "defender_cards": [11, 10]}, referee
    )
    decide(case, Level.REFEREE, Order(Action.REDEAL, of_1999("3.2.9")), referee)
    assert (build.line_at(game_list, 1).state, build.totals(game_list)) == ("open", [0, 0, 0, 0])


def test_the_wrong_dealers_games_are_opened_again(game_list, referee):
    for _ in range(6):
        build.play(game_list)
    case = call(game_list, 7)
    add_finding(case, {"kind": "wrong_dealer", "seats": 4, "noticed_in": 7, "began_in": 3}, referee)
    decide(case, Level.REFEREE, Order(Action.REPLAY, of_1999("3.2.13")), referee)
    assert [line.number for line in build.lines(game_list) if line.state == "open" and not line.disputed] == [5, 6, 7]


@pytest.mark.parametrize(("numbers", "doubted"), [([3, 1, 2, 4], [3]), ([1, 3, 4, 2], [3, 4]), ([1, 2, 3, 4], [])])
def test_a_game_that_is_added_before_the_replay_is_a_question(game_list, referee, numbers, doubted):
    build.play(game_list)
    case = call(game_list, 2)
    add_finding(case, {"kind": "wrong_dealer", "seats": 4, "noticed_in": 2, "began_in": 1}, referee)
    decide(case, Level.REFEREE, Order(Action.REPLAY, of_1999("3.2.13")), referee)
    for number in numbers:
        enter_game(game_list, uuid4(), number, number % 4 + 1, HEARTS, None)
    asked = [(each.kind, each.lines[0].number) for each in ledger_of(game_list).tally.questions]
    assert asked == [("before-replay", number) for number in doubted]
    assert bool(build.provisional(game_list)) == bool(doubted)


def test_a_new_deal_does_not_lift_a_bar_that_an_earlier_case_gets_afterwards(game_list, referee, director):
    first, rules = call(game_list), of_1999("3.3.9")
    decide(first, Level.REFEREE, Order(Action.PLAY_ON, rules), referee)
    decide(call(game_list), Level.REFEREE, Order(Action.REDEAL, rules, improper_deal=True), referee)
    decide(first, Level.REFEREE, Order(Action.PLAY_ON, rules, barred=[2], amends=True, overrules=True), director)
    assert build.line_at(game_list, 1).barred == (2,)


def test_departing_from_the_adviser_needs_a_reason_and_shows(game_list, referee):
    case = call(game_list)
    add_finding(case, WANDERING_SKAT, referee)
    with pytest.raises(Refused, match="Grund"):
        decide(case, Level.REFEREE, PASSES, referee)
    assert decide(case, Level.REFEREE, replace(PASSES, text="Die Karten sind zusammengeworfen."), referee).departs


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (Order(Action.PASS), "mindestens eine Regel"),
        (Order(Action.PASS, of_1999("9.9")), "9.9"),
        (Order(Action.UPHOLD), "noch keine Entscheidung"),
        (Order(Action.REPLAY, of_1999("3.2.13")), "Regelberater"),
        (Order(Action.PLAY_ON, of_1999("3.3.9"), barred=[1]), "mitspielt"),
        (replace(LOSES, declarer=1), "gibt dieses Spiel"),
        (replace(LOSES, facts=None), "Angaben"),
    ],
)
def test_a_refused_decision_changes_nothing(game_list, referee, order, cause):
    build.play(game_list)
    case = call(game_list)
    with pytest.raises(Refused, match=cause):
        decide(case, Level.REFEREE, order, referee)
    assert (Case.objects.get().state, build.totals(game_list)) == ("waiting", WON)


def test_two_referees_cannot_both_decide(game_list, referee, colleague):
    case = call(game_list)
    stale = Case.objects.get()
    take_case(case, referee)
    with pytest.raises(Conflict, match="Anton"):
        decide(stale, Level.REFEREE, PASSES, colleague)
    hand_over(case, referee)
    decide(stale, Level.REFEREE, PASSES, colleague)
    with pytest.raises(Conflict, match="schon entschieden"):
        decide(case, Level.REFEREE, LOSES, referee)


def test_the_desk_does_not_decide(game_list, director):
    with pytest.raises(Forbidden):
        ruled(game_list, build.official(director.club, "Doris", "scorekeeper"))


def test_a_paper_table_has_a_case_ahead_of_any_entry(game_list, referee):
    case = call(game_list, 17, referee)
    game_list.refresh_from_db()
    assert game_list.provisional
    assert is_on_paper(case)
    assert decide(case, Level.REFEREE, LOSES, referee).verdict.score == -40
    assert [(line.number, line.score) for line in build.lines(game_list)] == [(17, -40)]
    assert build.totals(game_list) == LOST
    assert build.play(game_list).number == 1


def test_conflicts_of_interest(director, referee):
    event = build.event(director, players=8)
    mine, other = build.running_series(event, director).lists.all()
    case, seated, me = call(other), other.seats.first().entry, mine.seats.first().entry
    referee.player = me.player
    assert conflict_of_interest(case, referee) == ""
    assert "selbst" in conflict_of_interest(call(mine), referee)
    Player.objects.filter(pk=seated.player_id).update(home_club="Herz Bube")
    referee.player.home_club = "herz bube"
    assert "Verein" in conflict_of_interest(case, referee)
    team = Team.objects.create(event=event)
    for entry in (me, seated):
        team.members.create(entry=entry)
    assert "Mannschaft" in conflict_of_interest(case, referee)
