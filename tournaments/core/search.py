"""Finding a name however it is typed: "muller", "Mueller" and "Müller" are alike."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from tournaments.core.names import plain

Row = TypeVar("Row")


@lru_cache(maxsize=50_000)
def fold(text: str) -> str:
    """For searching and sorting, where an umlaut counts as its bare vowel, as in a German dictionary."""
    return plain(text).replace("ae", "a").replace("oe", "o").replace("ue", "u")


def matching(
    rows: Sequence[Row], query: str, text: Callable[[Any], str] = lambda row: f"{row.name} {row.club}"
) -> Sequence[Row]:
    for word in fold(query).replace(",", " ").split():
        rows = [row for row in rows if word in fold(text(row))]
    return rows
