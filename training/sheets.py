"""A blank list, and what a hand writes on it."""

from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import cv2
import numpy as np
from font_source_sans_pro import SourceSansPro, SourceSansProBold
from PIL import Image, ImageDraw, ImageFont

from skat.photo.cells import STRUCK, Cell
from skat.photo.forms import BASE, NUMBER, Form
from training.hands import Box, Hand
from training.strokes import Points

LINE = 36  # pixels


@dataclass
class Sheet:
    form: Form
    paper: np.ndarray
    xs: np.ndarray  # of the rules, in pixels
    ys: np.ndarray  # from the top of the first line to the bottom of the footer
    strokes: list[Points] = field(default_factory=list)
    says: dict[Cell, str] = field(default_factory=dict)

    @property
    def lines(self) -> int:
        return len(self.ys) - 1 - len(self.form.footer)

    def box(self, cell: Cell) -> Box:
        left, right = self.xs[[cell.column, cell.column + cell.span]] / LINE
        return left, self.ys[cell.row] / LINE, right, self.ys[cell.row + 1] / LINE

    def write(self, hand: Hand, cell: Cell, text: str) -> None:
        self.strokes.append(hand.write(text, self.box(cell)))
        self.says[cell] = text

    def correct(self, hand: Hand, cell: Cell, wrong: str, text: str) -> None:
        """The wrong figure is struck, and the right one squeezed in beside it."""
        left, top, right, bottom = self.box(cell)
        middle = left + (right - left) * len(wrong) / len(wrong + text)
        first = hand.write(wrong, (left, top, middle - 0.1, bottom))
        self.strokes += [first, hand.strike(first), hand.write(text, (middle + 0.1, top, right, bottom))]
        self.says[cell] = STRUCK + text

    def strike_line(self, hand: Hand, row: int) -> None:
        left, top, right, bottom = self.box(Cell(row, BASE, self.form.passed))
        for _ in range(hand.dice.choice([1, 1, 2, 3])):
            one, other = hand.dice.normal((top + bottom) / 2 + hand.down / 2, 0.08, 2)
            self.strokes.append(hand.line((left, one), (right, other), 0.07))
        for cell in (Cell(row, column) for column in range(BASE, self.form.passed + 1)):
            self.says[cell] = STRUCK if self.says.get(cell, "-") != "-" else "-"

    def cross_out(self, hand: Hand, rows: range) -> None:
        """Lines that were not played: with one stroke, one cross or several."""
        top, bottom = self.ys[[rows.start, rows.stop]] / LINE + [0.3, -0.3]
        edges = np.linspace(self.xs[BASE], self.xs[-1], hand.dice.choice([2, 2, 4, 7])) / LINE
        for left, right in pairwise(edges):
            self.strokes.append(hand.line((right - 0.5, top), (left + 0.5, bottom), 0.1))
            if len(edges) > 2 or hand.dice.random() < 0.5:
                self.strokes.append(hand.line((left + 1, top), (right - 1, bottom), 0.1))

    def inked(self, hand: Hand) -> np.ndarray:
        height, width = self.paper.shape
        ink = np.zeros((2 * height, 2 * width), np.uint8)
        for stroke in self.strokes:
            x, y = (stroke * 2 * LINE).astype(int).T
            pressure = hand.dice.uniform(0.85, 1) - 0.1 * (1 + np.sin(x * 0.09 + y * 0.13 + hand.dice.uniform(0, 7)))
            ink[y.clip(0, 2 * height - 1), x.clip(0, 2 * width - 1)] = 255 * pressure
        tip = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (round(hand.pen * 2 * LINE),) * 2)
        small = cv2.resize(cv2.dilate(ink, tip), (width, height), interpolation=cv2.INTER_AREA)
        return cv2.multiply(
            self.paper, 255 - cv2.convertScaleAbs(small, alpha=hand.dice.uniform(0.7, 1.1)), scale=1 / 255
        )


@cache
def _print(text: str, face: int, size: int) -> np.ndarray:
    font = (
        ImageFont.truetype((SourceSansPro, SourceSansProBold)[face], size) if face < 2 else ImageFont.load_default(size)
    )
    picture = Image.new("L", (int(font.getlength(text)) + 2, size), 255)
    ImageDraw.Draw(picture).text((1, size * 0.85), text, 20, font, "ls", stroke_width=face == 3)
    return np.asarray(picture)


def _stamp(paper: np.ndarray, word: np.ndarray, x: float, y: float) -> None:
    place = paper[int(y) : int(y) + word.shape[0], int(x) : int(x) + word.shape[1]]
    np.minimum(place, word[: place.shape[0], : place.shape[1]], out=place)


def blank(form: Form, lines: int, dice: np.random.Generator, first: int = 1, tall: float = 1) -> Sheet:
    """No two printers make the common form quite alike."""
    widths = np.array(form.widths) * dice.uniform(0.94, 1.06, len(form.widths))
    xs = LINE * (2 + np.concatenate([[0], np.cumsum(widths)]))
    heights = [tall] * lines + [dice.uniform(1.05, 1.35)] * (len(form.footer) - 1) + [dice.uniform(1.2, 1.75)]
    ys = LINE * (8 + np.concatenate([[0], np.cumsum(heights)]))
    sheet = Sheet(form, np.full((int(ys[-1]) + 4 * LINE, int(xs[-1]) + 2 * LINE), 255, np.uint8), xs, ys)
    _shade(sheet, dice)
    _rule(sheet, dice)
    _label(sheet, dice, first)
    return sheet


def _shade(sheet: Sheet, dice: np.random.Generator) -> None:
    grey, inset = int(dice.uniform(175, 240)), dice.choice([0, 0, 3])
    for row in range(sheet.lines):
        for column in sheet.form.columns_of(row % sheet.form.seats + 1):
            left, top, right, bottom = (int(each * LINE) for each in sheet.box(Cell(row, column)))
            sheet.paper[top + inset : bottom - inset, left + inset : right - inset] = grey


def _rule(sheet: Sheet, dice: np.random.Generator) -> None:
    form, xs, ys = sheet.form, sheet.xs.astype(int), sheet.ys.astype(int)
    thin, dark = int(dice.integers(1, 4)), int(dice.uniform(10, 90))
    thick, head, foot = thin + int(dice.integers(0, 3)), ys[0] - 5 * LINE, ys[-1] + int(1.5 * LINE)
    for row, y in enumerate([*ys, foot, head]):
        width = thin if row % form.seats and row < sheet.lines else thick
        sheet.paper[y - width // 2 : y + (width + 1) // 2, xs[0] : xs[-1]] = dark
    seats = [form.columns_of(seat).start for seat in range(1, form.seats + 1)]
    for column, x in enumerate(xs):
        is_main = column in (NUMBER, *seats, form.passed, form.passed + 1)
        is_count = column > seats[0] and not is_main
        top, bottom = ys[0] - 2 * LINE if is_count else head, foot if is_main else ys[sheet.lines + is_count]
        width = thick if is_main else thin
        sheet.paper[top:bottom, x - width // 2 : x + (width + 1) // 2] = dark


def _label(sheet: Sheet, dice: np.random.Generator, first: int) -> None:
    form, xs, ys, face = sheet.form, sheet.xs, sheet.ys, int(dice.integers(4))
    size, across = int(dice.uniform(0.52, 0.75) * LINE), dice.uniform(0.3, 0.8)
    for row in range(sheet.lines):
        number = _print(str(first + row), face, size)
        x = xs[0] + (xs[1] - xs[0] - number.shape[1]) * across
        _stamp(sheet.paper, number, x, (ys[row] + ys[row + 1] - size) / 2)
        sheet.says[Cell(row, NUMBER)] = str(first + row)
    headings = "Nr. Grundwert mit ohne Hand Schneider angesagt Schwarz angesagt offen".split()
    for column, heading in (*enumerate(headings), (form.passed, "eingepasst")):
        word = np.rot90(_print(heading, face, 24))
        _stamp(sheet.paper, word, xs[column] + 8, ys[0] - 6 - len(word))
    for seat in range(1, form.seats + 1):
        _stamp(sheet.paper, _print(f"Platz {seat}", face, 28), xs[form.columns_of(seat).start] + 8, ys[0] - 40)
    for row, name in enumerate(("Spielpunkte", "(gewonnen - verloren) x 50", "verlorene der anderen", "Ergebnis")):
        _stamp(sheet.paper, _print(name, face, 30), xs[0] + 6, ys[sheet.lines + row] + 4)
