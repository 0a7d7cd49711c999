"""Publishing and starting a series with exactly those who are playing, with tables or without, or dropping it."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict, Refused, check_seen
from tournaments.core.results import place_penalties
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.events.field import empty_seats
from tournaments.events.free_seating import seat_freely
from tournaments.events.series import log_series, publish_series, start_series
from tournaments.models import Event, Official, Player, Series
from tournaments.models.seating import SeatingSetup
from tournaments.seating.basis import new_among, overtaken, unmet_wishes
from tournaments.seating.drawing import check_asked, check_enough, next_series
from tournaments.seating.reseating import BEFORE_PLAY, Move, catch_up, retract, seating_seen
from tournaments.seating.wishes import playing, tables_in


class Fitted(NamedTuple):
    """What the director has to tell the hall."""

    moves: list[Move]
    taken_off: list[Player]
    tables: list[int]  # the numbers of those whose printed lists are out of date
    unmet: list[list[int]]  # the start numbers in each wish that had to give way


@done_by(DIRECTOR)
def fit(series: Series, by: Official) -> Fitted:
    with changing(series.event_id):
        gone, before = list(empty_seats(series)), tables_in(series)
        unmet = unmet_wishes(series)
        moves = catch_up(series, by)
        after = tables_in(series)
        if after == before:
            return Fitted([], [], [], [])
        seated = {entry for table in after for entry in table}
        changed = zip(series.lists.values_list("table", flat=True), after, strict=True)
        old = set(map(tuple, before))
        return Fitted(
            moves,
            [seat.entry.player for seat in gone if seat.entry_id not in seated],
            [number for number, table in changed if tuple(table) not in old and series.state == Series.State.SEATED],
            new_among(unmet_wishes(series), unmet),
        )


@done_by(DIRECTOR)
def publish(series: Series, by: Official, *, seen: int | None = None) -> Fitted:
    return _fit_and(publish_series, series, by, seen)


@done_by(DIRECTOR)
def start(series: Series, by: Official, *, seen: int | None = None) -> Fitted:
    return _fit_and(start_series, series, by, seen)


@done_by(DIRECTOR)
def start_without_tables(
    event: Event, by: Official, *, rounds: int | None = None, minutes: int | None = None, seen: int | None = None
) -> Series:
    """The next series, in which players sit as they like and the desk takes in their totals."""
    with changing(event.pk):
        reread(event)
        if hasattr(event, "match"):
            raise Refused(_("An einem Ligaspieltag stehen die Tische fest."))
        if earlier := event.series.exclude(state=Series.State.CLOSED).first():
            raise Conflict(_("Bitte schließen Sie zuerst Serie %(number)s ab.") % {"number": earlier.number})
        check_asked(event, seen)
        players = list(playing(event).values_list("pk", flat=True))
        check_enough(len(players))
        series = next_series(event, rounds, minutes)
        series.free_seating, series.state, series.started_at = True, Series.State.RUNNING, timezone.now()
        series.save()
        seat_freely(series, players)
        log_series(series, by, phrase("mit freier Platzwahl gestartet"))
    return series


def can_be_dropped(series: Series) -> bool:
    """A series without tables has no draft, so it can be dropped until something is entered."""
    if series.free_seating and series.state == Series.State.RUNNING:
        is_last = not series.event.series.filter(number__gt=series.number).exists()
        return is_last and not (series.written_totals.exists() or series.lists.exists())
    return series.state in BEFORE_PLAY


def _fit_and(step: Callable[[Series, Official], None], series: Series, by: Official, seen: int | None) -> Fitted:
    """`seen` is what the director knew to have overtaken the seating."""
    with changing(series.event_id):
        series.refresh_from_db()
        if seen is not None and (news := overtaken(series)):
            message = _(
                "Rangliste oder Wünsche haben sich seit dem Setzen geändert. Bitte lesen Sie zuerst den Hinweis."
            )
            check_seen(seen, news.seen, message)
        fitted = fit(series, by) if series.state in BEFORE_PLAY else Fitted([], [], [], [])
        step(series, by)
    return fitted


@done_by(DIRECTOR)
def discard(series: Series, by: Official, *, seen: int | None = None) -> None:
    """Also tables that were published, as long as nothing has been entered."""
    with changing(series.event_id):
        series.refresh_from_db()
        if not can_be_dropped(series):
            raise Conflict(_("Serie %(number)s hat schon begonnen.") % {"number": series.number})
        message = _("Die Plätze wurden inzwischen geändert. Hier sehen Sie, wer wo sitzt.")
        check_seen(seen, seating_seen(series), message)
        if series.state == Series.State.SEATED:
            retract(series, by)
        log_series(series, by, phrase("verworfen") if series.free_seating else phrase("Entwurf verworfen"))
        SeatingSetup.objects.filter(event=series.event_id, plan_starts=series.number).update(plan=[])
        Series.objects.filter(pk=series.pk).delete()
        place_penalties(series.event_id)
