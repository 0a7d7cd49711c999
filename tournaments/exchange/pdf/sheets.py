"""Any sheet as a paged table. Drawn row by row, as ReportLab's own tables slow down with thousands of rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import zip_longest

from django.utils.formats import date_format, number_format

from tournaments.exchange.pdf.paper import LONG_SIDE, MARGIN, SHORT_SIDE, Paper, Type
from tournaments.exchange.sheet import Cell, Sheet

PADDING = 1.5
WIDEST_COLUMN = 70.0
ROOM_TO_SIGN, HEIGHT_TO_SIGN = 50.0, 10.0
SHORT_HEADING = 8  # letters that stay on one line
MAX_LINES = 25  # of one cell, so that a row always fits a page
LARGEST = 11.0
LAYOUTS = ((LARGEST, False), (10.0, False), (9.0, False), (10.0, True), (9.0, True), (8.0, True))  # size, landscape
REPEATED_COLUMNS = 2  # place and name


@dataclass(frozen=True)
class Column:
    index: int
    width: float
    figures: bool
    to_sign: bool


def to_pdf(sheet: Sheet) -> bytes:
    rows = [[_text(cell) for cell in row] for row in sheet.rows]
    footer = [_text(cell) for cell in sheet.footer]
    size, landscape, columns = _layout(_measure(sheet, rows))
    paper = Paper(sheet.title, landscape=landscape)
    for part in _parts(columns, paper.width - 2 * MARGIN):
        table = _Table(paper, sheet, _stretched(part, paper.width - 2 * MARGIN), size)
        for number, row in enumerate(rows):
            table.add(row, shaded=number % 2 == 1)
        if footer:
            table.add(footer, bold=True)
        for note in sheet.notes:
            table.add_note(note)
        paper.turn()
    return paper.pdf()


def _text(cell: Cell) -> str:
    if isinstance(cell, date):
        return date_format(cell, "SHORT_DATE_FORMAT")
    if isinstance(cell, Decimal):
        return number_format(cell)
    return "" if cell is None else str(cell)


def _measure(sheet: Sheet, rows: Sequence[Sequence[str]]) -> list[Column]:
    """Widths in the largest type. A heading may wrap; an empty last column is one to sign in."""
    columns, plain, bold = [], Type(LARGEST), Type(LARGEST, bold=True)
    for index, heading in enumerate(sheet.columns):
        cells = [row[index] for row in sheet.rows if index < len(row)]
        texts = {row[index] for row in rows if index < len(row)}
        strong = [heading[:SHORT_HEADING], *heading.split(), *map(_text, sheet.footer[index : index + 1])]
        width = min(WIDEST_COLUMN, max([*map(plain.width, texts), *map(bold.width, strong)]))
        if to_sign := index == len(sheet.columns) - 1 and all(cell in ("", None) for cell in cells):
            width = max(width, ROOM_TO_SIGN)
        columns.append(Column(index, width, any(isinstance(cell, int | Decimal) for cell in cells), to_sign))
    return columns


def _layout(measured: list[Column]) -> tuple[float, bool, list[Column]]:
    for size, landscape in LAYOUTS:
        columns = [replace(each, width=each.width * size / LARGEST + 2 * PADDING + 0.1) for each in measured]
        if _width(columns) <= (LONG_SIDE if landscape else SHORT_SIDE) - 2 * MARGIN:
            break
    return size, landscape, columns


def _width(columns: list[Column]) -> float:
    return sum(column.width for column in columns)


def _parts(columns: list[Column], room: float) -> Iterator[list[Column]]:
    """What is too wide even for the smallest type goes on on further pages."""
    part: list[Column] = []
    for column in columns:
        if _width([*part, column]) > room:
            yield part
            part = columns[:REPEATED_COLUMNS]
        part.append(column)
    yield part


def _stretched(columns: list[Column], room: float) -> list[Column]:
    return [replace(column, width=column.width * room / _width(columns)) for column in columns]


class _Table:
    def __init__(self, paper: Paper, sheet: Sheet, columns: list[Column], size: float) -> None:
        self.paper, self.sheet, self.columns, self.size = paper, sheet, columns, size
        self._begin_page()

    def _begin_page(self) -> None:
        self.y = self.paper.heading(self.sheet.subtitle, self.sheet.crest)
        self.add(self.sheet.columns, bold=True)

    def add(self, row: Sequence[str], *, bold: bool = False, shaded: bool = False) -> None:
        type_ = Type(self.size, bold)
        cells = [
            type_.wrap(row[column.index], column.width - 2 * PADDING)[:MAX_LINES] if column.index < len(row) else []
            for column in self.columns
        ]
        lines = list(zip_longest(*cells, fillvalue=""))
        text_height = len(lines) * type_.leading
        height = max(text_height + PADDING, HEIGHT_TO_SIGN if self.columns[-1].to_sign and not bold else 0)
        if self.y + height > self.paper.height - MARGIN - 2:
            self.paper.turn()
            self._begin_page()
        if shaded:
            self.paper.shade(MARGIN, self.y, _width(self.columns), height)
        for y in (self.y, self.y + height) if bold else ():
            self.paper.rule(MARGIN, y, self.paper.width - MARGIN, y, 0.8)
        for number, line in enumerate(lines):
            self._write(line, self.y + (height - text_height) / 2 + (number + 0.77) * type_.leading, type_)
        self.y += height

    def add_note(self, note: str) -> None:
        type_ = Type(self.size)
        self.y += PADDING
        for line in type_.wrap(note, self.paper.width - 2 * MARGIN):
            if self.y + type_.leading > self.paper.height - MARGIN - 2:
                self.paper.turn()
                self.y = self.paper.heading(self.sheet.subtitle, self.sheet.crest)
            self.y += type_.leading
            self.paper.write(MARGIN, self.y, line, type_)

    def _write(self, line: Sequence[str], y: float, type_: Type) -> None:
        x = MARGIN
        for column, text in zip(self.columns, line, strict=True):
            if column.figures:
                self.paper.write(x + column.width - PADDING, y, text, type_, "right")
            else:
                self.paper.write(x + PADDING, y, text, type_)
            x += column.width
