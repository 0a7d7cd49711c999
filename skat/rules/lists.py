"""The game list: who deals, who sits out, and the Seeger-Fabian footer."""

from dataclasses import dataclass

GAME_BONUS = 50
# What another's lost game earns, by the table's size. The 24 at a table of five is a custom.
LOSS_BONUS = {3: 40, 4: 30, 5: 24}


@dataclass(frozen=True)
class Deal:
    dealer: int
    size: int

    def _left_of_dealer(self, places: int) -> int:
        return (self.dealer - 1 + places) % self.size + 1

    @property
    def players(self) -> tuple[int, ...]:
        """The seats of forehand, middlehand and rearhand."""
        return tuple(map(self._left_of_dealer, (1, 2, 4) if self.size == 5 else (1, 2, 3)))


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
        return 4 * self.rounds - (self.fourth_joins_at - 1) // 3

    def deal(self, number: int) -> Deal:
        if self.fourth_joins_at is not None and number >= self.fourth_joins_at:
            return Deal((number - self.fourth_joins_at) % 4 + 1, 4)
        return Deal((number - 1) % self.size + 1, self.size)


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

    def add_own(self, points: int, won: int, lost: int) -> None:
        self.points += points
        self.won += won
        self.lost += lost

    def add_others(self, lost: int, size: int) -> None:
        self.bonus += lost * LOSS_BONUS[size]

    def add_game(self, seat: int, declarer: int | None, score: int, size: int) -> None:
        """Count one game for this seat. A passed deal has no declarer."""
        if declarer is None:
            self.passed += 1
        elif declarer == seat:
            self.add_own(score, score > 0, score < 0)
        elif score < 0:
            self.add_others(1, size)
