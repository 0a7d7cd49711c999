"""Every game that the rules allow, and the ways in which a list writes it left of its value."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from skat.rules.cards import GameType
from skat.rules.counts import ALL_POINTS
from skat.rules.facts import Book, Ending, Facts
from skat.rules.house import House
from skat.rules.judge import judge
from skat.rules.value import MOST_MATADORS, NULL_VALUES, Contract
from skat.rules.verdict import Status

HAND, SCHNEIDER, ANNOUNCED, SCHWARZ, SCHWARZ_ANNOUNCED, OUVERT = range(6)
PASSED = "passed"
Ticks = frozenset[int | str]  # one of the six, a house's by the name of its fact, or the column for passed deals

# The facts, the ticks that are always made, and those that go without saying.
LEVELS: list[tuple[dict[str, bool], set[int], set[int]]] = [
    ({}, set(), set()),
    ({"schneider": True}, {SCHNEIDER}, set()),
    ({"schwarz": True}, {SCHWARZ}, {SCHNEIDER}),
    ({"hand": True}, {HAND}, set()),
    ({"hand": True, "schneider": True}, {HAND, SCHNEIDER}, set()),
    ({"hand": True, "schwarz": True}, {HAND, SCHWARZ}, {SCHNEIDER}),
    ({"hand": True, "schneider_announced": True}, {HAND, ANNOUNCED}, {SCHNEIDER}),
    ({"hand": True, "schneider_announced": True, "schwarz": True}, {HAND, ANNOUNCED, SCHWARZ}, {SCHNEIDER}),
    ({"hand": True, "schwarz_announced": True}, {HAND, SCHWARZ_ANNOUNCED}, {SCHNEIDER, ANNOUNCED, SCHWARZ}),
    ({"hand": True, "ouvert": True}, {OUVERT}, {HAND, SCHNEIDER, ANNOUNCED, SCHWARZ, SCHWARZ_ANNOUNCED}),
]


class Notation(NamedTuple):
    facts: Facts  # without book and house
    score: int
    base: int
    matadors: int
    ticks: Ticks
    usual: float  # how often it is seen, as a logarithm and roughly


@lru_cache(maxsize=8)
def notations(book: Book, house: House, house_ticks: tuple[str, ...]) -> list[Notation]:
    """A house's doublings and its Ramsch are read only where the form has columns for them."""
    doublings = [name for name in house_ticks if name in house.doublings]
    found = []
    for (said, base, ways), *on in product(
        [*_games(house), *_ramsches(house_ticks)], *[(False, True)] * len(doublings)
    ):
        extra = {name for name, is_on in zip(doublings, on, strict=True) if is_on}
        facts = Facts(**said, **dict.fromkeys(extra, True))
        if (verdict := judge(facts.under(book, house))).status is Status.SCORED:
            matadors = facts.matadors or 0
            usual = -0.7 * max(abs(matadors) - 1, 0) - 1.2 * len(ways[0] | extra) - 1.5 * (verdict.score < 0)
            found += [Notation(facts, verdict.score, base, matadors, ticks | extra, usual) for ticks in ways]
    return found


def _games(house: House) -> Iterator[tuple[dict[str, Any], int, list[Ticks]]]:
    for won, (hand, ouvert) in product((True, False), NULL_VALUES):
        said = {"game": GameType.NULL, "won": won, "hand": hand, "ouvert": ouvert}
        ticks: Ticks = frozenset([HAND] * hand + [OUVERT] * ouvert)
        yield said, NULL_VALUES[False, False], [ticks]
        yield said, NULL_VALUES[hand, ouvert], [ticks, frozenset()]
    for won, (game, most), (levels, made, implied) in product((True, False), MOST_MATADORS.items(), LEVELS):
        base = Contract(game, ouvert="ouvert" in levels, house=house).base
        ways: list[Ticks] = list(dict.fromkeys([frozenset(made), frozenset(made | implied)]))
        for matadors in (*range(1, most + 1), *range(-most, 0)):
            yield {"game": game, "matadors": matadors, "won": won, **levels}, base, ways


def _ramsches(house_ticks: tuple[str, ...]) -> Iterator[tuple[dict[str, Any], int, list[Ticks]]]:
    """One that was pushed, or that several share, is left to the desk."""
    if "jungfrau" in house_ticks:
        yield {"ending": Ending.RAMSCH, "durchmarsch": True}, ALL_POINTS, [frozenset([PASSED])]
        for points, jungfrau in product(range(ALL_POINTS // 3, ALL_POINTS + 1), (False, True)):
            ticks: Ticks = frozenset([PASSED, *["jungfrau"] * jungfrau])
            yield {"ending": Ending.RAMSCH, "loser_points": points, "jungfrau": jungfrau}, points, [ticks]
