"""Dates in the spellings of German and English spreadsheets."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.exchange.reading.problems import FileRefused
from tournaments.exchange.reading.values import keyword, vocabulary

MONTH_NAMES = (
    "Januar, January, Jan, Jänner, Jän; Februar, February, Feb, Febr; März, March, Mär, Mar, Mrz; April, Apr; "
    "Mai, May; Juni, June, Jun; Juli, July, Jul; August, Aug; September, Sep, Sept; Oktober, October, Okt, Oct; "
    "November, Nov; Dezember, December, Dez, Dec"
)
MONTHS = vocabulary(dict(enumerate(MONTH_NAMES.split(";"), 1)))
TIME_OF_DAY = re.compile(r"[T ,]+\d\d?:\d\d.*")
EITHER_ORDER = re.compile(r"(\d\d?) ?[/-] ?(\d\d?) ?[/-] ?(\d{4}|\d\d)\b")
EXCEL_DAY_ZERO = date(1899, 12, 30)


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
        except (ValueError, KeyError, OverflowError):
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
        day, month, year = self._in_order(text)
        if len(year) not in (2, 4):
            raise ValueError(year)
        read = date(int(year) + 2000 * (len(year) == 2), _month(month), int(day))
        return read.replace(year=read.year - 100) if len(year) == 2 and read > self.short_years_end else read

    def _in_order(self, text: str) -> tuple[str, str, str]:
        first, second, third = re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text))
        if len(first) == 4 and first.isdigit():
            return third, second, first
        if not first.isdigit():
            return second, first, third
        if not EITHER_ORDER.match(text) or int(first) == int(second):
            return first, second, third
        if self.day_first == self.month_first:
            message = _("Bei „%(text)s“ ist unklar, was Tag und was Monat ist. Bitte schreiben Sie etwa 03.04.1951.")
            raise FileRefused(message % {"text": text})
        return (first, second, third) if self.day_first else (second, first, third)


def _month(text: str) -> int:
    return int(text) if text.isdigit() else MONTHS[keyword(text)]
