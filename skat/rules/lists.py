"""The game list: who deals, and who sits out."""

from dataclasses import dataclass
from functools import cache, cached_property

TABLE_SIZES = (3, 4, 5)


@dataclass(frozen=True)
class Deal:
    dealer: int
    size: int
    remaining: tuple[int, ...] = ()  # once somebody has left: the seats at the table, clockwise

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """Those at the table, in the order in which they deal."""
        return self.remaining or tuple(range(1, self.size + 1))

    @property
    def columns(self) -> int:
        """How many seats the list has by now. One who has left keeps his."""
        return self.size + bool(self.remaining)

    @property
    def ends_round(self) -> bool:
        return self.dealer == self.seats[-1]

    def _left_of_dealer(self, places: int) -> int:
        return self.seats[(self.seats.index(self.dealer) + places) % self.size]

    @cached_property
    def players(self) -> tuple[int, ...]:
        """The seats of forehand, middlehand and rearhand."""
        return tuple(map(self._left_of_dealer, (1, 2, 4) if self.size == 5 else (1, 2, 3)))


_deal = cache(Deal)  # there are only a few


@dataclass(frozen=True)
class Rota:
    """The order of deals at one table. A fourth may join a three at the start of a round, and one player may leave.

    Those who stay deal as often as they would have. A fourth who joins just as another leaves takes his chair.
    """

    size: int
    rounds: int
    fourth_joins_at: int | None = None
    leaver: int | None = None  # a seat
    leaves_at: int | None = None  # the first game without him

    @property
    def handed_over(self) -> bool:
        return self.leaves_at is not None and self.leaves_at == self.fourth_joins_at and self.leaver != 4

    @cached_property
    def games(self) -> int:
        if self.handed_over:
            return self.size * self.rounds
        planned = self._games_if_all_stay
        later = range(self.leaves_at or planned + 1, planned + 1)
        return planned - sum(self._deal_if_all_stay(number).dealer == self.leaver for number in later)

    @property
    def seats(self) -> range:
        return range(1, (self.size if self.fourth_joins_at is None else 4) + 1)

    def left_before(self, number: int) -> int | None:
        """The seat that has been given up by this game."""
        return self.leaver if self.leaves_at is not None and number >= self.leaves_at else None

    def deal(self, number: int) -> Deal:
        if self.leaves_at is None or number < self.leaves_at:
            return self._deal_if_all_stay(number)
        if self.handed_over:
            chairs = tuple(4 if seat == self.leaver else seat for seat in (1, 2, 3))
            return _deal(chairs[(number - 1) % 3], 3, chairs)
        remaining = tuple(seat for seat in self.seats if seat != self.leaver)
        have_dealt = sum(seat < self._deal_if_all_stay(self.leaves_at).dealer for seat in remaining)
        return _deal(remaining[(have_dealt + number - self.leaves_at) % len(remaining)], len(remaining), remaining)

    def round_begins(self, number: int) -> int:
        """The first game of this game's round that those who are now at the table can play again."""
        deal = self.deal(number)
        first = number - deal.seats.index(deal.dealer)
        return max(first, self.leaves_at or 1) if deal.remaining else first

    @property
    def _games_if_all_stay(self) -> int:
        if self.fourth_joins_at is None:
            return self.size * self.rounds
        # A struck or inserted game moves the join, so the nearest number of whole rounds counts as played by three.
        return self.fourth_joins_at - 1 + 4 * (self.rounds - self.fourth_joins_at // 3)

    def _deal_if_all_stay(self, number: int) -> Deal:
        if self.fourth_joins_at is not None and number >= self.fourth_joins_at:
            return _deal((number - self.fourth_joins_at) % 4 + 1, 4)
        return _deal((number - 1) % self.size + 1, self.size)
