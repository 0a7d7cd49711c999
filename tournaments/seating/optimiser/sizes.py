"""How a field splits into tables."""

from collections.abc import Iterable, Sequence
from itertools import islice

FEWEST_PLAYERS = 3

Seating = list[list[int]]
"""Players by table and seat."""


def table_sizes(players: int, prefer_threes: bool = False) -> list[int]:
    """Fours first and threes at the back. Five players cannot be split."""
    if players < FEWEST_PLAYERS:
        raise ValueError(f"Skat needs three players, not {players}")
    if players == 5:
        return [5]
    threes = (players - 4 * (players % 3)) // 3 if prefer_threes else -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def split(players: Iterable[int], sizes: Sequence[int]) -> Seating:
    queue = iter(players)
    return [list(islice(queue, size)) for size in sizes]
