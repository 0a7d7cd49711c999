"""Two lists of the same deals, side by side. Their numbers prove nothing, so they are matched by what was played."""

from collections.abc import Sequence
from functools import cache

from skat.rules.statements import State, Statement

Pair = tuple[int | None, int | None]  # a place on each list, or none where that list lacks the deal
SAME, ALIKE, UNLIKE = 1000, 100, 1


def is_same(one: Statement, other: Statement) -> bool:
    """The bid and the way that it was counted may differ."""
    return _played(one) == _played(other)


def _played(said: Statement) -> tuple[object, ...]:
    return said.state, said.declarer, said.score, said.facts.game, said.facts.matadors


def _likeness(one: Statement, other: Statement) -> int:
    if is_same(one, other):
        return SAME
    if one.state != State.SCORED or other.state != State.SCORED:
        return UNLIKE
    return UNLIKE + ALIKE * ((one.declarer == other.declarer) + (one.facts.game == other.facts.game))


def align(first: Sequence[Statement], second: Sequence[Statement]) -> list[Pair]:
    """Both keep their order. Among equally good ways, the earliest games are paired. difflib knows no likeness."""

    @cache
    def best(one: int, other: int) -> tuple[int, tuple[Pair, ...]]:
        ways: list[tuple[int, Pair, int, int]] = []
        if one < len(first) and other < len(second):
            ways.append((_likeness(first[one], second[other]), (one, other), one + 1, other + 1))
        if one < len(first):
            ways.append((0, (one, None), one + 1, other))
        if other < len(second):
            ways.append((0, (None, other), one, other + 1))
        scored = [(gain + best(*rest)[0], (pair, *best(*rest)[1])) for gain, pair, *rest in ways]
        return max(scored, key=lambda way: way[0], default=(0, ()))

    return list(best(0, 0)[1])
