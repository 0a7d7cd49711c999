"""Reads a list of members."""

import re

from django.utils.translation import gettext as _

from tournaments.clubs.sheets.names import NAME_HEADINGS, read_name
from tournaments.clubs.sheets.person import Person
from tournaments.exchange.reading.dates import Dates
from tournaments.exchange.reading.problems import FileRefused, each_row, in_row
from tournaments.exchange.reading.row import Row
from tournaments.exchange.reading.table import Table, read_table
from tournaments.exchange.reading.values import keyword, vocabulary

PERSON_HEADINGS = NAME_HEADINGS | {
    "club": "Verein, Vereinsname, Skatverein, Club, Klub, Skatclub, Club name",
    "birth_date": "Geburtsdatum, Geburtstag, geboren, geboren am, geb., geb. am, Geb.-Datum, Geb.-Dat., "
    "Date of birth, Birth date, Birthday, Born, DOB",
    "sex": "Geschlecht, Geschl., m/w, m/w/d, w/m, Sex, Gender, m/f",
    "member_number": "Mitgliedsnummer, Mitgliedsnr., Mitgliedernummer, Mitglieder-Nr., Mitgl.-Nr., Mitglied Nr., "
    "DSkV-Nr., DSkV-Nummer, Passnummer, Pass-Nr., Member number, Member no., Member ID, Membership number, "
    "Membership no., Membership ID",
}
HEADINGS = vocabulary(PERSON_HEADINGS | {"team": "Mannschaft, Team, Team name", "guest": "Gast, Guest"})
ODD_SIGN = re.compile("[?\u00a1-\u00b3\u00b5-\u00bf\ufffd]")
YOUNGEST = 5  # a member is more likely 101 years old than 1
SEXES = vocabulary(
    {
        "m": "m, männlich, männl., Mann, Herr, h, male, man",
        "f": "w, weiblich, weibl., Frau, Dame, f, female, woman",
        "d": "d, divers, diverse, x, other",
        "": "k. A., unbekannt, unknown, n/a",
    }
)


def read_members(data: bytes) -> tuple[list[Person], list[str]]:
    """The people in the file, and notes for whoever checks them."""
    expected = _("Erwartet werden „Nachname“ und „Vorname“, oder „Name“ für den ganzen Namen.")
    table = read_table(data, lambda heading: HEADINGS.get(keyword(heading)), expected)
    people = read_people(table, expected)
    return people, table.notes + _lost_letters(people)


def read_people(table: Table, expected: str) -> list[Person]:
    if not table.headings.keys() & (NAME_HEADINGS.keys() - {"first_name"}):
        raise FileRefused(_("Die Spalte mit den Nachnamen fehlt."), expected)
    births = Dates(table.column("birth_date"), years_back=YOUNGEST)
    return each_row(table.rows, lambda row: _person(row, births))


def _person(row: Row, births: Dates) -> Person:
    born = row.text("birth_date")
    return Person(
        row.row,
        *read_name(row),
        club=row.text("club", 100),
        birth_date=births.read(born) if born else None,
        sex=row.choice("sex", SEXES, _("m, w oder d")) or "",
        member_number=row.text("member_number", 30),
        team=row.text("team", 100),
        guest=row.tick("guest"),
    )


def _lost_letters(people: list[Person]) -> list[str]:
    note = _("In „%(name)s“ sind beim Speichern wohl Buchstaben verloren gegangen. „CSV UTF-8“ und .xlsx erhalten sie.")
    return [in_row(person.row, note % {"name": person.name}) for person in people if ODD_SIGN.search(person.name)][:5]
