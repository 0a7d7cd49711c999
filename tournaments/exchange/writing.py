"""A sheet as an Excel workbook, or as CSV that German Excel opens with a double click."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from xlsxwriter import Workbook

from tournaments.exchange.sheet import Cell, Sheet

# Excel would run such text as a formula. Apostrophes count too, so that taking ours off again is exact.
LOOKS_LIKE_FORMULA = re.compile(r"'*\s*[=+\-@]")
HEADING_ROW = 2  # below title and subtitle


def to_csv(sheet: Sheet) -> bytes:
    """Only the table, without its title, so that other programs find the headings in the first line."""
    text = io.StringIO()
    rows = [sheet.columns, *sheet.rows, *([sheet.footer] if sheet.footer else [])]
    csv.writer(text, delimiter=";").writerows(map(_csv_field, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _csv_field(cell: Cell) -> str:
    if cell is None:
        return ""
    if isinstance(cell, date):
        return f"{cell:%d.%m.%Y}"
    if isinstance(cell, Decimal):
        return f"{cell:f}".replace(".", ",")
    if isinstance(cell, int):
        return str(cell)
    return f"'{cell}" if LOOKS_LIKE_FORMULA.match(str(cell)) else str(cell)


def to_xlsx(sheet: Sheet) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        page = _Page(book, sheet)
        page.put(0, [sheet.title], "title")
        page.put(1, [sheet.subtitle or None])
        page.put(HEADING_ROW, sheet.columns, "heading")
        for number, row in enumerate(sheet.rows, HEADING_ROW + 1):
            page.put(number, row)
        page.put(HEADING_ROW + 1 + len(sheet.rows), sheet.footer, "footer")
    return file.getvalue()


class _Page:
    STYLES: dict[str, dict[str, object]] = {
        "plain": {},
        "title": {"bold": True, "font_size": 14},
        "heading": {"bold": True, "bottom": 1},
        "footer": {"bold": True, "top": 1},
    }
    NUMBER_FORMATS = {str: "@", int: "0", Decimal: "#,##0.00", date: "dd.mm.yyyy"}

    def __init__(self, book: Workbook, sheet: Sheet) -> None:
        self.formats = {
            (name, kind): book.add_format({**style, "num_format": number_format})
            for name, style in self.STYLES.items()
            for kind, number_format in self.NUMBER_FORMATS.items()
        }
        self.page = book.add_worksheet(_tab_name(sheet.title))
        self.page.freeze_panes(HEADING_ROW + 1, 0)
        self.page.repeat_rows(HEADING_ROW)
        self.page.set_paper(9)  # A4
        self.page.fit_to_pages(1, 0)
        for column, width in enumerate(_widths(sheet)):
            self.page.set_column(column, column, width)

    def put(self, row: int, cells: Sequence[Cell], style: str = "plain") -> None:
        for column, cell in enumerate(cells):
            if isinstance(cell, date):
                self.page.write_datetime(row, column, cell, self.formats[style, date])
            elif isinstance(cell, int | Decimal):
                self.page.write_number(
                    row, column, cell, self.formats[style, Decimal if type(cell) is Decimal else int]
                )
            elif cell:
                self.page.write_string(row, column, str(cell), self.formats[style, str])


def _tab_name(title: str) -> str | None:
    """Excel allows 31 characters, and few signs."""
    return " ".join(re.findall(r"[\w.-]+", title))[:31].strip() or None


def _widths(sheet: Sheet) -> list[int]:
    rows = [sheet.columns, *sheet.rows, sheet.footer]
    return [
        min(50, 3 + max(len(str(row[column] or "")) for row in rows if column < len(row)))
        for column in range(len(sheet.columns))
    ]
