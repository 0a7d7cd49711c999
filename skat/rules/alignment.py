"""Two lists of the same deals, side by side. Their numbers prove nothing, so they are matched by what was played."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from skat.rules.statements import State, Statement

Pair = tuple[int | None, int | None]  # a place on each list, or none where that list lacks the deal
SAME, ALIKE, UNLIKE = 1000, 100, 1


class Played(NamedTuple):
    state: str
    seats: tuple[int | None, ...]
    score: int
    game: str | None
    matadors: int | None


def is_same(one: Statement, other: Statement) -> bool:
    """The bid and the way that it was counted may differ."""
    return _played(one) == _played(other)


def is_alike(one: Statement, other: Statement) -> bool:
    """The same declarer and game: it may be one deal, of which one writer has the matadors or the result wrong."""
    first, second = _played(one), _played(other)
    return first.state == second.state != State.OPEN and (first.seats, first.game) == (second.seats, second.game)


def _played(said: Statement) -> Played:
    seats = said.outcome.seats if said.outcome else (said.declarer,)
    return Played(said.state, seats, said.score, said.facts.game, said.facts.matadors)


def _likeness(one: Played, other: Played) -> int:
    if one == other:
        return SAME
    if one.state != State.SCORED or other.state != State.SCORED:
        return UNLIKE
    return UNLIKE + ALIKE * ((one.seats == other.seats) + (one.game == other.game))


def align(first: Sequence[Statement], second: Sequence[Statement]) -> list[Pair]:
    """Both keep their order. Among equally good ways, the earliest games are paired. difflib knows no likeness."""
    left, right = list(map(_played, first)), list(map(_played, second))
    best: dict[tuple[int, int], int] = {}  # the likeness of all that follows these two places

    def ways(one: int, other: int) -> Iterator[tuple[int, Pair]]:
        if one < len(left) and other < len(right):
            yield _likeness(left[one], right[other]) + best[one + 1, other + 1], (one, other)
        if one < len(left):
            yield best[one + 1, other], (one, None)
        if other < len(right):
            yield best[one, other + 1], (None, other)

    for places in product(range(len(left), -1, -1), range(len(right), -1, -1)):
        best[places] = max((likeness for likeness, _pair in ways(*places)), default=0)
    pairs, one, other = [], 0, 0
    while pair := next((pair for likeness, pair in ways(one, other) if likeness == best[one, other]), None):
        pairs.append(pair)
        one, other = one + (pair[0] is not None), other + (pair[1] is not None)
    return pairs
