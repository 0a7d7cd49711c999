import json
import unicodedata
from dataclasses import astuple
from datetime import date

import pytest
from django.core.management import CommandError, call_command

from tests.exchange.samples import MEMBERS, MEMBERS_XLS, SAVED, as_csv, put, workbook
from tournaments.clubs.sheets.reading import read_members
from tournaments.exchange.reading.problems import FileRefused

EXPECTED = [
    ("Jörg", "Köhler", "Grüne Neune", date(1949, 6, 5), "m", "0031007", "Neune I"),
    ("Irène", "Strauß", "Grüne Neune", date(1957, 10, 23), "f", "0031008", "Neune I"),
    ("Eva-Maria", "van der Brügge", "", date(2011, 2, 1), "f", "", ""),
    ("Jörg", "Köhler", "Pik Sieben, Aue", date(1970, 3, 14), "m", "0044001", ""),
]


def members_in(data):
    return [astuple(person)[1:8] for person in read_members(data.encode() if isinstance(data, str) else data)[0]]


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_same_members(way):
    assert members_in(SAVED[way](MEMBERS)) == EXPECTED


def test_english_headings_and_decomposed_accents():
    headings = ["Last Name", "first_name", "Club", "Date of birth", "Gender", "Member no.", "Team"]
    assert members_in(unicodedata.normalize("NFD", as_csv([headings, *MEMBERS[1:]]).decode())) == EXPECTED


def test_the_old_excel_format():
    assert members_in(MEMBERS_XLS) == EXPECTED


def test_real_dates_and_numbers_shown_with_zeros():
    def fill(book):
        sheet = book.add_worksheet()
        put(sheet, [MEMBERS[0], ["Köhler", "Jörg", "Grüne Neune", date(1949, 6, 5), "m", None, "Neune I"]])
        sheet.write(1, 5, 31007, book.add_format({"num_format": "0000000"}))

    assert members_in(workbook(fill)) == EXPECTED[:1]


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("Name\nJörg Köhler", "Jörg", "Köhler"),
        ('Name\n"Köhler, Jörg"', "Jörg", "Köhler"),
        ("Name\nKöhler, Jörg", "Jörg", "Köhler"),
        ("Name, Vorname;Verein\nKöhler, Jörg;Aue", "Jörg", "Köhler"),
        ("Name Vorname\nvan der Brügge Eva Maria", "Eva Maria", "van der Brügge"),
        ("Spieler\nEva Maria van der Brügge", "Eva Maria", "van der Brügge"),
        ("Name\nHans Peter Lenz jun.", "Hans Peter", "Lenz jun."),
        ("Name\nKalle", "", "Kalle"),
        ("Name;Vorname\nLenz;Ute", "Ute", "Lenz"),
        ("Name;Surname\nUte;Lenz", "Ute", "Lenz"),
        ("Name;Vorname\nŞahin-Dvořák;Łucja", "Łucja", "Şahin-Dvořák"),
    ],
)
def test_names(text, first, last):
    assert members_in(text)[0][:2] == (first, last)


@pytest.mark.parametrize(
    "spelling",
    [
        "5.6.1949",
        "05.06.49",
        "1949-06-05",
        "1949/6/5",
        "5. Juni 1949",
        "June 5th, 1949",
        "05-Jun-49",
        "18054",
        "19490605",
        "05.06.1949 00:00:00",
        "1949-06-05T00:00:00",
    ],
)
def test_date_spellings(spelling):
    assert members_in(f"Name;geb.\nLenz;{spelling}")[0][3] == date(1949, 6, 5)


@pytest.mark.parametrize(("other", "month"), [("23/10/1957", 6), ("10/23/1957", 5)])
def test_the_other_dates_tell_day_from_month(other, month):
    assert members_in(f"Name;Born\nLenz;05/06/1949\nOtt;{other}")[0][3].month == month


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name;Born\nLenz;05/06/1949", "Zeile 2: Bei „05/06/1949“ ist unklar"),
        ("Titel\n\nName;Born\nLenz;31.02.1949", "Zeile 4: „31.02.1949“ ist kein Datum"),
        ("Name;Born\nLenz;1949", "Zeile 2: „1949“ ist kein Datum"),
        ("Name;Born\nLenz;01.01.2999", "Zeile 2: .* Zukunft"),
        ("Name;Geschlecht\nLenz;1", "Zeile 2: In der Spalte „Geschlecht“ steht „1“"),
        ("Name;Verein\n;Aue\nLenz;#NV", "Zeile 2: Der Name fehlt.\nZeile 3: .* Fehlermeldung"),
        ("Name,Verein\nLenz,Pik Sieben, Aue", "Zeile 2: .* mehr Felder"),
        ('Name;Verein\n"Lenz;Aue\nOtt;Aue', "Zeile 2: Ein Anführungszeichen"),
        ("Name;Verein;Club\nLenz;Aue;Suhl", "Zeile 1: Die Spalten „Verein“ und „Club“"),
        ("Name\n" + "x" * 61, "Zeile 2: .* höchstens 60"),
        ("Lenz;Ute\nOtt;Uwe", "fehlt die Zeile mit den Überschriften"),
        ("Vorname;Verein\nUte;Aue", "Nachnamen fehlt"),
        ("Name;Verein\n", "keine Zeilen"),
        ("", "leer"),
    ],
)
def test_what_is_unclear_is_named(text, message):
    with pytest.raises(FileRefused, match=message):
        members_in(text)


def test_notes_tell_what_was_not_read_or_looks_lost():
    columns, letters = read_members(b"Name;Telefon\n?ucja Lenz;123")[1]
    assert "Telefon" in columns
    assert letters.startswith("Zeile 2: In „?ucja Lenz“")


def test_a_dry_run_needs_no_database(tmp_path, capsys):
    (tmp_path / "m.csv").write_bytes(as_csv(MEMBERS))
    call_command("import_players", tmp_path / "m.csv", "--dry-run", "--json")
    first = json.loads(capsys.readouterr().out)["players"][0]
    assert (first["last_name"], first["birth_date"], first["member_number"]) == ("Köhler", "1949-06-05", "0031007")
    with pytest.raises(CommandError, match="gone"):
        call_command("import_players", tmp_path / "gone.csv", "--dry-run")
