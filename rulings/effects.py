"""What a decision says on the list. A later decision in the same case takes the earlier one's place."""

from django.db.models import Max, Q, QuerySet
from django.utils.translation import gettext as _

from rulings.cases import in_round
from rulings.models import Action, Case, Decision, Level
from skat.rules.disputes.dealing import WrongDealerAdvice
from skat.rules.facts import Ending, Facts
from skat.rules.statements import Authority, Line, State, Statement
from tournaments.core.ledger import Ledger, current, ledger_of
from tournaments.core.refusals import Refused
from tournaments.lists.rulings import write_ruling
from tournaments.lists.statements import judged
from tournaments.models import GameStatement

CHANGE_NOTHING = (Action.STANDS, Action.REDEALT)
AUTHORITY: dict[str, Authority] = {
    Level.REFEREE: Authority.REFEREE,
    Level.PANEL: Authority.PANEL,
    Level.COURT: Authority.COURT,
}


def carry_out(decision: Decision, earlier: Decision | None, *, overrules: bool = False) -> None:
    """The decision is saved, and so is the one that stands in its case."""
    case = decision.case
    ledger = ledger_of(current(case.game_list))
    ordered = _confirmed(ledger, decision, earlier) if earlier and decision.upholds else _ordered(ledger, decision)
    if not overrules and ruled_on_since(case) & ordered.keys():
        message = _("Über dieses Spiel hat inzwischen ein anderer Fall entschieden. Soll auch das ersetzt werden?")
        raise Refused(message, "overrules")
    if earlier and decision.upholds:
        decision.statements.set(earlier.statements.all())
    restored = {} if decision.upholds else _restored(ledger, decision, earlier)
    label = _("Entscheidung bestätigt") if decision.upholds else str(Action(decision.action).label)
    for game, said in (restored | ordered).items():
        replays = decision.action == Action.REPLAY and game in ordered
        ruling = said.repeated(authority=AUTHORITY[decision.level], barred=_bar(game, decision), replays=replays)
        reason = _("Entscheidung aufgehoben") if earlier and game not in ordered else label
        # Another case's ruling that comes back into force stays that case's, so that it falls with it.
        authors = list(Decision.objects.filter(statements__game=game, statements__position=said.position))
        write_ruling(case.game_list, game, ruling, decision.by, reason).decisions.set(authors or [decision])


def _ordered(ledger: Ledger, decision: Decision) -> dict[int, Statement]:
    """By the game's id."""
    line = ledger.line_with(decision.case.game_id)
    match decision.action:
        case Action.SCORE:
            return {line.pk: decision.scored}
        case Action.PASS:
            passed = decision.facts if decision.stored_facts else Facts(ending=Ending.PASSED, **in_round(decision.case))
            return {line.pk: judged(ledger.game_list, line.deal, None, passed)}
        case Action.PLAY_ON | Action.REDEAL:
            return {line.pk: Statement()}
        case Action.STRIKE:
            return {line.pk: line.standing.repeated(state=State.STRUCK)}
        case Action.REPLAY:
            return {each.pk: Statement() for each in ledger.lines if each.number in replayed_by(decision)}
    return {}


def replayed_by(decision: Decision) -> list[int]:
    """The finding has the numbers of its time, so they are moved as far as the case's own game has moved since."""
    advice = decision.finding and decision.finding.advice
    moved = decision.case.number - decision.case.called_number
    return [number + moved for number in advice.replay] if isinstance(advice, WrongDealerAdvice) else []


def _confirmed(ledger: Ledger, decision: Decision, earlier: Decision) -> dict[int, Statement]:
    """A result that the earlier decision gave, and that still stands, now has the higher authority."""
    own = set(earlier.statements.values_list("position", flat=True))
    lines = [line for line in ledger.lines if line.standing.position in own and line.state != State.OPEN]
    return {line.pk: line.standing.repeated() for line in lines if line.authority_needed <= AUTHORITY[decision.level]}


def _restored(ledger: Ledger, decision: Decision, earlier: Decision | None) -> dict[int, Statement]:
    """What the lines said before the dispute: those that the earlier decision wrote on, or the one that is to stand."""
    written = set(earlier.statements.values_list("game", flat=True)) if earlier else set()
    before = {line.pk: _before_the_dispute(decision.case, line) for line in ledger.lines if line.pk in written}
    line = ledger.line_with(decision.case.game_id)
    if decision.action == Action.STANDS and line.pk not in written and line.standing.outcome and not line.ruled:
        before[line.pk] = line.standing
    return {game: said for game, said in before.items() if said}


def _before_the_dispute(case: Case, line: Line) -> Statement | None:
    """Nothing if another case has ruled on the game since. Should that one fall too, it goes back to before both."""
    rulings = GameStatement.objects.filter(game=line.pk, is_objection=False)
    kept = rulings.filter(decisions__in=_standing(case)).aggregate(last=Max("position", default=0))["last"]
    fallen = rulings.filter(position__gt=kept).exclude(decisions=None).first()
    if fallen is None:
        return None
    return next((each for each in line.statements if each.position == fallen.saw), Statement())


def _standing(case: Case) -> QuerySet[Decision]:
    """The decisions that stand in all the cases of its list."""
    latest = Case.objects.filter(game_list=case.game_list_id).annotate(latest=Max("decisions")).values("latest")
    return Decision.objects.filter(pk__in=latest)


def _bar(game: int, decision: Decision) -> tuple[int, ...]:
    """The bars of all cases about a game add up. Only a new deal lifts them, and not those of a higher instance."""
    bars: list[Decision] = []
    given = Max("case__decisions", filter=Q(case__decisions__upholds=False))  # upholding one does not make it newer
    for each in _standing(decision.case).filter(case__game=game).annotate(given=given).order_by("given"):
        if each.action in (Action.REDEAL, Action.REPLAY):
            bars = [bar for bar in bars if AUTHORITY[bar.level] > AUTHORITY[each.level]]
        bars.append(each)
    if decision.action == Action.REPLAY and game != decision.case.game_id:
        bars = [bar for bar in bars if AUTHORITY[bar.level] > AUTHORITY[decision.level]]
    return tuple(sorted({seat for bar in bars for seat in bar.barred}))


def bar_of_other_cases(decision: Decision) -> tuple[int, ...]:
    others = _standing(decision.case).filter(case__game=decision.case.game_id).exclude(case=decision.case)
    still_barred = ledger_of(decision.case.game_list).line_with(decision.case.game_id).barred
    return tuple(seat for each in others for seat in each.barred if seat in still_barred)


def ruled_on_since(case: Case) -> set[int]:
    """The ids of the games on which another case has had the last word since this one was first decided."""
    if not (first := case.decisions.first()):
        return set()
    written = GameStatement.objects.filter(decisions__in=_standing(case), is_objection=False).order_by("position")
    last_words = {game: rest for game, *rest in written.values_list("game", "decisions__case", "decisions")}
    return {game for game, (other, pk) in last_words.items() if other != case.pk and pk > first.pk}


def is_still_on_list(decision: Decision) -> bool:
    """Whether nobody has written on its lines since, as a table does on one that was handed back."""
    standing = {line.pk: line.standing.position for line in ledger_of(current(decision.case.game_list)).lines}
    return dict(decision.statements.order_by("position").values_list("game", "position")).items() <= standing.items()


def is_on_paper(case: Case) -> bool:
    """Whether the table keeps this game on a paper list, which does not learn of a decision by itself."""
    ledger = ledger_of(case.game_list)
    entered = any(not each.is_ruling for each in ledger.line_with(case.game_id).statements)
    return ledger.on_paper(case.game.number) or not entered
