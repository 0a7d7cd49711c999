"""Reads the results of past series: a row for each result, or a row for each player with a column for each series."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import TypeVar

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from tournaments.clubs.sheets.person import Person
from tournaments.clubs.sheets.reading import PERSON_HEADINGS, read_people
from tournaments.exchange.reading.dates import Dates
from tournaments.exchange.reading.limits import MAX_ROWS
from tournaments.exchange.reading.problems import FileRefused, each_row
from tournaments.exchange.reading.row import Row
from tournaments.exchange.reading.table import Table, read_table
from tournaments.exchange.reading.values import keyword, vocabulary
from tournaments.models.event import MAX_SERIES
from tournaments.results.sheets import not_ranked, ranking_headings

HEADINGS = vocabulary(
    PERSON_HEADINGS
    | {
        "day": "Datum, Spieltag, Spielabend, Termin, Tag, Date, Day",
        "series": "Serie, Serie Nr., Liste, Series, Series no.",
        "total": "Gesamt, Gesamtpunkte, Summe, Gesamtergebnis, Endergebnis, Total, Sum",
        "points": "Punkte, Ergebnis, Points, Score, Result",
        "won": "gewonnen, gew., gewonnene Spiele, Won, Games won",
        "lost": "verloren, verl., verlorene Spiele, Lost, Games lost",
        "rank": "Rang, Platz, Pl., Platzierung, Rank, Place, Position",
        "start_number": "Startnummer, Start-Nr., Start number, Start no.",
        "cut_after": "Aus nach Serie, Out after series",
    }
)
SERIES_HEADING = re.compile(r"(?:serie|series|liste|s)(\d\d?)|(\d\d?)(?:serie|liste)")
DAY_HEADING = re.compile(r"(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./](?:\d{4}|\d\d))(?:\D+(\d\d?)\)?)?")
MAX_TOTAL = 20_000
MAX_GAMES = 3_000

Words = TypeVar("Words")


@dataclass(frozen=True)
class Result:
    """What one person scored on one day."""

    person: Person
    day: date | None
    series: dict[int, int]
    won: int | None = None
    lost: int | None = None
    rank: int | None = None
    cut_after: int | None = None
    start_number: int | None = None
    excluded: bool = False

    @property
    def row(self) -> int:
        return self.person.row


def _identify(heading: str) -> str | None:
    """A column of results has the key "day|series", where the day may be empty."""
    if series := SERIES_HEADING.fullmatch(keyword(heading)):
        return f"|{int(series[1] or series[2])}"
    if day := DAY_HEADING.fullmatch(heading):
        return f"{day[1]}|{int(day[2] or 1)}"
    return HEADINGS.get(keyword(heading)) or _exported_headings().get(keyword(heading))


@cache
def _exported_headings() -> dict[str, str]:
    """A ranking is exported in the user's language, and must import again in any."""
    headings: dict[str, str] = {}
    for language, _name in settings.LANGUAGES:
        headings |= vocabulary(_in_language(language, ranking_headings))
    return headings


@cache
def _marks_of_exclusion() -> set[str]:
    return {keyword(_in_language(language, not_ranked)) for language, _name in settings.LANGUAGES}


def _in_language(language: str, words: Callable[[], Words]) -> Words:
    with translation.override(language):
        return words()


def read_series_totals(data: bytes) -> tuple[list[Result], list[str]]:
    """A result without a day belongs to the one that the user names."""
    expected = _("Erwartet werden „Name“ und entweder „Datum“, „Serie“ und „Punkte“ oder „Serie 1“, „Serie 2“ usw.")
    table = read_table(data, _identify, expected)
    columns = [key for key in table.headings if "|" in key]
    if not columns and not table.headings.keys() & {"total", "points"}:
        raise FileRefused(_("Die Spalte mit den Punkten fehlt."), expected)
    people = {person.row: person for person in read_people(table, expected)}
    days = Dates([*table.column("day"), *columns])
    series = {key: _series_of(table, key, days) for key in columns}
    rows = each_row(table.rows, lambda row: _results(row, people[row.row], series, days))
    return [result for results in rows for result in results], table.notes


def _series_of(table: Table, key: str, days: Dates) -> tuple[date | None, int]:
    day, number = key.split("|")
    if not 1 <= int(number) <= MAX_SERIES:
        problem = _("Die Spalte „%(column)s“ nennt keine Serie von 1 bis %(last)s.")
        raise FileRefused(problem % {"column": table.headings[key], "last": MAX_SERIES})
    return days.read(day) if day else None, int(number)


def _results(row: Row, person: Person, series: Mapping[str, tuple[date | None, int]], days: Dates) -> list[Result]:
    if "day" in row.headings and not row.text("day"):
        raise row.refusal("day", _("Jedes Ergebnis braucht sein Datum."))
    own_day = days.read(row.text("day")) if "day" in row.headings else None
    by_day: dict[date | None, dict[int, int]] = {}
    for key, (day, number) in (series or _own_series(row)).items():
        if (total := row.number(key, -MAX_TOTAL, MAX_TOTAL)) is not None:
            by_day.setdefault(day or own_day, {})[number] = total
    if series:
        _check_sum(row, sum(sum(totals.values()) for totals in by_day.values()))
    if any(day for day, _number in series.values()):  # ranks and counts of a whole year fit no single day
        return [Result(person, day, totals) for day, totals in by_day.items()]
    won, lost = (row.number(key, 0, MAX_GAMES) for key in ("won", "lost"))
    rank, start_number = (row.number(key, 1, MAX_ROWS) for key in ("rank", "start_number"))
    cut_after = row.number("cut_after", 1, MAX_SERIES)
    excluded = rank is None and keyword(row.text("remark")) in _marks_of_exclusion()
    return [Result(person, own_day, by_day.get(own_day, {}), won, lost, rank, cut_after, start_number, excluded)]


def _own_series(row: Row) -> dict[str, tuple[None, int]]:
    return {"total" if "total" in row.headings else "points": (None, row.number("series", 1, MAX_SERIES) or 1)}


def _check_sum(row: Row, summed: int) -> None:
    key = "total" if "total" in row.headings else "points"
    if row.number(key, -10_000_000, 10_000_000) not in (None, summed):
        raise row.refusal(key, _("Die Serien ergeben zusammen %(sum)s.") % {"sum": summed})
