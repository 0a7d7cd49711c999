"""Why a file cannot be read, and the limits that every file is held to."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from django.utils.translation import gettext as _

MAX_BYTES = 10 * 1024 * 1024
MAX_ROWS = 50_000
MAX_ROWS_ABOVE = 30  # the headings, and the title and such above them
MAX_CELLS = 2_000_000
MAX_PROBLEMS = 20


class FileRefused(Exception):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def in_row(number: int, text: str) -> str:
    return _("Zeile %(row)s: %(text)s") % {"row": number, "text": text}


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise FileRefused(
            _("Die Datei ist größer als 10 MB, oder sie wird es beim Entpacken. Bitte teilen Sie sie auf.")
        )


def check_rows(rows: int) -> None:
    if rows > MAX_ROWS:
        raise FileRefused(_("Die Datei hat mehr als 50.000 Zeilen. Bitte teilen Sie sie auf."))


def check_extent(rows: int, columns: int) -> None:
    check_rows(rows - MAX_ROWS_ABOVE)
    if rows * columns > MAX_CELLS:
        text = _("Die Tabelle ist zu groß: Sie reicht über %(rows)s Zeilen und %(columns)s Spalten.")
        raise FileRefused(text % {"rows": rows, "columns": columns})


class Numbered(Protocol):
    @property
    def row(self) -> int: ...


Source = TypeVar("Source", bound=Numbered)
Read = TypeVar("Read")


def each_row(sources: Iterable[Source], read: Callable[[Source], Read]) -> list[Read]:
    """All or nothing. Several bad rows are named at once, so that one visit to the spreadsheet mends them."""
    results, problems = [], []
    for source in sources:
        try:
            results.append(read(source))
        except FileRefused as refusal:
            problems += [in_row(source.row, text) for text in refusal.problems]
            if len(problems) >= MAX_PROBLEMS:
                raise FileRefused(*problems, _("Die weiteren Zeilen wurden noch nicht geprüft.")) from None
    if problems:
        raise FileRefused(*problems)
    return results
