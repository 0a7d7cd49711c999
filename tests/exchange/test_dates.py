from datetime import date

import pytest

from tournaments.exchange.reading.dates import Dates
from tournaments.exchange.reading.problems import FileRefused


def read(*column):
    dates = Dates(column, years_back=5)
    return [dates.read(text) for text in column]


@pytest.mark.parametrize(
    "text",
    [
        *("4.3.1951", "04.03.51", "4. 3. 1951", "1951-03-04", "1951/3/4", "19510304", "18691", "04.03.1951 00:00"),
        *("4. März 1951", "4. MAERZ 1951", "04-Mrz-51", "4. Mär. 51", "March 4th, 1951", "4th of March 1951"),
        *("Sonntag, den 4. März 1951", "So, 04.03.1951", "Sunday, March 4, 1951", "1951-03-04T00:00:00Z"),
    ],
)
def test_a_date_in_any_spelling(text):
    assert read(text) == [date(1951, 3, 4)]


@pytest.mark.parametrize(
    "text",
    [
        *("1951", "März 1951", "4. März", "03.1951", "Sonntag 3 1951", "März April 1951", "4. März 3 1951", "4.3.951"),
        *("03.13.1951", "1951-13-03", "32.03.04", "51 März 04", "30.02.1951", "4.3.1", "4 5 Dez", "4. Merz 1951", ""),
    ],
)
def test_nothing_is_filled_in_or_swapped(text):
    with pytest.raises(FileRefused, match="kein Datum"):
        read(text)


def test_the_column_shows_the_order():
    assert read("03/04/1951", "13/04/1951")[0] == date(1951, 4, 3)
    assert read("03/04/1951", "04/13/1951")[0] == date(1951, 3, 4)


@pytest.mark.parametrize("others", [(), ("13/04/1951", "04/13/1951")])
def test_an_order_that_nothing_shows_is_not_guessed(others):
    with pytest.raises(FileRefused, match="unklar"):
        read("03/04/1951", *others)


def test_a_short_year_lies_in_the_past():
    assert read("01.02.03", "29.02.00", "01.02.68") == [date(2003, 2, 1), date(2000, 2, 29), date(1968, 2, 1)]
