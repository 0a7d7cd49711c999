"""The one ranking that serves page, projector, seating, print, export and API."""

import threading
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from django.db.models import Q

from tournaments.models import Entry, Event, GameList, Penalty, Seat, Series
from tournaments.models.event import MAX_SERIES
from tournaments.models.player import shown_name

POLL_SECONDS = 0.8


@dataclass(slots=True)
class Standing:
    entry_id: int
    player_id: int
    start_number: int
    name: str  # as the public may see it
    club: str
    status: str
    lot: int
    cut_after: int | None
    rank: int | None = None
    total: int = 0
    won: int = 0
    lost: int = 0
    penalty: int = 0
    series: dict[int, int] = field(default_factory=dict)  # each series' result, less its penalty points
    provisional: bool = False


@dataclass(frozen=True, eq=False)
class Ranking:
    """Shared between requests: read it, never change it."""

    event_id: int
    version: int
    series: list[int]  # the numbers of the series that have begun
    rows: list[Standing]


def ranking(event: Event, only_series: Collection[int] = ()) -> Ranking:
    """Always current. The version is read first, so what is kept under it is never older than it."""
    version = Event.objects.values_list("version", flat=True).get(pk=event.pk)
    return _build(event.pk, version, frozenset(only_series), date.today())


_polled: dict[str, tuple[float, Ranking]] = {}
_polling = threading.Lock()


def polled_ranking(key: str, version: int) -> Ranking:
    """For polls alone: while games pour in, thousands of phones share one ranking for under a second."""
    with _polling:
        built_at, shared = _polled.get(key, (0.0, None))
        if shared is None or (shared.version != version and time.monotonic() - built_at >= POLL_SECONDS):
            built_at, shared = time.monotonic(), ranking(Event.objects.get(key=key))
            if len(_polled) > 32:
                _polled.clear()
            _polled[key] = built_at, shared
    return shared


@lru_cache(maxsize=8)
def _build(event_id: int, version: int, only_series: frozenset[int], today: date) -> Ranking:
    begun = Series.objects.filter(event=event_id).exclude(state=Series.State.DRAFT)
    series = {
        pk: (n, state) for pk, n, state in begun.values_list("pk", "number", "state") if n in (only_series or [n])
    }
    rows = _standings(event_id, today)
    _add_seats(rows, {pk: number for pk, (number, _) in series.items()})
    _add_penalties(rows, event_id, only_series)
    rank_leavers = Event.objects.values_list("rank_leavers", flat=True).get(pk=event_id)
    numbers = [number for number, state in series.values() if state != Series.State.SEATED]
    return Ranking(event_id, version, numbers, _ranked(list(rows.values()), rank_leavers))


def _standings(event_id: int, today: date) -> dict[int, Standing]:
    entries = Entry.objects.filter(event=event_id).values_list(
        "pk",
        "player",
        "start_number",
        "status",
        "lot",
        "cut_after",
        "player__home_club",
        "player__first_name",
        "player__last_name",
        "player__first_name_only",
        "player__birth_date",
    )
    return {
        pk: Standing(pk, player, number, shown_name(first, last, first_only, born, today), club, status, lot, cut)
        for pk, player, number, status, lot, cut, club, first, last, first_only, born in entries
    }


def _add_seats(rows: dict[int, Standing], numbers: dict[int, int]) -> None:
    seats = Seat.objects.filter(series__in=numbers)
    for entry, series, total, won, lost in seats.values_list("entry", "series", "total", "won", "lost"):
        if row := rows.get(entry):  # he may have entered since the entries were read
            row.total += total
            row.won += won
            row.lost += lost
            row.series[numbers[series]] = total
    unsettled = GameList.objects.filter(Q(open_lines__gt=0) | Q(disputes__gt=0), series__in=numbers)
    for entry in Seat.objects.filter(game_list__in=unsettled).values_list("entry", flat=True):
        if row := rows.get(entry):
            row.provisional = True


def _add_penalties(rows: dict[int, Standing], event_id: int, only_series: frozenset[int]) -> None:
    penalties = Penalty.objects.filter(entry__event=event_id, revoked=False, points__gt=0)
    for entry, number, points in penalties.values_list("entry", "series_number", "points"):
        if (row := rows.get(entry)) and number in (only_series or [number]):
            row.penalty += points
            row.total -= points
            if number in row.series:
                row.series[number] -= points


def merit(row: Standing) -> tuple[int, ...]:
    """Best first: the total, then more games won, then fewer lost, then the lot."""
    return -row.total, -row.won, row.lost, row.lot, row.start_number


def _ranked(rows: list[Standing], rank_leavers: bool) -> list[Standing]:
    unranked = {Entry.Status.EXCLUDED.value} | (set() if rank_leavers else {Entry.Status.WITHDRAWN.value})
    rows.sort(key=merit)
    # Who went on after a cut stands above who did not, whatever the totals.
    rows.sort(key=lambda row: (row.status in unranked, -(row.cut_after or MAX_SERIES + 1)))
    for rank, row in enumerate(rows, 1):
        row.rank = None if row.status in unranked else rank
    return rows
