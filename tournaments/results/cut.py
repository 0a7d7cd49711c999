"""The cut: only the best go on to the next series."""

from django.db.models import Max
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import fingerprint
from tournaments.models import Entry, Event, Official, Series
from tournaments.results.ranking import Standing, ranking


def still_playing(event: Event) -> list[Standing]:
    return [row for row in ranking(event).rows if row.status == Entry.Status.PLAYING]


def order_seen(playing: list[Standing]) -> int:
    return fingerprint(*(row.entry_id for row in playing))


def last_cut(event: Event) -> int | None:
    """The series after which the latest cut was made."""
    number: int | None = event.entries.aggregate(last=Max("cut_after"))["last"]
    return number


@done_by(DIRECTOR)
def make_cut(event: Event, keep: int, by: Official, seen: int | None = None) -> None:
    with changing(event.pk):
        _discard_draft(event)
        series = event.series.last()
        if series is None or event.series.exclude(state=Series.State.CLOSED).exists():
            raise Refused(_("Ein Schnitt geht nur zwischen zwei Serien. Bitte schließen Sie zuerst die Serie ab."))
        playing = still_playing(event)
        moved = _("Die Rangliste hat sich geändert und hat jetzt %(count)s Spieler. Bitte prüfen Sie sie noch einmal.")
        check_seen(seen, order_seen(playing), moved % {"count": len(playing)})
        if not 3 <= keep < len(playing):
            message = _("Weiterkommen müssen mindestens 3 und weniger als alle %(count)s Spieler.")
            raise Refused(message % {"count": len(playing)}, "keep")
        # Those who left earlier are out as well, or they would stand above players who missed the cut.
        out = event.entries.filter(cut_after=None).exclude(pk__in=[row.entry_id for row in playing[:keep]])
        out.filter(status=Entry.Status.PLAYING).update(status=Entry.Status.CUT)
        out.update(cut_after=series.number)
        what = phrase("Schnitt nach Serie %(number)s: %(count)s kommen weiter", number=series.number, count=keep)
        record(event.pk, by, what)


@done_by(DIRECTOR)
def undo_cut(event: Event, by: Official, seen: int | None = None) -> None:
    with changing(event.pk):
        number = last_cut(event)
        if number is None:
            raise Refused(_("Es gibt keinen Schnitt."))
        check_seen(seen, number, _("Der letzte Schnitt ist inzwischen der nach Serie %(number)s.") % {"number": number})
        _discard_draft(event)
        if event.series.filter(number__gt=number).exists():
            raise Refused(_("Die Serie nach dem Schnitt ist schon gesetzt."))
        out = event.entries.filter(cut_after=number)
        out.filter(status=Entry.Status.CUT).update(status=Entry.Status.PLAYING)
        out.update(cut_after=None)
        record(event.pk, by, phrase("Schnitt nach Serie %(number)s zurückgenommen", number=number))


def _discard_draft(event: Event) -> None:
    """It was drawn for another field."""
    event.series.filter(state=Series.State.DRAFT).delete()
