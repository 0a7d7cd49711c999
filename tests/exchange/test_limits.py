import functools
import io
import operator
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skat.rules.lists import Rota
from tests.exchange.samples import GAMES, MEMBERS, MEMBERS_XLS, as_csv, as_xlsx, put, workbook
from tournaments.clubs.sheets.reading import read_members
from tournaments.exchange.reading.problems import FileRefused
from tournaments.lists.sheets import game_words
from tournaments.lists.sheets.reading import read_game_list
from tournaments.seasons.sheets.reading import read_series_totals

READERS = [read_members, read_series_totals, lambda data: read_game_list(data, Rota(4, 12))]


def repacked(data, old, new):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(file, "w", ZIP_DEFLATED) as copy:
        for name in archive.namelist():
            copy.writestr(name, archive.read(name).replace(old, new))
    return file.getvalue()


def with_cell(row, column, value):
    def fill(book):
        sheet = book.add_worksheet()
        put(sheet, MEMBERS)
        sheet.write(row, column, value, book.add_format({"bold": True}))

    return workbook(fill)


TOO_LARGE = {
    "bytes": (lambda: b"Name\n" + b"x" * 10 * 2**20, "10 MB"),
    "rows": (lambda: b"Name\n" + b"Lenz\n" * 50_001, "50.000 Zeilen"),
    "empty rows": (lambda: b"Name" + b"\n" * 2_000_000, "50.000 Zeilen"),
    "unpacked": (lambda: repacked(as_xlsx(MEMBERS), b"<sheetData>", b"<sheetData>" + b" " * 11 * 2**20), "10 MB"),
    "far down": (lambda: with_cell(1_000_000, 0, "x"), "50.000 Zeilen"),
    "far out": (lambda: with_cell(9_999, 9_999, "x"), "10000 Zeilen und 10000 Spalten"),
    "one text in many cells": (lambda: as_xlsx([["Name"], *[["x" * 30_000]] * 400]), "10 MB"),
}


@pytest.mark.parametrize("case", TOO_LARGE)
def test_too_large_is_refused(case):
    make, message = TOO_LARGE[case]
    with pytest.raises(FileRefused, match=message):
        read_members(make())


def test_a_distant_cell_that_is_only_formatted_does_no_harm():
    assert len(read_members(with_cell(1_000_000, 16_000, None))[0]) == 4


def test_a_cut_off_workbook_is_called_damaged():
    with pytest.raises(FileRefused, match="beschädigt"):
        read_members(as_xlsx(MEMBERS)[:2000])


def read_or_refuse(data):
    for reader in READERS:
        try:
            assert reader(data)[0]
        except FileRefused as refusal:
            assert refusal.problems and all(refusal.problems)


WHOLE = [as_csv(MEMBERS), as_csv(GAMES), as_xlsx(GAMES), MEMBERS_XLS]


@given(st.sampled_from([b"", *WHOLE]), st.integers(0, 6000), st.binary(max_size=30))
def test_no_bytes_crash_a_reader(data, place, noise):
    place %= len(data) + 1
    read_or_refuse(data[:place] + noise + data[place + len(noise) :])


HEADINGS = MEMBERS[0] + ["Name", "Serie", "Serie 1", "Datum"] + [w.split(",")[0] for w in game_words.HEADINGS.values()]
CELLS = (
    st.text(max_size=8)
    | st.text("0123456789.,/-e ", max_size=10)
    | st.sampled_from(functools.reduce(operator.iadd, GAMES + MEMBERS, []))
)


@given(st.sampled_from([GAMES, MEMBERS]), st.integers(0, 6), st.sampled_from([None, *HEADINGS]), CELLS)
def test_no_cell_crashes_a_reader(sample, column, added, cell):
    rows = [list(row) for row in sample]
    if added:
        rows = [[*rows[0], added], *([*row, cell] for row in rows[1:])]
    else:
        rows[1][column] = cell
    read_or_refuse(as_csv(rows))
