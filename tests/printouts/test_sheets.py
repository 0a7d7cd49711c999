import io
from datetime import date
from decimal import Decimal

import pytest
from pypdf import PdfReader

from tests.printouts.reading import pages_of, words_of
from tournaments.exchange.pdf.reports import report_pdf
from tournaments.exchange.pdf.sheets import to_pdf
from tournaments.exchange.sheet import Sheet

NAMES = ["Łukasz Żółć", "Jiří Dvořák", "Gülşen Yıldız", "<b>Fett</b> & (Co) \\"]


def test_names_and_figures_are_printed_as_they_are():
    rows = [(name, Decimal("3.50"), date(2026, 3, 1), None) for name in NAMES]
    text = words_of(to_pdf(Sheet("Kasse", ["Name", "Euro", "Tag", "Unterschrift"], rows, footer=["Summe", 14])))
    assert all(f"{name} 3,50 01.03.2026" in text for name in NAMES)
    assert "Summe 14" in text


def test_every_row_is_printed_once_under_a_repeated_header():
    pages = pages_of(to_pdf(Sheet("Rangliste", ["Name", "Punkte"], [(f"N{n}x", n) for n in range(120)])))
    assert len(pages) > 2
    assert all("Punkte" in page for page in pages)
    assert all("".join(pages).count(f"N{n}x") == 1 for n in range(120))


def test_a_sheet_too_wide_for_one_page_repeats_the_names():
    pages = pages_of(to_pdf(Sheet("Saison", ["Platz", "Name", *"x" * 60], [(1, "Anna", *range(1000, 1060))])))
    assert len(pages) > 1
    assert all("Anna" in page for page in pages)
    assert all(str(points) in "".join(pages) for points in range(1000, 1060))


def test_a_report_wraps_and_loses_no_word():
    words = [f"Wort{n}." for n in range(1500)]
    pdf = report_pdf("Fall 1", "Tisch 3", [("Hergang", [" ".join(words), "x" * 300, NAMES[3]])])
    text = words_of(pdf)
    assert len(pages_of(pdf)) > 1
    assert [word for word in text.split() if word.startswith("Wort")] == words
    assert text.count("x") == 300
    assert NAMES[3] in text


def test_rows_to_sign_in_are_ten_millimetres_high():
    def heights(last_cell):
        found = []
        page = PdfReader(io.BytesIO(to_pdf(Sheet("Preise", ["Name", "Unterschrift"], [["Ott", last_cell]] * 2)))).pages[
            0
        ]
        page.extract_text(visitor_text=lambda text, matrix, *_: "Ott" in text and found.append(matrix[5] * 25.4 / 72))
        return found[0] - found[1]

    assert heights("") == pytest.approx(10, abs=0.05)
    assert heights("bezahlt") < 7
