"""What an import brings, whatever the file looked like. Each piece keeps its row, so that a refusal can name it."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from django.utils.translation import gettext as _

from tournaments.core.refusals import Refused

MAX_PROBLEMS = 20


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
