"""A series in which players sit as they like. Whoever plays has a seat in it, at no table."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, QuerySet

from tournaments.core.results import renew_unseated
from tournaments.models import Entry, Seat, Series, WrittenTotal


def without_total(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    standing = WrittenTotal.objects.filter(series=OuterRef("series"), entry=OuterRef("entry"), withdrawn=False)
    return seats.filter(~Exists(standing))


def awaited(series: Series) -> QuerySet[Seat]:
    """Those at no table whose total has not come in."""
    return without_total(series.seats.filter(game_list=None))


def seat_freely(series: Series, entry_ids: Iterable[int]) -> None:
    """For a caller that holds the lock."""
    new = set(entry_ids).difference(series.seats.values_list("entry", flat=True))
    Seat.objects.bulk_create(Seat(series=series, entry_id=pk) for pk in sorted(new))
    renew_unseated(series.event_id, series.seats.filter(result=None))


def join_running_series(event_id: int, arrived: list[Entry]) -> None:
    """Nobody has to find a latecomer a table. If he only watches, the desk says so when his total is missed."""
    for series in Series.objects.filter(event=event_id, state=Series.State.RUNNING, free_seating=True):
        seat_freely(series, (entry.pk for entry in arrived))
