"""Opening a case, withdrawing it, taking it, and adding to its record."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from rulings.guide.scene import Answers
from rulings.models import Case, Finding, Kind, Statement
from skat.rules.bock import round_at
from skat.rules.disputes.advice import Advice
from skat.rules.disputes.adviser import advise
from skat.rules.disputes.faults import FaultAdvice
from skat.rules.facts import Facts
from skat.rules.judge import judge, read_facts
from skat.rules.phrases import Phrase, phrase
from skat.rules.statements import Dispute, Line
from skat.rules.verdict import Status, Verdict
from tournaments.core.changes import changing, record, touch_lists
from tournaments.core.ledger import current, ledger_of
from tournaments.core.refusals import Conflict, Forbidden, NotScored, Refused
from tournaments.core.rights import ANY_OFFICIAL, REFEREE, done_by
from tournaments.lists.games import AlreadyStored
from tournaments.lists.locks import check_writable, title
from tournaments.lists.rulings import game_in_dispute, mark_dispute, release_line
from tournaments.models import Game, GameList, Official

MAX_CASES = 100  # on one list
MAX_NOTES = 50  # of each sort in one case


def loaded(cases: QuerySet[Case]) -> QuerySet[Case]:
    return cases.select_related("game_list__series__event", "game", "referee")


def unsettled(cases: QuerySet[Case]) -> QuerySet[Case]:
    return cases.exclude(state__in=Case.ENDED)


def not_withdrawn(cases: QuerySet[Case]) -> QuerySet[Case]:
    return cases.exclude(state=Case.State.WITHDRAWN)


@contextmanager
def changing_case(case: Case) -> Iterator[None]:
    """Brings the case up to date under the event's lock. Afterwards the list shows how it stands."""
    with changing(case.game_list.series.event_id):
        case.refresh_from_db(from_queryset=loaded(Case.objects.all()))
        _check_not_withdrawn(case)
        yield
        case.save()
        _tell_list(case)


def _check_not_withdrawn(case: Case) -> None:
    if case.state == Case.State.WITHDRAWN:
        raise Conflict(_("Dieser Ruf wurde zurückgezogen. Es gibt nichts mehr zu entscheiden."))


def _tell_list(case: Case) -> None:
    cases = not_withdrawn(Case.objects.filter(game=case.game_id))
    if not cases.exists():
        dispute = Dispute.WITHDRAWN
    elif cases.filter(decisions=None).exists():
        dispute = Dispute.CALLED
    else:
        dispute = Dispute.APPEALED if unsettled(cases).exists() else Dispute.DECIDED
    if dispute == case.game.dispute:
        touch_lists(GameList.objects.filter(pk=case.game_list_id))  # the table's page shows its cases
    else:
        mark_dispute(case.game_list, case.game_id, dispute)


def line_of(case: Case) -> Line:
    return ledger_of(case.game_list).line_with(case.game_id)


def in_round(case: Case) -> dict[str, Any]:
    ledger = ledger_of(current(case.game_list))
    return round_at(ledger.house, ledger.lines, case.number, ledger.line_with(case.game_id))


def log(case: Case, by: Official | None, what: Phrase) -> None:
    where = title(case.game_list)
    text = phrase("%(list)s, Spiel %(number)s: %(action)s", list=where, number=case.number, action=what)
    record(case.game_list.series.event_id, by, text)


@done_by(ANY_OFFICIAL, or_table=True)
def open_case(
    game_list: GameList, uid: UUID, number: int, by: Official | None, game_uid: UUID | None = None
) -> tuple[Case, bool]:
    """The case about that game, and whether it is new. Without `game_uid` the number says which game."""
    with changing(game_list.series.event_id):
        game_list = current(game_list)
        if known := game_list.cases.filter(uid=uid).first():
            return known, False
        check_writable(game_list, by, ruling=True)
        game = _by_uid(game_list, game_uid) if game_uid else _by_number(game_list, uid, number, by)
        if pending := unsettled(game.cases.filter(decisions=None)).first():
            return pending, False
        if game_list.cases.count() >= MAX_CASES:
            raise Refused(_("Zu dieser Liste gibt es schon %(count)s Streitfälle.") % {"count": MAX_CASES})
        number = game.number or number
        case = game_list.cases.create(uid=uid, game=game, called_number=number, opened_by=by)
        _tell_list(case)
        log(case, by, phrase("Schiedsrichter gerufen"))
        return case, True


def _by_uid(game_list: GameList, uid: UUID) -> Game:
    called_so = Q(statements__uid=uid) | Q(phone_games__uid=uid)
    if game := game_list.games.exclude(number=None).filter(called_so).first():
        return game
    raise Refused(_("Dieses Spiel steht nicht auf der Liste."), "game")


def _by_number(game_list: GameList, uid: UUID, number: int, by: Official | None) -> Game:
    try:
        return game_in_dispute(game_list, uid, number, by)
    except AlreadyStored:
        raise Conflict(_("Diese „id“ gehört schon zu einem Spiel."), "id") from None


@done_by(ANY_OFFICIAL, or_table=True)
def withdraw_call(case: Case, by: Official | None) -> None:
    """The table takes its call back, or an official finds it a false alarm. Sending it twice is safe."""
    with changing(case.game_list.series.event_id):
        case.refresh_from_db()
        if case.state == Case.State.WITHDRAWN:
            return
        with changing_case(case):
            if case.decisions.exists():
                raise Conflict(_("In diesem Fall wurde schon entschieden. Der Ruf lässt sich nicht mehr zurückziehen."))
            check_writable(case.game_list, by, ruling=True)
            case.state, case.withdrawn_by, case.withdrawn_at = Case.State.WITHDRAWN, by, timezone.now()
            case.called_number = case.number
            log(case, by, phrase("Ruf als Fehlalarm geschlossen") if by else phrase("Ruf zurückgezogen"))
        release_line(case.game_list, case.game_id)


def check_free_for(case: Case, by: Official) -> None:
    _check_not_withdrawn(case)
    if case.state == Case.State.DECIDED:
        raise Conflict(_("Dieser Fall ist schon entschieden."))
    if case.state == Case.State.PANEL:
        raise Conflict(_("Dieser Fall liegt beim Schiedsgericht."))
    if case.referee and case.referee != by:
        raise Conflict(_("Diesen Fall hat schon %(name)s übernommen.") % {"name": case.referee.name})


@done_by(REFEREE)
def take_case(case: Case, by: Official) -> None:
    with changing_case(case):
        check_free_for(case, by)
        case.state, case.referee = Case.State.TAKEN, by


@done_by(REFEREE)
def hand_over(case: Case, by: Official) -> None:
    """Back into the queue. A director can do it for a referee who has gone."""
    with changing_case(case):
        check_free_for(case, case.referee if case.referee and by.is_director else by)
        case.state, case.referee = Case.State.WAITING, None
        log(case, by, phrase("Streitfall abgegeben"))


def check_room_for(notes: QuerySet[Any]) -> None:
    if notes.count() >= MAX_NOTES:
        raise Refused(_("Ein Fall kann höchstens %(count)s solche Einträge haben.") % {"count": MAX_NOTES})


@done_by(ANY_OFFICIAL, or_table=True)
def add_statement(case: Case, side: str, text: str, by: Official | None) -> Statement:
    with changing_case(case):
        if by is None:
            check_writable(case.game_list, by)
            if case.state == Case.State.DECIDED:
                raise Forbidden(_("Dieser Fall ist schon entschieden."))
        check_room_for(case.statements.all())
        return case.statements.create(side=side, text=text, by=by)


def consult(facts: dict[str, Any]) -> Advice | Verdict:
    """An ending is judged like any game; the rest goes to the adviser."""
    if facts.get("kind") != Kind.ENDING:
        return advise(facts)
    read = read_facts({name: value for name, value in facts.items() if name != "kind"})
    return judge(read) if isinstance(read, Facts) else read


def _under_house(case: Case, facts: dict[str, Any]) -> dict[str, Any]:
    house = case.event.house.of_a_game.stored
    told = {name: value for name, value in facts.items() if name != "house"}
    return {name: value for name, value in (in_round(case) | {"house": house}).items() if value} | told


@done_by(REFEREE)
def add_finding(
    case: Case,
    facts: dict[str, Any],
    by: Official,
    answers: Answers | None = None,
    advice: Advice | Verdict | None = None,
) -> Finding:
    """A claim may take seconds to grade, so the guide brings its `advice` along."""
    facts = {name: value for name, value in facts.items() if value is not None} | {"rules": case.book.value}
    if facts.get("kind") == Kind.ENDING:
        facts = _under_house(case, facts)
    advice = advice or consult(facts)
    if isinstance(advice, FaultAdvice) and advice.ask:
        raise Refused(_("Es fehlt die Antwort auf „%(name)s“.") % {"name": advice.ask}, "answers")
    if isinstance(advice, Verdict) and advice.status is Status.INVALID:
        raise NotScored(advice)
    with changing_case(case):
        if case.state == Case.State.DECIDED and not by.is_director:
            raise Conflict(_("Dieser Fall ist schon entschieden."))
        check_room_for(case.findings.all())
        case.kind, case.called_number = facts["kind"], case.number
        stored = advice.model_dump(mode="json")
        return case.findings.create(kind=case.kind, facts=facts, stored_advice=stored, answers=answers or {}, by=by)
