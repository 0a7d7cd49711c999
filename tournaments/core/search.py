"""Finding a name however it is typed: "muller", "Mueller" and "Müller" are alike."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

Row = TypeVar("Row")
# Letters that Unicode does not take apart into a base and an accent.
_STROKED = str.maketrans("łıøđ", "liod")


@lru_cache(maxsize=50_000)
def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_STROKED))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return plain.replace("ae", "a").replace("oe", "o").replace("ue", "u")


def matching(
    rows: Sequence[Row], query: str, text: Callable[[Any], str] = lambda row: f"{row.name} {row.club}"
) -> Sequence[Row]:
    for word in fold(query).replace(",", " ").split():
        rows = [row for row in rows if word in fold(text(row))]
    return rows
