"""The sums at the foot of a paper list, as they were written."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from skat.rules.lists import SeatTotal
from skat.rules.statements import Outcome

Totals = dict[int, SeatTotal]


@dataclass(frozen=True)
class SeatSums:
    points: int
    won: int
    lost: int
    written: int | None = None  # the total that the table worked out


@dataclass(frozen=True)
class Sums:
    """They count instead of any game entered from `first_game` to `last_game`."""

    first_game: int
    last_game: int
    passed: int
    seats: tuple[SeatSums, ...]
    plus: int | None = None
    minus: int | None = None
    position: int = 0  # among all statements and paper sums of their list
    # What the paper has for single games, by the game's id. The difference to what should be is then counted too.
    lines: Mapping[int, Outcome] = field(default_factory=dict)
    leaver: int | None = None  # the seat that was given up before these games; its column holds what is carried over

    @property
    def numbers(self) -> range:
        return range(self.first_game, self.last_game + 1)

    @property
    def lost(self) -> int:
        return sum(seat.lost for seat in self.seats)

    @property
    def counted(self) -> int:
        return sum(seat.won for seat in self.seats) + self.lost + self.passed

    @property
    def carries_over(self) -> bool:
        """A sheet that went on from the earlier games counts them too, which shows in its number of games."""
        return self.first_game > 1 and self.counted == self.last_game

    def includes(self, number: int) -> bool:
        return number in self.numbers or (number < self.first_game and self.carries_over)

    def can_hold(self, game: int, written: Outcome) -> bool:
        """Whether the counts of won, lost and passed games leave room for this line, beside those that are known."""
        outcomes = {**self.lines, game: written}.values()
        left = {number: SeatTotal(0, seat.won, seat.lost, 0, self.passed) for number, seat in enumerate(self.seats, 1)}
        for outcome in outcomes:
            for seat, total in left.items():
                total.add_game(seat, *outcome, len(self.seats), times=-1)
        seated = all(outcome.declarer in (None, *left) for outcome in outcomes)
        return seated and all(min(total.won, total.lost, total.passed) >= 0 for total in left.values())

    def total_of(self, seat: int) -> SeatTotal:
        own = self.seats[seat - 1]
        total = SeatTotal(own.points, own.won, own.lost, passed=self.passed)
        if seat != self.leaver:
            total.add_others(self.lost - own.lost, len(self.seats) - bool(self.leaver))
        return total

    def own_part(self, earlier: Totals) -> "Sums":
        """Without what the sheet carried over. `earlier` is what the paper has for the games before."""
        if not self.carries_over:
            return self
        seats = tuple(_less(seat, earlier[number]) for number, seat in enumerate(self.seats, 1))
        return replace(self, passed=self.passed - max(each.passed for each in earlier.values()), seats=seats)


def _less(seat: SeatSums, earlier: SeatTotal) -> SeatSums:
    written = None if seat.written is None else seat.written - earlier.total
    return SeatSums(seat.points - earlier.points, seat.won - earlier.won, seat.lost - earlier.lost, written)
