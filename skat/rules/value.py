"""What a game is worth."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from skat.rules.cards import TRUMPS, GameType
from skat.rules.house import BY_THE_BOOK, House

BASE_VALUES = {
    GameType.DIAMONDS: 9,
    GameType.HEARTS: 10,
    GameType.SPADES: 11,
    GameType.CLUBS: 12,
    GameType.GRAND: 24,
}
NULL_VALUES = {(False, False): 23, (True, False): 35, (False, True): 46, (True, True): 59}  # by hand and ouvert
MOST_MATADORS = {game: len(TRUMPS[game]) for game in BASE_VALUES}
MOST_STEPS = 7  # game, hand, Schneider, announced, Schwarz, announced, ouvert
OLD_GRAND_OUVERT = 36
JACKS = 4

_MULTIPLES = {
    base * multiplier
    for game, base in BASE_VALUES.items()
    for multiplier in range(2, MOST_MATADORS[game] + MOST_STEPS + 1)
}
BIDS = tuple(sorted(_MULTIPLES | set(NULL_VALUES.values())))


@lru_cache(maxsize=64)
def bids_under(house: House) -> tuple[int, ...]:
    """The book's, and the values that only this house's grand has."""
    steps = range(2, JACKS + MOST_STEPS + 1)
    ouvert = [OLD_GRAND_OUVERT * (jacks + MOST_STEPS - 1) for jacks in range(1, JACKS + 1) if house.grand_ouvert_36]
    return tuple(sorted({*BIDS, *(house.grand_base * step for step in steps), *ouvert}))


class Level(IntEnum):
    SIMPLE = 0
    SCHNEIDER = 1
    SCHWARZ = 2


@dataclass(frozen=True)
class Contract:
    """The game as it was announced, and the bid that it has to cover."""

    game: GameType
    matadors: int = 0
    hand: bool = False
    announced: Level = Level.SIMPLE
    ouvert: bool = False
    bid: int = BIDS[0]
    house: House = BY_THE_BOOK

    @property
    def is_old_grand_ouvert(self) -> bool:
        """Its base value is higher, and ouvert is no step of its own."""
        return self.house.grand_ouvert_36 and self.game is GameType.GRAND and self.ouvert

    @property
    def base(self) -> int:
        if self.game is GameType.GRAND:
            return OLD_GRAND_OUVERT if self.is_old_grand_ouvert else self.house.grand_base
        return BASE_VALUES[self.game]

    @property
    def counted_matadors(self) -> int:
        return min(abs(self.matadors), JACKS) if self.house.jacks_only else abs(self.matadors)

    @property
    def counts_ouvert(self) -> bool:
        return self.ouvert and not self.is_old_grand_ouvert

    @property
    def is_null(self) -> bool:
        return self.game is GameType.NULL

    def value(self, reached: Level = Level.SIMPLE) -> int:
        if self.is_null:
            return NULL_VALUES[self.hand, self.ouvert]
        levels = max(reached, self.announced) + self.announced
        return self.base * (self.counted_matadors + 1 + self.hand + levels + self.counts_ouvert)

    @property
    def needed(self) -> Level | None:
        """The level that the announcement or the bid requires; none if no level covers the bid."""
        return next((level for level in Level if level >= self.announced and self.value(level) >= self.bid), None)

    @property
    def raised(self) -> int:
        """The lowest multiple of the base value that reaches the bid."""
        return self.bid + -self.bid % self.base
