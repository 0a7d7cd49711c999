"""Where players sit next."""

from collections.abc import Collection
from typing import NamedTuple

from tournaments.core.sql import listed, query
from tournaments.models import Series

PLACES = """
    SELECT s.entry_id, r.number, l."table", s.number
    FROM tournaments_series r JOIN tournaments_seat s ON s.series_id = r.id
    JOIN tournaments_gamelist l ON l.id = s.game_list_id
    WHERE r.event_id = %s AND r.state IN (%s, %s) AND s.entry_id IN ({entries}) ORDER BY r.number"""


class Place(NamedTuple):
    series: int
    table: int
    seat: int


def next_places(event_id: int, entry_ids: Collection[int]) -> dict[int, Place]:
    """Each player's place in the latest series that is published and not closed."""
    rows = query(PLACES.format(entries=listed(entry_ids)), event_id, Series.State.SEATED, Series.State.RUNNING)
    return {entry: Place(series, table, seat) for entry, series, table, seat in rows}
