"""The limits that every file is held to."""

from django.utils.translation import gettext as _

from tournaments.exchange.reading.problems import FileRefused

MAX_BYTES = 10 * 1024 * 1024
MAX_ROWS = 50_000
MAX_ROWS_ABOVE = 30  # the headings, and the title and such above them
MAX_CELLS = 2_000_000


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
