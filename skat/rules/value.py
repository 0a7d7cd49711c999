"""What a game is worth."""

from dataclasses import dataclass
from enum import IntEnum

from skat.rules.cards import TRUMPS, GameType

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

_MULTIPLES = {
    base * multiplier
    for game, base in BASE_VALUES.items()
    for multiplier in range(2, MOST_MATADORS[game] + MOST_STEPS + 1)
}
BIDS = tuple(sorted(_MULTIPLES | set(NULL_VALUES.values())))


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

    @property
    def is_null(self) -> bool:
        return self.game is GameType.NULL

    def value(self, reached: Level = Level.SIMPLE) -> int:
        if self.is_null:
            return NULL_VALUES[self.hand, self.ouvert]
        levels = max(reached, self.announced) + self.announced
        return BASE_VALUES[self.game] * (abs(self.matadors) + 1 + self.hand + levels + self.ouvert)

    @property
    def needed(self) -> Level | None:
        """The level that the announcement or the bid requires; none if no level covers the bid."""
        return next((level for level in Level if level >= self.announced and self.value(level) >= self.bid), None)


def raised_to(bid: int, game: GameType) -> int:
    """The lowest multiple of the game's base value that reaches the bid."""
    return bid + -bid % BASE_VALUES[game]
