"""What each cell may say, and how likely that is. All likelihoods here are logarithms."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import exp, log
from pathlib import Path
from re import fullmatch

import cv2
import numpy as np

from skat.photo.cells import SIGNS, STRUCK, Cell, StraightSheet, side_by_side

EMPTY, TICK, SCRAWL = "", "x", "?"  # a dash is as good as nothing
Says = int | str
MODEL = Path(__file__).with_name("cells.onnx")
MODESTY = 0.8  # the model is surer than it should be of hands that it has not learnt from
NEAR, FAR = -8.0, -12.0  # the least for a figure that is one digit off the likeliest, and for anything else
CLEAR = 0.8
KEPT, FAINT = 12, 1e-4


class Figure:
    def __init__(self, chances: dict[Says, float]) -> None:
        whole = sum(chance**MODESTY for chance in chances.values())
        ranked = sorted(chances.items(), key=lambda item: -item[1])
        self.read = {says: log(chance**MODESTY / whole) for says, chance in ranked}
        self.best = ranked[0][0]
        self.is_clear = self.read[self.best] > log(CLEAR)
        self.numbers = [says for says in self.read if isinstance(says, int)]
        self._known: dict[Says, float] = {}

    def says(self, what: Says) -> float:
        if what not in self._known:
            is_near = isinstance(what, int) and _one_digit_apart(str(what), str(self.best))
            self._known[what] = max(self.read.get(what, FAR), NEAR if is_near else FAR)
        return self._known[what]

    def says_any(self, *these: Says) -> float:
        return log(sum(exp(self.says(each)) for each in these))

    def says_other_than(self, *these: Says) -> float:
        return log(sum(exp(each) for says, each in self.read.items() if says not in these) + exp(NEAR))


def _one_digit_apart(one: str, other: str) -> bool:
    if len(one) == len(other):
        return sum(a != b for a, b in zip(one, other, strict=True)) == 1
    short, long = sorted((one, other), key=len)
    return bool(short) and any(long[:place] + long[place + 1 :] == short for place in range(len(long)))


@cache
def _model() -> cv2.dnn.Net:
    return cv2.dnn.readNetFromONNX(np.fromfile(MODEL, np.uint8))


def read_cells(sheet: StraightSheet, cells: Sequence[Cell]) -> list[Figure]:
    strip, frames = side_by_side([sheet.cut(cell) for cell in cells])
    _model().setInput(strip[None, None].astype(np.float32) / 255)
    logits = _model().forward()
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    signs: list[dict[str, float]] = [{} for _ in chances]
    for frame, sign in np.argwhere(chances > FAINT).tolist():
        signs[frame][SIGNS[sign]] = float(chances[frame, sign])
    return [_figure(signs[each]) for each in frames]


def _figure(frames: list[dict[str, float]]) -> Figure:
    """A sign lasts for some frames, and a space parts it from the same sign again."""
    texts = {(" ", ""): 1.0}  # by the last frame's sign and the text so far
    for before, signs in zip([None, *frames], frames, strict=False):
        if len(signs) == 1 and before and signs.keys() == before.keys():
            continue
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (last, text), chance in texts.items():
            for sign, each in signs.items():
                longer[sign, text if sign in (" ", last) else text + sign] += chance * each
        texts = (
            longer if len(longer) <= 2 * KEPT else dict(sorted(longer.items(), key=lambda item: -item[1])[: 2 * KEPT])
        )
    chances: dict[Says, float] = defaultdict(float)
    for (_last, text), chance in texts.items():
        chances[_meaning(text)] += chance
    return Figure(chances)


@cache
def _meaning(text: str) -> Says:
    """Beside a struck figure stands the one that counts. A plus sign looks like a tick."""
    kept = text.strip(STRUCK) if text.strip(STRUCK + "-") else text
    if number := fullmatch("(?:x|(-)+)?([0-9]+)-?", kept):
        return -int(number[2]) if number[1] else int(number[2])
    if STRUCK in kept:
        return STRUCK
    return SCRAWL if kept.strip("-x") else TICK if TICK in kept else EMPTY
