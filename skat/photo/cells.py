"""The sheet straightened along its rules, and its cells cut out as the model takes them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from skat.photo.forms import Form
from skat.photo.reading import Band

STRUCK = "#"
SIGNS = " 0123456789-x" + STRUCK  # the model's classes. The first parts two signs, and x is any tick
LINE, WIDTH = 20, 880  # pixels, as the model sees a line and the whole list
ABOVE, BESIDE = 6, 6  # handwriting goes over the rules
STRIDE, FRAME = 4, 2  # the model steps along by the first, and answers for each strip as wide as the second
HEAD, BORDER = 7 * LINE, LINE  # the head has the names
TALLEST = 1.4  # lines. So much of a row fits into what the model sees
SHOWN = 1.5  # people get a larger picture


class Cell(NamedTuple):
    row: int  # the footer's follow the lines
    column: int
    span: int = 1


@dataclass
class Grid:
    """Where the rules are on a flat sheet, and how that lies on the photo."""

    form: Form
    xs: np.ndarray
    ys: np.ndarray  # from the top of the first line down to the last of the footer that was found
    lines: int
    on_photo: Callable[[np.ndarray], np.ndarray]


class StraightSheet:
    """Every line has the same height on it."""

    def __init__(self, photo: np.ndarray, grid: Grid) -> None:
        self.form, self.lines, self.rows = grid.form, grid.lines, len(grid.ys) - 1
        self.heights = np.diff(grid.ys) * grid.lines / (grid.ys[grid.lines] - grid.ys[0])  # in lines
        shares = (grid.xs - grid.xs[0]) / (grid.xs[-1] - grid.xs[0])
        self.xs = BORDER + np.round(shares * WIDTH / STRIDE).astype(int) * STRIDE
        ys = HEAD + LINE * np.arange(self.rows + 1)
        x, y = _between(self.xs, grid.xs, WIDTH + 2 * BORDER), _between(ys, grid.ys, ys[-1] + BORDER)
        source = grid.on_photo(np.dstack(np.meshgrid(x, y)))
        self.picture = cv2.remap(photo, source[..., 0], source[..., 1], cv2.INTER_CUBIC, borderValue=[255])

    @cached_property
    def ink(self) -> np.ndarray:
        small = cv2.resize(self.picture, None, fx=1 / SHOWN, fy=1 / SHOWN, interpolation=cv2.INTER_AREA)
        ink = ink_of(small, LINE // 2 + 1)
        darkest = max(float(np.percentile(ink[HEAD::3, ::3], 98)), 10)
        return cv2.convertScaleAbs(ink, alpha=160 / darkest)

    def cut(self, cell: Cell) -> np.ndarray:
        top, left, right = HEAD + LINE * cell.row, self.xs[cell.column], self.xs[cell.column + cell.span]
        cut = self.ink[top - ABOVE : top + LINE + ABOVE, left - BESIDE : right + BESIDE]
        if cell.row < self.lines:
            return cut
        # The footer's rows are taller than lines, and their figures were squashed with them.
        tall = cv2.resize(cut, None, fx=1, fy=float(np.clip(self.heights[cell.row], 1, TALLEST)))
        return tall[(len(tall) - len(cut)) // 2 :][: len(cut)]

    def band(self, first: float, end: float) -> Band:
        """Of these rows. Those above the first hold the headings."""
        return int((HEAD + LINE * first) * SHOWN), int((HEAD + LINE * end) * SHOWN)


def _between(straight: np.ndarray, flat: np.ndarray, size: int) -> np.ndarray:
    """For each pixel of the larger picture, its place on the flat sheet."""
    pixels = (np.arange(int(size * SHOWN)) + 0.5) / SHOWN
    beyond = (pixels - pixels.clip(straight[0], straight[-1])) * (flat[-1] - flat[0]) / (straight[-1] - straight[0])
    return np.asarray(np.interp(pixels, straight, flat) + beyond, np.float32)


def ink_of(grey: np.ndarray, reach: int) -> np.ndarray:
    """How much darker each pixel is than the paper around it, so that shadows and shaded cells count for nothing."""
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return cv2.divide(cv2.subtract(paper, grey), cv2.max(paper, np.ones_like(paper)), scale=255)


def side_by_side(cuts: Sequence[np.ndarray]) -> tuple[np.ndarray, list[slice]]:
    """One strip, and each cell's frames in it. A bright gap shows the model where a cell ends."""
    gap = np.full((LINE + 2 * ABOVE, STRIDE), 255, np.uint8)
    ends = np.cumsum([(cut.shape[1] + STRIDE) // FRAME for cut in cuts])
    frames = [slice(end - cut.shape[1] // FRAME, end) for cut, end in zip(cuts, ends, strict=True)]
    return np.hstack([*(part for cut in cuts for part in (gap, cut)), gap]), frames
