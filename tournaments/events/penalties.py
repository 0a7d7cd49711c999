"""Warnings, penalty points and exclusions: the director's business."""

from django.db.models import Max
from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import changing, record, touch_lists
from tournaments.core.locking import reread
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.results import place_penalties
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.events.field import lists_of
from tournaments.models import Entry, Official, Penalty


@done_by(DIRECTOR)
def penalise(entry: Entry, kind: str, points: int, reason: str, by: Official, *, seen: int | None = None) -> Penalty:
    """Points come off the last series that he has begun, or else his first. `seen` counts the event's penalties."""
    if kind == Penalty.Kind.POINTS and points <= 0:
        raise Refused(_("Bitte geben Sie an, wie viele Punkte abgezogen werden."), "points")
    if kind != Penalty.Kind.POINTS and points:
        message = _(
            "Punkte werden nur bei „Strafpunkte“ abgezogen. Bitte wählen Sie das, oder lassen Sie den Abzug leer."
        )
        raise Refused(message, "points")
    actions: dict[str, Phrase] = {
        Penalty.Kind.WARNING: phrase("verwarnt"),
        Penalty.Kind.POINTS: phrase("%(points)s Strafpunkte", points=points),
        Penalty.Kind.EXCLUSION: phrase("ausgeschlossen"),
    }
    with changing(entry.event_id):
        message = _("Inzwischen wurde eine Strafe verhängt. Bitte sehen Sie unten nach, ob es dieselbe ist.")
        check_seen(seen, Penalty.objects.filter(entry__event=entry.event_id).count(), message)
        begun = entry.seats.filter(series__started_at__isnull=False)
        number = begun.aggregate(last=Max("series__number", default=1))["last"]
        if kind == Penalty.Kind.EXCLUSION:
            _exclude(entry)
        record(entry.event_id, by, actions[kind], entry.player, reason)
        penalty = entry.penalties.create(kind=kind, points=points, reason=reason, series_number=number, by=by)
        place_penalties(entry.event_id)
        return penalty


@done_by(DIRECTOR)
def revoke_penalty(penalty: Penalty, by: Official) -> None:
    entry = penalty.entry
    with changing(entry.event_id):
        if not Penalty.objects.filter(pk=penalty.pk, revoked=False).update(revoked=True):
            return
        place_penalties(entry.event_id)
        if not entry.penalties.filter(kind=Penalty.Kind.EXCLUSION, revoked=False).exists():
            _readmit(entry)
        record(entry.event_id, by, phrase("Strafe zurückgenommen"), entry.player, penalty.reason)


def _exclude(entry: Entry) -> None:
    reread(entry)
    _set_status(entry, Entry.Status.EXCLUDED, entry.withdrawn_too or entry.status == Entry.Status.WITHDRAWN)


def _readmit(entry: Entry) -> None:
    """He is what he would be had he never been excluded."""
    reread(entry)
    if entry.status == Entry.Status.EXCLUDED:
        present = Entry.Status.PLAYING if entry.cut_after is None else Entry.Status.CUT
        _set_status(entry, Entry.Status.WITHDRAWN if entry.withdrawn_too else present, False)


def _set_status(entry: Entry, status: str, withdrawn_too: bool) -> None:
    entry.status, entry.withdrawn_too = status, withdrawn_too
    entry.save(update_fields=["status", "withdrawn_too"])
    touch_lists(lists_of(entry.event_id, [entry.player_id]))
