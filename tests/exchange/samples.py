"""Small made-up files, and the ways in which people save them."""

import csv
import io
from pathlib import Path

from xlsxwriter import Workbook

MEMBERS = [
    ["Nachname", "Vorname", "Verein", "Geburtsdatum", "Geschlecht", "Mitgliedsnummer", "Mannschaft"],
    ["Köhler", "Jörg", "Grüne Neune", "05.06.1949", "m", "0031007", "Neune I"],
    ["Strauß", "Irène", "Grüne Neune", "23.10.1957", "w", "0031008", "Neune I"],
    ["van der Brügge", "Eva-Maria", "", "01.02.2011", "w", "", ""],
    ["Köhler", "Jörg", "Pik Sieben, Aue", "14.03.1970", "m", "0044001", ""],
]
MEMBERS_XLS = Path(__file__).with_name("members.xls").read_bytes()
GAMES = [
    ["Nr", "Platz", "Spiel", "Spitzen", "Hand", "Schneider", "Offen", "Ergebnis", "Wert"],
    ["1", "3", "Kreuz", "mit 1", "", "", "", "gewonnen", "24"],
    ["2", "1", "Grand", "ohne 2", "x", "", "", "verloren", "-192"],
    ["3", "", "eingepasst", "", "", "", "", "", ""],
    ["4", "2", "Null", "", "", "", "x", "gewonnen", "46"],
    ["5", "3", "Karo", "mit 3", "", "x", "", "gewonnen", "45"],
]


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(fill):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "dd.mm.yy", "strings_to_formulas": False}) as book:
        fill(book)
    return file.getvalue()


def put(sheet, rows, top=0, left=0):
    for number, row in enumerate(rows, top):
        sheet.write_row(number, left, row)


def as_xlsx(rows, top=0, left=0):
    return workbook(lambda book: put(book.add_worksheet(), rows, top, left))


def on_second_sheet(rows):
    def fill(book):
        put(book.add_worksheet("Hinweise"), [["Bitte nichts ändern"]])
        put(book.add_worksheet("Daten"), rows)

    return workbook(fill)


SAVED = {
    "clean": as_csv,
    "German Excel": lambda rows: as_csv(rows, "cp1252", delimiter=";"),
    "CSV UTF-8": lambda rows: as_csv(rows, "utf-8-sig", delimiter=";"),
    "Unicode text": lambda rows: as_csv(rows, "utf-16", delimiter="\t"),
    "old Mac line ends": lambda rows: as_csv(rows, lineterminator="\r"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "separator line": lambda rows: b"sep=;\r\n" + as_csv(rows, delimiter=";"),
    "title": lambda rows: as_csv([["Stand: März, vorläufig, ohne Gewähr"], [], *rows], delimiter=";"),
    "empty rows": lambda rows: as_csv([*rows[:2], [], ["", " "], *rows[2:], [""] * 12]),
    "headings repeated": lambda rows: as_csv([*rows[:3], rows[0], *rows[3:]]),
    "sum below": lambda rows: as_csv([*rows, ["Summe:", "4"]]),
    "columns reversed": lambda rows: as_csv(row[::-1] for row in rows),
    "capital headings": lambda rows: as_csv([[title.upper() for title in rows[0]], *rows[1:]]),
    "padded": lambda rows: as_csv([f" {cell}\u00a0" for cell in row] for row in rows),
    "unknown column": lambda rows: as_csv([["Notiz", *rows[0]], *(["bezahlt", *row] for row in rows[1:])]),
    "workbook": as_xlsx,
    "workbook with margins": lambda rows: as_xlsx(rows, top=40, left=2),
    "second sheet": on_second_sheet,
}
