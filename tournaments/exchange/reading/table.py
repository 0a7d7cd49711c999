"""The one reader behind every import: from a file's bytes to rows under known headings."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from tournaments.exchange.reading.limits import MAX_ROWS_ABOVE, check_bytes, check_extent, check_rows
from tournaments.exchange.reading.problems import FileRefused, in_row
from tournaments.exchange.reading.row import Row
from tournaments.exchange.reading.values import clean, keyword, vocabulary
from tournaments.exchange.reading.workbooks import is_workbook, read_workbook

# What Excel writes in western Europe. With more code pages to choose from, short lists of names are misread.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = ";,\t|"
MAX_COLUMNS = 1_000
EXCEL_ROWS = 2**20
FOOTERS = vocabulary({True: "Summe, Summen, Gesamt, Gesamtsumme, Insgesamt, Total, Totals, Sum, Grand total"})
PROVISIONAL = vocabulary({True: "vorläufig, provisional"})

Line = tuple[int, Sequence[str]]
Identify = Callable[[str], str | None]  # from a heading to its column's key


@dataclass(frozen=True)
class Table:
    headings: Mapping[str, str]  # by key, as the file spells them
    rows: list[Row]
    notes: list[str]  # what was left unread

    def column(self, key: str) -> Iterator[str]:
        return (row.cells.get(key, "") for row in self.rows)


def read_table(data: bytes, identify: Identify, expected: str) -> Table:
    """`expected` tells the user which headings to write, if none are found."""
    check_bytes(len(data))
    sheets: Mapping[str, Iterable[Sequence[str]]]
    sheets = read_workbook(data) if is_workbook(data) else {"": _csv_rows(data, identify)}
    lines = {name: list(_filled(rows)) for name, rows in sheets.items()}
    if not any(lines.values()):
        raise FileRefused(_("Die Datei ist leer."))
    found = {name: _find_headings(lines[name], identify) for name in lines}
    best = max(found, key=lambda name: found[name][0])
    known, position = found[best]
    if not known:
        raise FileRefused(_("In der Datei fehlt die Zeile mit den Überschriften."), expected)
    table = _under_headings(lines[best][position:], identify, ragged=not is_workbook(data))
    if others := [name for name in found if name != best and found[name][0]]:
        note = _("Gelesen wurde nur das Blatt „%(read)s“, nicht: %(others)s.")
        table.notes.append(note % {"read": best, "others": ", ".join(others)})
    return table


def _csv_rows(data: bytes, identify: Identify) -> Iterator[list[str]]:
    # Tables look "messy" to the library, which then prefers cp1252 to valid UTF-8. So it weighs only a few bytes.
    decoded = from_bytes(
        data, steps=1, chunk_size=8, threshold=100, cp_isolation=ENCODINGS, preemptive_behaviour=False
    ).best()
    if decoded is None:
        raise FileRefused(_("Die Datei ist nicht lesbar. Bitte speichern Sie sie als „CSV UTF-8“ oder als .xlsx."))
    text, row = str(decoded), 0

    def headings_found(separator: str) -> tuple[int, int]:
        top = csv.reader(io.StringIO(text[:100_000], newline=""), delimiter=separator, skipinitialspace=True)
        lines = list(islice(_filled(top), MAX_ROWS_ABOVE))
        known, position = _find_headings(lines, identify)
        return known, len(lines[position][1]) if lines else 0

    # Commas and semicolons both occur in names and figures. The separator is the one that yields the headings.
    separator = max(SEPARATORS, key=headings_found)
    try:
        for cells in csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True):
            row += 1
            if row > EXCEL_ROWS:  # Excel may save empty rows down to its last, but no further
                check_rows(row)
            yield cells
    except csv.Error:
        problem = _("Ein Anführungszeichen ist nicht geschlossen, oder ein Feld ist viel zu lang.")
        raise FileRefused(in_row(row + 1, problem)) from None


def _filled(rows: Iterable[Sequence[str]]) -> Iterator[Line]:
    lines = ((number, cells) for number, cells in enumerate(rows, 1) if any(map(str.strip, cells)))
    for count, (number, cells) in enumerate(lines, 1):
        check_rows(count - MAX_ROWS_ABOVE)
        if not cells[0].startswith("```"):
            yield number, cells


def _find_headings(lines: Iterable[Line], identify: Identify) -> tuple[int, int]:
    """How many headings the best of the first lines has, and its position."""
    counts = [len(set(_keys(cells, identify)) - {None}) for _row, cells in islice(lines, MAX_ROWS_ABOVE)] or [0]
    return max(counts), counts.index(max(counts))


def _keys(cells: Sequence[str], identify: Identify) -> list[str | None]:
    return [identify(clean(cell[:100])) if cell else None for cell in cells[:MAX_COLUMNS]]


def _under_headings(lines: Sequence[Line], identify: Identify, ragged: bool) -> Table:
    (top, titles), *body = lines
    check_rows(len(body))
    check_extent(len(lines), len(titles))
    places = _places(top, titles, identify)
    headings = {key: clean(titles[place]) for key, place in places.items()}
    rows, notes = [], []
    for number, cells in body:
        if ragged and any(map(str.strip, cells[len(titles) :])):
            problem = _("Sie hat mehr Felder als Überschriften. Steht ein Komma oder Semikolon in einem Text?")
            raise FileRefused(in_row(number, problem))
        if keyword(next(filter(str.strip, cells))) in FOOTERS:
            notes.append(in_row(number, _("Die Summenzeile wurde übergangen.")))
            continue
        known = {key: clean(cells[place]) for key, place in places.items() if place < len(cells)}
        if any(known.values()) and known != headings:  # long lists repeat their headings on every page
            rows.append(Row(number, known, headings))
    if not rows:
        raise FileRefused(_("Unter den Überschriften stehen keine Zeilen."))
    return Table(headings, rows, notes + _unread(titles, places) + _provisional(body))


def _provisional(body: Sequence[Line]) -> list[str]:
    """A download marks such rows in its last column. Their questions do not come along, so the user is told."""
    rows = [str(number) for number, cells in body if cells[-1] and keyword(cells[-1]) in PROVISIONAL]
    note = _("Diese Zeilen sind als vorläufig gekennzeichnet, gelten eingelesen aber als endgültig: %(rows)s.")
    return [note % {"rows": ", ".join(rows[:20] + ["…"] * (len(rows) > 20))}] * bool(rows)


def _places(row: int, titles: Sequence[str], identify: Identify) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, key in enumerate(_keys(titles, identify)):
        if key and places.setdefault(key, place) != place:
            problem = _("Die Spalten „%(one)s“ und „%(other)s“ bedeuten dasselbe. Bitte benennen Sie eine um.")
            raise FileRefused(in_row(row, problem % {"one": clean(titles[places[key]]), "other": clean(titles[place])}))
    return places


def _unread(titles: Sequence[str], places: Mapping[str, int]) -> list[str]:
    read = set(places.values())
    unread = [clean(title)[:40] for place, title in enumerate(titles) if title.strip() and place not in read]
    return [_("Diese Spalten wurden nicht gelesen: %(columns)s.") % {"columns": ", ".join(unread[:20])}] * bool(unread)
