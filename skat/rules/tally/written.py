"""Totals that were written down for a list's seats. They count instead of its games and sums."""

from skat.rules.paper import Totals
from skat.rules.seat_totals import SeatTotal
from skat.rules.tally.scoresheet import Scoresheet
from skat.rules.written import Written


def counting(sheet: Scoresheet, added_up: Totals) -> dict[int, Written]:
    """By seat. A full list that comes to the same figures replaces a total, as it tells more."""
    return {
        seat: written
        for seat, written in sheet.written.items()
        if not (sheet.is_full and written.total == added_up[seat].total and written.lost in (None, added_up[seat].lost))
    }


def with_written(sheet: Scoresheet, added_up: Totals) -> Totals:
    return added_up | {
        seat: SeatTotal(lost=written.lost or 0, house=sheet.house, written=written)
        for seat, written in counting(sheet, added_up).items()
    }
