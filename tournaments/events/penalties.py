"""Warnings, penalty points and exclusions: the director's business."""

from django.db.models import Max
from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import changing, record
from tournaments.core.refusals import Refused
from tournaments.models import Entry, Official, Penalty


def penalise(entry: Entry, kind: str, points: int, reason: str, by: Official) -> Penalty:
    """Points come off the last series that he has begun."""
    if kind == Penalty.Kind.POINTS and points <= 0:
        raise Refused(_("Bitte geben Sie an, wie viele Punkte abgezogen werden."), "points")
    points = points if kind == Penalty.Kind.POINTS else 0
    actions: dict[str, Phrase] = {
        Penalty.Kind.WARNING: phrase("verwarnt"),
        Penalty.Kind.POINTS: phrase("%(points)s Strafpunkte", points=points),
        Penalty.Kind.EXCLUSION: phrase("ausgeschlossen"),
    }
    with changing(entry.event_id):
        begun = entry.seats.filter(series__started_at__isnull=False)
        number = begun.aggregate(last=Max("series__number", default=1))["last"]
        if kind == Penalty.Kind.EXCLUSION:
            Entry.objects.filter(pk=entry.pk).update(status=Entry.Status.EXCLUDED)
        record(entry.event_id, by, actions[kind], entry.player, reason)
        return entry.penalties.create(kind=kind, points=points, reason=reason, series_number=number, by=by)


def revoke_penalty(penalty: Penalty, by: Official) -> None:
    entry = penalty.entry
    with changing(entry.event_id):
        Penalty.objects.filter(pk=penalty.pk).update(revoked=True)
        if not entry.penalties.filter(kind=Penalty.Kind.EXCLUSION, revoked=False).exists():
            status = Entry.Status.PLAYING if entry.cut_after is None else Entry.Status.CUT
            Entry.objects.filter(pk=entry.pk, status=Entry.Status.EXCLUDED).update(status=status)
        record(entry.event_id, by, phrase("Strafe zurückgenommen"), entry.player, penalty.reason)
