"""What an import brings, whatever the file looked like. Each piece keeps its row, so that a refusal can name it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Protocol, TypeVar

from django.utils.translation import gettext as _

from skat.rules.facts import Facts
from skat.rules.lists import Deal
from skat.rules.verdict import Verdict
from tournaments.domain.refusals import Refused

MAX_PROBLEMS = 20


@dataclass(frozen=True)
class Person:
    row: int
    first_name: str
    last_name: str
    club: str = ""
    birth_date: date | None = None
    sex: str = ""
    member_number: str = ""
    team: str = ""
    guest: bool | None = None

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


@dataclass(frozen=True)
class Result:
    """What one person scored on one day."""

    person: Person
    day: date | None
    series: dict[int, int]
    won: int = 0
    lost: int = 0
    rank: int | None = None
    cut_after: int | None = None
    start_number: int | None = None

    @property
    def row(self) -> int:
        return self.person.row


@dataclass(frozen=True)
class ListedGame:
    row: int
    number: int
    deal: Deal
    declarer: int | None
    facts: Facts
    verdict: Verdict


class FileRefused(Refused):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def in_row(number: int, text: str) -> str:
    return _("Zeile %(row)s: %(text)s") % {"row": number, "text": text}


class Numbered(Protocol):
    @property
    def row(self) -> int: ...


Source = TypeVar("Source", bound=Numbered)
Read = TypeVar("Read")


def each_row(sources: Iterable[Source], read: Callable[[Source], Read]) -> list[Read]:
    """All or nothing. Several bad rows are named at once, so that one visit to the spreadsheet mends them."""
    results, problems = [], []
    for source in sources:
        try:
            results.append(read(source))
        except Refused as refusal:
            problems += [in_row(source.row, text) for text in str(refusal).splitlines()]
            if len(problems) >= MAX_PROBLEMS:
                raise FileRefused(*problems, _("Die weiteren Zeilen wurden noch nicht geprüft.")) from None
    if problems:
        raise FileRefused(*problems)
    return results
