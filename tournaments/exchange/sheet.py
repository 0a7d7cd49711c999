"""A table of figures, in the one shape that Excel, CSV and print are made from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from tournaments.core.figures import provisional_word

Cell = str | int | Decimal | date | None  # Decimal for euros and averages


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    subtitle: str = ""
    footer: Sequence[Cell] = ()
    crest: bytes | None = None  # a PNG, for print
    notes: Sequence[str] = ()  # in print, below the table

    def with_marks(self, provisional: Iterable[bool]) -> "Sheet":
        """Takes one flag for each row. A sheet without a provisional row gets no further column."""
        return self.with_words(_("Hinweis"), provisional_word(), provisional)

    def with_words(self, heading: str, word: str, applies: Iterable[bool]) -> "Sheet":
        flags = list(applies)
        if not any(flags):
            return self
        rows = [[*row, word if flag else None] for row, flag in zip(self.rows, flags, strict=True)]
        footer = [*self.footer, None] if self.footer else ()
        return replace(self, columns=[*self.columns, heading], rows=rows, footer=footer)
