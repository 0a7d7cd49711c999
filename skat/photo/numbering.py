"""The printed numbers of the lines say which rules belong to the list, and at which game a sheet begins."""

from collections import Counter
from dataclasses import replace

import numpy as np

from skat.photo.cells import Cell, Grid, StraightSheet
from skat.photo.figures import read_cells
from skat.photo.forms import COMMON_LINES, NUMBER


def numbered_sheet(photo: np.ndarray, grid: Grid) -> tuple[StraightSheet, int]:
    """The sheet without rows of the head or the footer that look like lines, and its first number.

    Where the print is too small to read, the rules alone count, and the list begins at 1.
    """
    sheet = StraightSheet(photo, grid)
    numbers = [cell.best for cell in read_cells(sheet, [Cell(row, NUMBER) for row in range(grid.lines)])]
    firsts = [number - row if isinstance(number, int) else None for row, number in enumerate(numbers)]
    first, votes = next(iter(Counter(each for each in firsts if each is not None).most_common(1)), (1, 0))
    if votes < grid.lines / 3:
        return sheet, 1
    above, end = max(1 - first, 0), max(COMMON_LINES + 1 - first, 0)
    is_footer = first <= 1 and grid.lines > end and first not in firsts[end:]
    if above or is_footer:
        lines = (end if is_footer else grid.lines) - above
        sheet = StraightSheet(photo, replace(grid, ys=grid.ys[above:], lines=lines))
    return sheet, first + above
