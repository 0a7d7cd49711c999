"""The one ranking that serves page, projector, seating, print, export and API."""

import threading
import time
from bisect import insort
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar, cast

from django.db import connection

from tournaments.core.sql import query
from tournaments.models import Entry, Event, Series
from tournaments.models.event import MAX_SERIES
from tournaments.results.standings import Scope, standings
from tournaments.results.standings import Standing as Standing
from tournaments.results.ties import Tier, by_merit, merit

Made = TypeVar("Made")
POLL_SECONDS = 0.8
MAX_KEPT = 400
_ALL_FIELDS = attrgetter(*Standing.__match_args__)


@dataclass(frozen=True)
class Unranked:
    """Who stands at the end, by the status of his entry."""

    always: frozenset[str]
    without_a_series: frozenset[str]  # his 0 is no result

    def __contains__(self, row: Standing) -> bool:
        return row.status in self.always or (not row.series and row.status in self.without_a_series)


@dataclass(frozen=True, eq=False)
class Ranking:
    """Shared between requests: read it, never change it."""

    event_id: int
    version: int
    series: list[int]  # the numbers of the series that have begun
    rows: list[Standing]
    counted: dict[int, int]  # the number of each series that counts, by its id
    unranked: Unranked
    _kept: dict[Hashable, Any] = field(default_factory=dict)

    def keep(self, name: Hashable, make: Callable[[], Made]) -> Made:
        """What is made from a ranking lasts as long as it does: a hall's phones all ask for the same few pages."""
        if name not in self._kept:
            if len(self._kept) >= MAX_KEPT:
                return make()
            self._kept[name] = make()
        return cast(Made, self._kept[name])


class _Latest:
    """Requests that come together wait for one ranking, and the next one starts from it."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.lock = scope, threading.Lock()
        self.ranking: Ranking | None = None
        self.is_committed = False

    def current(self) -> Ranking:
        with self.lock:
            # The version is read first, so what is kept under it is never older than it.
            (version, setup_version), known = _versions(self.scope.event_id), self.ranking
            if known and known.version == version and (self.is_committed or connection.in_atomic_block):
                return known
            # A transaction may change more after it has read the ranking, or be rolled back.
            follows = known and self.is_committed and setup_version <= known.version < version
            updated = _after_games(self.scope, known, version) if known and follows else None
            self.ranking, self.is_committed = updated or _build(self.scope, version), not connection.in_atomic_block
            return self.ranking


_latest = lru_cache(maxsize=16)(_Latest)


def ranking(event: Event, only_series: Collection[int] = ()) -> Ranking:
    """Always current."""
    return _latest(Scope(event.pk, frozenset(only_series), date.today())).current()


def ranking_by_key(key: str) -> Ranking:
    [(event_id,)] = query('SELECT id FROM tournaments_event WHERE "key" = %s', key)
    return ranking(Event(pk=event_id))


_polled: dict[str, tuple[float, Ranking]] = {}


def polled_ranking(key: str, version: int) -> Ranking:
    """For polls alone: while games pour in, thousands of phones share one ranking for under a second."""
    now = time.monotonic()
    read_at, shared = _polled.get(key, (0.0, None))
    if shared is None or (shared.version != version and now - read_at >= POLL_SECONDS):
        shared = ranking_by_key(key)
        if len(_polled) > 32:
            _polled.clear()
        _polled[key] = now, shared
    return shared


def _tier(unranked: Unranked) -> Tier:
    """Who went on after a cut stands above who did not, whatever the totals."""
    return lambda row: (row in unranked, -(row.cut_after or MAX_SERIES + 1))


def _versions(event_id: int) -> tuple[int, ...]:
    if found := query("SELECT version, setup_version FROM tournaments_event WHERE id = %s", event_id):
        return found[0]
    raise Event.DoesNotExist


def _build(scope: Scope, version: int) -> Ranking:
    published = Series.objects.filter(event=scope.event_id).exclude(state=Series.State.DRAFT)
    series = [each for each in published if each.number in (scope.only_series or [each.number])]
    counted = {each.pk: each.number for each in series}
    unranked = _unranked(scope.event_id, list(published))
    rows = by_merit(standings(scope, counted).values(), _tier(unranked))
    begun = [each.number for each in series if each.state != Series.State.SEATED]
    return Ranking(scope.event_id, version, begun, _numbered(rows, unranked), counted, unranked)


def _unranked(event_id: int, published: list[Series]) -> Unranked:
    """One who has not had a seat yet keeps his rank for as long as he may still get one."""
    rank_leavers, planned = Event.objects.values_list("rank_leavers", "planned_series").get(pk=event_id)
    is_over = len(published) >= planned and all(each.state == Series.State.CLOSED for each in published)
    always = frozenset([Entry.Status.EXCLUDED.value, *([] if rank_leavers else [Entry.Status.WITHDRAWN.value])])
    return Unranked(always, frozenset(each for each in Entry.Status.values if is_over or each != Entry.Status.PLAYING))


def _after_games(scope: Scope, known: Ranking, version: int) -> Ranking:
    """Only figures have changed since, so just the players with newer results are read again."""
    newer = "SELECT entry_id FROM tournaments_result WHERE event_id = %s AND version > %s"
    moved = {entry for (entry,) in query(newer, scope.event_id, known.version)}
    rows, tier = [row for row in known.rows if row.entry_id not in moved], _tier(known.unranked)
    for row in standings(scope, known.counted, moved).values():
        insort(rows, row, key=lambda each: (*tier(each), *merit(each)))
    if any(row.won is None or row.by_lot for row in rows):
        rows = by_merit(rows, tier)
    return replace(known, version=version, rows=_numbered(rows, known.unranked), _kept={})


def _numbered(rows: list[Standing], unranked: Unranked) -> list[Standing]:
    """A row that has a rank belongs to an earlier ranking too, so it is copied if it moves."""
    for rank, row in enumerate(rows, 1):
        if row.rank != rank and row not in unranked:
            if row.rank:
                rows[rank - 1] = row = Standing(*_ALL_FIELDS(row))
            row.rank = rank
    return rows
