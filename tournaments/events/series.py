"""A series' life: seated, started, closed."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import changing, record, touch_lists
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.results import renew_results, renew_unseated
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.events.field import check_field, named
from tournaments.events.free_seating import awaited
from tournaments.models import GameList, ListPhoto, Official, Player, Series

# Sent after the commit, with `series`, when one has been seated or closed: the moments for a backup.
milestone = Signal()


@done_by(DIRECTOR)
def publish_series(series: Series, by: Official) -> None:
    """Like the start, only for seats that hold exactly those who are playing. `seating.starting` fits them first."""
    with changing(series.event_id):
        _move(series, Series.State.DRAFT, Series.State.SEATED, by, phrase("Tische veröffentlicht"))
        _reach_milestone(series)


@done_by(DIRECTOR)
def start_series(series: Series, by: Official) -> None:
    with changing(series.event_id):
        series.refresh_from_db()
        if earlier := series.event.series.filter(number__lt=series.number).exclude(state=Series.State.CLOSED).first():
            raise Refused(_("Bitte schließen Sie zuerst Serie %(number)s ab.") % {"number": earlier.number})
        if series.state == Series.State.DRAFT:
            publish_series(series, by)
        _move(series, Series.State.SEATED, Series.State.RUNNING, by, phrase("gestartet"), started_at=timezone.now())


def unsettled_lists(series: Series) -> list[GameList]:
    """Lists with an open question, and short ones that nobody has confirmed."""
    lists = series.lists.all()
    return [each for each in lists if each.provisional or each.short]


def waiting_photos(series: Series) -> QuerySet[ListPhoto]:
    return series.photos.exclude(state=ListPhoto.State.ACCEPTED)


def awaited_players(series: Series) -> list[Player]:
    return [
        seat.entry.player for seat in awaited(series).select_related("entry__player").order_by("entry__start_number")
    ]


@done_by(DIRECTOR)
def close_series(series: Series, by: Official, *, despite_unsettled: bool = False) -> None:
    with changing(series.event_id):
        unsettled = unsettled_lists(series)
        if unsettled and not despite_unsettled:
            tables = ", ".join(str(each.table) for each in unsettled[:20])
            raise Refused(_("An diesen Tischen ist noch etwas offen: %(tables)s.") % {"tables": tables})
        if (missing := awaited_players(series)) and not despite_unsettled:
            raise Refused(_("Noch ohne Ergebnis: %(names)s.") % {"names": named(missing)})
        if (photos := waiting_photos(series).count()) and not despite_unsettled:
            raise Refused(_("Fotos von Listen, die noch nicht übernommen sind: %(count)s.") % {"count": photos})
        is_early = unsettled or missing or photos
        what = phrase("trotz offener Listen abgeschlossen") if is_early else phrase("abgeschlossen")
        _move(series, Series.State.RUNNING, Series.State.CLOSED, by, what, closed_at=timezone.now())
        _reach_milestone(series)


@done_by(DIRECTOR)
def reopen_series(series: Series, by: Official) -> None:
    with changing(series.event_id):
        if series.event.series.filter(number__gt=series.number, started_at__isnull=False).exists():
            raise Refused(_("Eine spätere Serie hat schon begonnen. Berichtigen können Sie trotzdem jedes Spiel."))
        _move(series, Series.State.CLOSED, Series.State.RUNNING, by, phrase("wieder geöffnet"), closed_at=None)


def is_finished(event_id: int) -> bool:
    """Every planned series has been played, and no further one is under way."""
    series = list(Series.objects.filter(event=event_id).values_list("state", "event__planned_series"))
    return bool(series) and all(state == Series.State.CLOSED and len(series) >= planned for state, planned in series)


def log_series(series: Series, by: Official, what: Phrase) -> None:
    record(series.event_id, by, phrase("Serie %(number)s: %(what)s", number=series.number, what=what))


def _move(series: Series, source: str, target: str, by: Official, what: Phrase, **times: object) -> None:
    in_state = Series.objects.filter(pk=series.pk, state=source)
    if source in (Series.State.DRAFT, Series.State.SEATED) and in_state.exists():
        check_field(series)
    moved = in_state.update(state=target, **times)
    series.refresh_from_db()
    if not moved:
        message = _("Das geht jetzt nicht. Stand von Serie %(number)s: %(state)s.")
        raise Conflict(message % {"number": series.number, "state": series.get_state_display()})
    touch_lists(series.lists.all())
    if source == Series.State.DRAFT:
        renew_results(series.event_id, series.lists.all())
    elif Series.State.CLOSED in (source, target):  # only in a closed series is it a question that something is missing
        renew_results(series.event_id, series.lists.filter(Q(confirmed=False) | Q(totals__gt=0)))
        renew_unseated(series.event_id, awaited(series))
    log_series(series, by, what)


def _reach_milestone(series: Series) -> None:
    transaction.on_commit(lambda: milestone.send_robust(Series, series=series))
