"""Opinions and appeals, which bring a case before the event's panel."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from rulings.cases import changing_case, check_room_for, log
from rulings.impartiality import why_involved
from rulings.models import Appeal, Case, Decision, Level, Opinion, PanelMember
from rulings.proposals import check_redeal
from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.rights import ANY_OFFICIAL, DIRECTOR, REFEREE, done_by
from tournaments.lists.locks import check_writable
from tournaments.models import Event, Official

AFTER_LAST_SERIES = timedelta(minutes=15)


@done_by(DIRECTOR)
def name_panel(event: Event, officials: Iterable[Official], by: Official) -> None:
    with changing(event.pk):
        event.panel.all().delete()
        PanelMember.objects.bulk_create(PanelMember(event=event, official=official) for official in officials)
        record(event.pk, by, phrase("Schiedsgericht benannt"))


def _members(event: Event) -> list[Official]:
    """Those who can still log in and decide. Without a panel, the directors."""
    officials = event.club.officials.filter(user__is_active=True)
    named = [each for each in officials.filter(panels__event=event) if each.acts_as(*REFEREE)]
    return named or list(officials.filter(is_director=True))


def _has_impartial_member(case: Case) -> bool:
    return any(not why_involved(case, member) for member in _members(case.event))


def why_steps_aside(case: Case, official: Official) -> str:
    """Empty if he is not involved, or if nobody else is left: every case must be able to end."""
    if (cause := why_involved(case, official)) and _has_impartial_member(case):
        return _("%(cause)s Deshalb entscheidet ein anderes Mitglied des Schiedsgerichts.") % {"cause": cause}
    return ""


def sits_on_panel(case: Case, official: Official) -> bool:
    """The director fills in for a panel whose members are all involved."""
    return official in _members(case.event) or (official.is_director and not _has_impartial_member(case))


def lacks_impartial_panel(case: Case) -> bool:
    return case.state == Case.State.PANEL and not _has_impartial_member(case)


def panel_warning(case: Case) -> str:
    if not lacks_impartial_panel(case):
        return ""
    return _(
        "Das Schiedsgericht hat für diesen Fall kein unbeteiligtes Mitglied. Die Spielleitung kann ein weiteres "
        "benennen oder selbst entscheiden. Entscheidet ein Beteiligter, wird das vermerkt."
    )


@done_by(REFEREE)
def give_opinion(
    case: Case, outcome: str, text: str, by: Official, *, dissents: bool = False, improper_deal: bool = False
) -> Opinion:
    """`dissents` is for referees who agree on the outcome but not on its details."""
    with changing_case(case):
        if case.state == Case.State.DECIDED:
            raise Conflict(_("Dieser Fall ist schon entschieden."))
        if outcome == Opinion.Outcome.REDEAL:
            check_redeal(case.findings.last(), improper_deal)
        check_room_for(case.opinions.all())
        opinion = case.opinions.create(outcome=outcome, text=text, by=by)
        if case.state != Case.State.PANEL and (dissents or is_contested(case, outcome, by)):
            case.state, case.referred_at = Case.State.PANEL, opinion.at
            log(case, by, phrase("Schiedsrichter uneins, das Schiedsgericht entscheidet"))
        return opinion


def is_contested(case: Case, outcome: str, by: Official) -> bool:
    """Only each referee's latest opinion counts."""
    latest = dict(case.opinions.exclude(by=by).values_list("by", "outcome"))
    return any(other != outcome for other in latest.values())


def why_no_appeal(case: Case) -> str:
    """Empty while the decision can be appealed to the panel."""
    decision = case.decisions.last()
    if decision is None:
        return _("Einspruch gibt es erst gegen eine Entscheidung.")
    if case.state == Case.State.PANEL:
        return _("Der Einspruch liegt schon beim Schiedsgericht.")
    if decision.level == Level.COURT:
        return _("Das Internationale Skatgericht hat abschließend entschieden.")
    if decision.level == Level.PANEL:
        return _("Gegen das Schiedsgericht hilft nur ein Schreiben an das Internationale Skatgericht.")
    if _too_late(case.event, decision):
        return _("Die Frist ist abgelaufen. Es bleibt ein Schreiben an das Internationale Skatgericht.")
    return ""


def _too_late(event: Event, decision: Decision) -> bool:
    """Counted from the decision, so that one given late can still be appealed."""
    series = list(event.series.all())
    if any(each.started_at and each.started_at > decision.at for each in series):
        return True
    last = series[-1]
    if last.number < event.planned_series or last.closed_at is None:
        return False
    return timezone.now() > max(last.closed_at, decision.at) + AFTER_LAST_SERIES


@done_by(ANY_OFFICIAL, or_table=True)
def appeal(case: Case, seat: int, text: str, by: Official | None) -> Appeal:
    with changing_case(case):
        if by is None:
            check_writable(case.game_list, by)
        if cause := why_no_appeal(case):
            raise Conflict(cause)
        if not case.game_list.seats.filter(number=seat).exists():
            raise Refused(_("Einen Platz %(seat)s gibt es an diesem Tisch nicht.") % {"seat": seat}, "seat")
        case.state, case.referred_at = Case.State.PANEL, timezone.now()
        log(case, by, phrase("Einspruch eingelegt"))
        return case.appeals.create(seat=seat, text=text, by=by)
