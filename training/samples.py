"""Cells to learn from. Their figures are random, so that the model knows nothing of Skat and cannot guess.

python -m training.samples FOLDER
"""

import pickle
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import cv2
import numpy as np

from skat.photo.cells import Cell, Grid, StraightSheet
from skat.photo.forms import BASE, Form, common_form
from training.camera import photograph
from training.hands import Hand, read_glyphs
from training.sheets import LINE, Sheet, blank
from training.strokes import Glyphs

LINES = 44
SHEETS, AT_ONCE = {"training": 1700, "tuning": 50}, 25
TIDY = 1200  # the sheets after these are in large and messy hands


def any_hand(dice: np.random.Generator, sources: dict[str, Glyphs], is_messy: bool) -> Hand:
    fonts = [name for name in sources if name != "mnist"]
    digits = [None, sources["mnist"], sources[dice.choice(fonts)]][dice.choice(3, p=[0.36, 0.26, 0.38])]
    hand = Hand.made_up(dice, digits, wild=dice.uniform(1, 1.7))
    if not is_messy:
        return hand
    size, pen, unrest, gap, messy = dice.uniform((0.6, 0.06, 0.8, 0.02, 0), (1.02, 0.13, 2.2, 0.35, 0.9))
    return replace(hand, size=size, pen=pen, unrest=unrest, gap=gap, messy=messy)


def _figure(dice: np.random.Generator, most: int) -> str:
    """Ones are frequent on a list, and two of them are easily taken for a 4 or a tick."""
    digits = dice.choice(list("01123456789"), min(most, dice.choice([1, 2, 2, 3, 3, 3, 4])))
    return "".join(digits)


def _text(dice: np.random.Generator, width: float) -> str:
    if width < 1.6:
        return str(dice.choice(["x", "-", _figure(dice, 1), _figure(dice, 2)], p=[0.25, 0.05, 0.5, 0.2]))
    if dice.random() < 0.1:
        return "-"
    sign = dice.choice(["", "-", "x"], p=[0.75, 0.22, 0.03] if width > 2.8 else [0.93, 0.06, 0.01])
    return str(sign) + _figure(dice, 4 if width > 2.8 else 3 - len(sign))


def _fill(sheet: Sheet, hand: Hand, cells: list[Cell], crossed: range) -> None:
    dice, density = hand.dice, hand.dice.uniform(0.3, 0.9)
    for cell in cells:
        left, _top, right, _bottom = sheet.box(cell)
        if cell.column < BASE or cell.row in crossed or dice.random() > density * (0.55 if right - left < 1.6 else 1):
            continue
        if right - left > 1.9 and dice.random() < 0.06:
            most = 3 if right - left > 2.8 else 2
            sheet.correct(hand, cell, _figure(dice, most), _figure(dice, most))
        else:
            sheet.write(hand, cell, _text(dice, right - left))
    for row in range(crossed.start):
        if dice.random() < 0.04:
            sheet.strike_line(hand, row)
    if len(crossed) > 2:
        sheet.cross_out(hand, crossed)


def samples_of(dice: np.random.Generator, hand: Hand) -> Iterator[tuple[np.ndarray, str]]:
    """Of one sheet. The rules are not found exactly, so they are misplaced here too."""
    widths = np.array(common_form(dice.choice([3, 4, 4, 5])).widths)
    form = Form(tuple(widths * dice.uniform(0.8, 1.15, len(widths)) * 44 / widths.sum()))
    sheet = blank(form, LINES, dice, int(dice.integers(1, 55)), tall=dice.choice([1, 1, 1, dice.uniform(1, 1.7)]))
    cells = [Cell(row, column) for row in range(LINES) for column in range(form.passed + 1)]
    seats = [form.columns_of(seat).start for seat in range(1, form.seats + 1)]
    cells += [Cell(LINES + row, column, 3) for row in (1, 2, 3) for column in seats]
    _fill(sheet, hand, cells, range(LINES - dice.choice([0, 0, 5, 8]), LINES))
    pixels = float(np.exp(dice.uniform(np.log(9), np.log(30))))  # for a line
    photo = photograph(sheet.inked(hand), dice, int(len(sheet.paper) * 1.1 * pixels / LINE), slant=0.4)
    xs, ys = (rules + dice.normal(0, dice.uniform(0.01, 0.06) * LINE, len(rules)) for rules in (sheet.xs, sheet.ys))
    straight = StraightSheet(photo.grey, Grid(form, xs, ys, LINES, photo.moved))
    for cell in cells:
        text = sheet.says.get(cell, "")
        if dice.random() < (0.25 if not text or cell.column < BASE else 1):
            yield straight.cut(cell).copy(), text


def _write_some(folder: Path, use: str, first: int) -> None:
    cv2.setNumThreads(1)
    dice, sources = np.random.default_rng([first, use == "training"]), read_glyphs(folder, use)
    hands = (any_hand(dice, sources, first >= TIDY) for _ in range(AT_ONCE))
    samples = [sample for hand in hands for sample in samples_of(dice, hand)]
    (folder / f"{use}-{first:04}.cells").write_bytes(pickle.dumps(samples))


if __name__ == "__main__":
    with Pool() as pool:
        for use, sheets in SHEETS.items():
            pool.map(partial(_write_some, Path(sys.argv[1]), use), range(0, sheets, AT_ONCE), chunksize=1)
