"""The sums below a list: they help to read its last lines, and may be wrong themselves."""

from collections.abc import Iterator
from math import exp, log

from skat.photo.cells import Cell, StraightSheet
from skat.photo.doubts import about_total, about_unclear_total, possibly
from skat.photo.figures import EMPTY, Figure, read_cells
from skat.photo.reading import Cause
from skat.photo.search import State
from skat.rules.phrases import Phrase

MISCOPIED = 0.002  # how often the game points are not the last running total, for each other figure
DIFFERS = -2.5  # how much less likely than the best reading the right total may be before it is asked about
PLAIN = log(0.95)  # no other figure bears out a wrong total, so it has to be plain


class Footer:
    """Many tables leave it to the desk, so an empty one is no mistake."""

    def __init__(self, sheet: StraightSheet, seats: int) -> None:
        self.points, self.totals = _row(sheet, "points", seats, 1), _row(sheet, "total", seats, 3)

    def fits(self, state: State) -> float:
        cells = ((cell, state.totals[seat - 1]) for seat, cell in self.points.items())
        return sum(log(exp(cell.says_any(points, EMPTY)) + MISCOPIED) for cell, points in cells)

    def written(self, due: dict[int, int], right: dict[int, int]) -> dict[int, int]:
        """The totals that can be read. `due` follows from the writer's running totals, `right` from the rules."""
        found = {}
        for seat, cell in self.totals.items():
            fitting = [total for total in (due[seat], right[seat]) if self._agrees(seat, total)]
            if fitting or (isinstance(cell.best, int) and cell.says(cell.best) > PLAIN):
                found[seat] = max(fitting or cell.numbers, key=cell.says)
        return found

    def doubts(self, due: dict[int, int], right: dict[int, int]) -> Iterator[tuple[Cause, Phrase]]:
        """A mistake in a line is not told again for the total that follows from it."""
        written = self.written(due, right)
        for seat, cell in self.totals.items():
            if seat in written and written[seat] not in (due[seat], right[seat]):
                yield Cause.MISTAKE, about_total(seat, written[seat], due[seat])
            elif seat not in written and isinstance(cell.best, int):
                yield Cause.UNCLEAR, possibly(about_total(seat, cell.best, due[seat]))
            elif seat not in written and cell.best != EMPTY:
                yield Cause.UNCLEAR, about_unclear_total(seat, right[seat])

    def _agrees(self, seat: int, total: int) -> bool:
        cell = self.totals[seat]
        return cell.says(total) - cell.says(cell.best) > DIFFERS


def _row(sheet: StraightSheet, name: str, seats: int, span: int) -> dict[int, Figure]:
    """Empty if the form or the photo lacks that row."""
    if name not in sheet.form.footer[: sheet.rows - sheet.lines]:
        return {}
    row = sheet.lines + sheet.form.footer.index(name)
    cells = [Cell(row, sheet.form.columns_of(seat).start, span) for seat in range(1, seats + 1)]
    return dict(enumerate(read_cells(sheet, cells), 1))
