"""What a decision does to the list, through the same verbs as any other entry."""

from django.utils.translation import gettext as _

from rulings.models import Action, Case, Decision
from skat.rules.disputes.dealing import WrongDealerAdvice
from skat.rules.facts import Ending, Facts
from tournaments.domain.corrections import clear_line, correct_game, restore_game
from tournaments.domain.ledger import ledger_of
from tournaments.models import Game, Official, Revision


def carry_out(decision: Decision) -> list[Revision]:
    case, by, reason = decision.case, decision.by, str(Action(decision.action).label)
    advice = decision.finding and decision.finding.advice
    if decision.action == Action.REPLAY and isinstance(advice, WrongDealerAdvice):
        games = case.game_list.games.filter(number__in=advice.replay).order_by("number")
        return [clear_line(game, by, reason) for game in games]
    # The desk may have entered a paper list game by game since the case was opened.
    case.game = case.game or case.game_list.games.filter(number=case.called_number).first()
    if case.game is None:
        return []
    match decision.action:
        case Action.SCORE:
            return [correct_game(case.game, decision.declarer, decision.facts, by, reason, ruling=True)]
        case Action.PASS:
            return [correct_game(case.game, None, Facts(ending=Ending.PASSED), by, reason, ruling=True)]
        case Action.PLAY_ON | Action.REDEAL:
            return [clear_line(case.game, by, reason, decision.barred)]
    return []


def reverse(decision: Decision, by: Official) -> None:
    """Each line goes back to what it said before the decision, unless it has been struck since."""
    for revision in decision.revisions.exclude(game__state=Game.State.STRUCK).order_by("-pk"):
        restore_game(revision, by, _("Entscheidung aufgehoben"), ruling=True)


def is_on_paper(case: Case) -> bool:
    """Whether the game counts from a paper list, which a decision cannot write on."""
    return case.game is None or ledger_of(case.game_list).waits(case.game)
