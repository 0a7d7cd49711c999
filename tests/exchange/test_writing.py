import io
from datetime import date
from decimal import Decimal
from zipfile import ZipFile

import pytest
from python_calamine import load_workbook

from tournaments.clubs.sheets.reading import read_members
from tournaments.exchange.sheet import Sheet
from tournaments.exchange.writing import to_csv, to_xlsx

CASH = Sheet(
    "Kasse: 1/2 [Mai]",
    ["Name", "Punkte", "Betrag", "Am"],
    [["Köhler; Jörg", -54, Decimal("1234.50"), date(2024, 5, 3)], ["=A1", 0, None, None]],
    footer=["Summe", None, Decimal("1234.50")],
)


def test_csv_is_what_german_excel_expects():
    assert to_csv(CASH).decode().split("\r\n") == [
        "\ufeffName;Punkte;Betrag;Am",
        '"Köhler; Jörg";-54;1234,50;03.05.2024',
        "'=A1;0;;",
        "Summe;;1234,50",
        "",
    ]


def test_a_workbook_holds_numbers_and_dates_but_no_formula():
    data = to_xlsx(CASH)
    rows = load_workbook(io.BytesIO(data)).get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert rows[3:] == [["Köhler; Jörg", -54, 1234.5, date(2024, 5, 3)], ["=A1", 0, "", ""], ["Summe", "", 1234.5, ""]]
    assert b"<f>" not in ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
def test_odd_names_come_back_unchanged(write):
    names = ["=1+1", "+49", "-Ott", "@home", "'t Hart", 'Der "Lange"', "{=A1}", "<r>&</r>", "Łęcka"]
    sheet = Sheet("Mitglieder", ["Nachname", "Vorname"], [[name, "Uwe"] for name in names])
    assert [person.last_name for person in read_members(write(sheet))[0]] == names
