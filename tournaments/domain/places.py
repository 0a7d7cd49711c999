"""Where players sit next."""

from collections.abc import Collection
from typing import NamedTuple

from tournaments.models import Seat, Series


class Place(NamedTuple):
    series: int
    table: int
    seat: int


def next_places(event_id: int, entry_ids: Collection[int]) -> dict[int, Place]:
    """Each player's place in the latest series that is published and not closed."""
    seats = Seat.objects.filter(
        entry__in=entry_ids, series__event=event_id, series__state__in=[Series.State.SEATED, Series.State.RUNNING]
    )
    rows = seats.order_by("series__number").values_list("entry", "series__number", "game_list__table", "number")
    return {entry: Place(series, table, seat) for entry, series, table, seat in rows}
