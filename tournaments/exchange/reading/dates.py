"""Dates in the spellings of German and English spreadsheets."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from dateutil.parser import parse, parserinfo
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.core.names import plain
from tournaments.exchange.reading.problems import FileRefused

GERMAN_MONTHS = "Januar Jänner Jän, Februar Febr, März Mär Mrz, , Mai, Juni, Juli, , , Oktober Okt, , Dezember Dez"
GERMAN_WEEKDAYS = "Montag Mo, Dienstag Di, Mittwoch Mi, Donnerstag Do, Freitag Fr, Samstag Sonnabend Sa, Sonntag So"
TIME_OF_DAY = re.compile(r"[T ,]+\d\d?:\d\d.*")
EITHER_ORDER = re.compile(r"(\d\d?) ?[/-] ?(\d\d?) ?[/-] ?(\d{4}|\d\d)\b")
EXCEL_DAY_ZERO = date(1899, 12, 30)


def _with_german(english: Iterable[tuple[str, ...]], german: str) -> list[tuple[str, ...]]:
    return [(*names, *plain(more).split()) for names, more in zip(english, german.split(","), strict=True)]


class _Words(parserinfo):
    MONTHS = _with_german(parserinfo.MONTHS, GERMAN_MONTHS)  # type: ignore[assignment]
    WEEKDAYS = _with_german(parserinfo.WEEKDAYS, GERMAN_WEEKDAYS)  # type: ignore[assignment]
    JUMP = ["den", "der", "of", "st", "nd", "rd", "th", " "]
    HMS, AMPM, PERTAIN = [], [], []


WORDS = _Words()


class Dates:
    """Reads one column. 03/04/1951 is April or March: only the column's other dates can tell.

    A year of two digits is the latest one that lies at least `years_back` in the past.
    """

    def __init__(self, column: Iterable[str], years_back: int = 0) -> None:
        pairs = [(int(match[1]), int(match[2])) for text in column if (match := EITHER_ORDER.match(text))]
        self.day_first = any(first > 12 >= second for first, second in pairs)
        self.month_first = any(second > 12 >= first for first, second in pairs)
        self.today = timezone.localdate()
        self.short_years_end = self.today - timedelta(days=365 * years_back)

    def read(self, text: str) -> date:
        try:
            day = self._parse(TIME_OF_DAY.sub("", text))
        except (ValueError, OverflowError):
            message = _("„%(text)s“ ist kein Datum. Bitte schreiben Sie Tag, Monat und Jahr, etwa 03.04.1951.")
            raise FileRefused(message % {"text": text}) from None
        if not date(1900, 1, 1) <= day <= self.today:
            raise FileRefused(_("Das Datum „%(text)s“ liegt in der Zukunft oder vor 1900.") % {"text": text})
        return day

    def _parse(self, text: str) -> date:
        if serial := re.fullmatch(r"(\d{5})([.,]\d+)?", text):
            return EXCEL_DAY_ZERO + timedelta(int(serial[1]))
        if re.fullmatch(r"\d{8}", text):
            return date.fromisoformat(text)
        read = _as_written(text, self._is_month_first(text))
        if re.search(r"\d{4}", text):
            return read
        read = read.replace(year=2000 + read.year % 100)
        return read.replace(year=read.year - 100) if read > self.short_years_end else read

    def _is_month_first(self, text: str) -> bool:
        match = EITHER_ORDER.match(text)
        if not match or int(match[1]) == int(match[2]):
            return False
        if self.day_first == self.month_first:
            message = _("Bei „%(text)s“ ist unklar, was Tag und was Monat ist. Bitte schreiben Sie etwa 03.04.1951.")
            raise FileRefused(message % {"text": text})
        return self.month_first


def _as_written(text: str, month_first: bool) -> date:
    """dateutil fills in what is missing and swaps what does not fit. Either would hide a typing error."""
    parts = re.findall(r"\d+|[^\W\d_]+", plain(text))
    first, second, third = (part for part in parts if part.isdigit() or WORDS.month(part))
    year_first = first.isdigit() and len(first) == 4
    year, day = (first, third) if year_first else (third, second if month_first or not first.isdigit() else first)
    read = parse(" ".join(parts), WORDS, dayfirst=not (year_first or month_first), ignoretz=True, default=datetime.min)
    if read.day != int(day) or year not in (f"{read.year:04}", f"{read:%y}"):
        raise ValueError(text)
    return read.date()
