"""What a decision does to the list, through the same verbs as any other entry."""

from django.db.models import Max
from django.utils.translation import gettext as _

from rulings.models import Action, Case, Decision
from rulings.sentences import tell_for_desk
from skat.rules.disputes.dealing import WrongDealerAdvice
from skat.rules.facts import Ending, Facts
from tournaments.core.ledger import ledger_of
from tournaments.lists.corrections import clear_line, correct_game, restore_game
from tournaments.lists.paper.rulings import leave_for_desk
from tournaments.models import Game, Official, Revision

CHANGE_NOTHING = (Action.STANDS, Action.REDEALT)


def carry_out(decision: Decision) -> list[Revision]:
    case, by, reason = decision.case, decision.by, str(Action(decision.action).label)
    if decision.action == Action.REPLAY:
        games = case.game_list.games.filter(number__in=_numbers(decision)).order_by("number")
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


def _numbers(decision: Decision) -> list[int]:
    advice = decision.finding and decision.finding.advice
    if decision.action == Action.REPLAY and isinstance(advice, WrongDealerAdvice):
        return list(advice.replay)
    return [decision.case.number]


def tell_desk(decision: Decision, earlier: Decision | None) -> None:
    """Of what the decision, or the reversal of the earlier one, could not write because it is on paper."""
    case, ledger = decision.case, ledger_of(decision.case.game_list)
    acting = [each for each in (decision, earlier) if each and each.action not in CHANGE_NOTHING]
    numbers = [number for each in acting for number in _numbers(each)]
    on_paper = [number for number in numbers if ledger.on_paper(number) or not ledger.game(number)]
    if on_paper:
        leave_for_desk(case.game_list, case.number if case.number in on_paper else on_paper[0], tell_for_desk(decision))


def last_words(case: Case) -> dict[int, Decision]:
    """For each game of the case's list, by its id: the standing decision that wrote on it last."""
    standing = case.game_list.cases.annotate(standing=Max("decisions")).values("standing")
    written = Decision.revisions.through.objects.filter(decision__in=standing).order_by("revision")
    return {each.revision.game_id: each.decision for each in written.select_related("revision", "decision")}


def ruled_on_since(case: Case) -> set[int]:
    """The ids of the games on which another case has had the last word since this one was first decided."""
    if not (first := case.decisions.first()):
        return set()
    return {game for game, other in last_words(case).items() if other.case_id != case.pk and other.pk > first.pk}


def reverse(decision: Decision, by: Official) -> None:
    """Each line goes back to what it said before the decision, unless it was struck or ruled on again since."""
    words = last_words(decision.case)
    for revision in decision.revisions.exclude(game__state=Game.State.STRUCK).order_by("-pk"):
        if (last := words[revision.game_id]) == decision:
            restore_game(revision, by, _("Entscheidung aufgehoben"), ruling=True)
        else:
            last.revisions.add(revision)  # should that one fall too, the line goes back to before both


def is_on_paper(case: Case) -> bool:
    """Whether the game counts from a paper list, which a decision cannot write on."""
    return case.game is None or ledger_of(case.game_list).waits(case.game)
