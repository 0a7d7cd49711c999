"""The game list: who deals, who sits out, and the Seeger-Fabian footer."""

from dataclasses import dataclass
from functools import cache, cached_property

GAME_BONUS = 50
# What another's lost game earns, by the table's size. The 24 at a table of five is a custom.
LOSS_BONUS = {3: 40, 4: 30, 5: 24}


@dataclass(frozen=True)
class Deal:
    dealer: int
    size: int

    def _left_of_dealer(self, places: int) -> int:
        return (self.dealer - 1 + places) % self.size + 1

    @cached_property
    def players(self) -> tuple[int, ...]:
        """The seats of forehand, middlehand and rearhand."""
        return tuple(map(self._left_of_dealer, (1, 2, 4) if self.size == 5 else (1, 2, 3)))


_deal = cache(Deal)  # there are only twelve


@dataclass(frozen=True)
class Rota:
    """The order of deals at one table. A fourth may join a three at the start of a round."""

    size: int
    rounds: int
    fourth_joins_at: int | None = None

    @property
    def games(self) -> int:
        if self.fourth_joins_at is None:
            return self.size * self.rounds
        # A struck or inserted game moves the join, so the nearest number of whole rounds counts as played by three.
        return self.fourth_joins_at - 1 + 4 * (self.rounds - self.fourth_joins_at // 3)

    @property
    def seats(self) -> range:
        return range(1, (self.size if self.fourth_joins_at is None else 4) + 1)

    def deal(self, number: int) -> Deal:
        if self.fourth_joins_at is not None and number >= self.fourth_joins_at:
            return _deal((number - self.fourth_joins_at) % 4 + 1, 4)
        return _deal((number - 1) % self.size + 1, self.size)


@dataclass
class SeatTotal:
    points: int = 0
    won: int = 0
    lost: int = 0
    bonus: int = 0  # for the others' lost games
    passed: int = 0

    @property
    def total(self) -> int:
        return self.points + GAME_BONUS * (self.won - self.lost) + self.bonus

    def add(self, other: "SeatTotal") -> None:
        self.add_own(other.points, other.won, other.lost)
        self.bonus += other.bonus
        self.passed += other.passed

    def add_own(self, points: int, won: int, lost: int) -> None:
        self.points += points
        self.won += won
        self.lost += lost

    def add_others(self, lost: int, size: int) -> None:
        self.bonus += lost * LOSS_BONUS[size]

    def add_game(self, seat: int, declarer: int | None, score: int, size: int, times: int = 1) -> None:
        """Count one game for this seat, or with `times` at −1 take it off. A passed deal has no declarer."""
        if declarer is None:
            self.passed += times
        elif declarer == seat:
            self.add_own(times * score, times * (score > 0), times * (score < 0))
        elif score < 0:
            self.add_others(times, size)
