"""Who stands above whom: the total, then more games won, then fewer lost, then the lot."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from tournaments.results.standings import Standing

Tier = Callable[[Standing], tuple[int, ...]]


def merit(row: Standing) -> tuple[int, ...]:
    """Best first. It is the whole order only among those whose games are known."""
    return -row.total, -(row.won or 0), row.lost or 0, row.lot, row.start_number


def by_merit(rows: Iterable[Standing], tier: Tier = lambda row: ()) -> list[Standing]:
    """`tier` comes before the total. A row whose `by_lot` changes is copied, as an earlier ranking may hold it."""
    ordered = sorted(rows, key=lambda row: (*tier(row), *merit(row)))
    if not any(row.won is None or row.by_lot for row in ordered):
        return ordered
    tied = groupby(ordered, key=lambda row: (*tier(row), row.total))
    return [row for _key, group in tied for row in _drawn(list(group))]


def _drawn(tied: list[Standing]) -> list[Standing]:
    """The lot places those whose games are unknown. The others take the remaining places in their own order."""
    by_lot = len(tied) > 1 and any(row.won is None for row in tied)
    known = (row for row in tied if row.won is not None)
    placed = [row if row.won is None else next(known) for row in sorted(tied, key=attrgetter("lot", "start_number"))]
    return [row if row.by_lot == by_lot else replace(row, by_lot=by_lot, encoded=b"") for row in placed]
