"""The sums at the foot of a paper list, as they were written."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from skat.rules.house import BY_THE_BOOK, House
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Outcome

Totals = dict[int, SeatTotal]


@dataclass(frozen=True)
class SeatSums:
    points: int
    won: int
    lost: int
    written: int | None = None  # the total that the table worked out
    # The other figures do not tell these, and some houses need them.
    others_lost: int | None = None  # while he held cards
    passed_dealt: int | None = None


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
    house: House = BY_THE_BOOK  # the one that counts now
    written_under: House = BY_THE_BOOK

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
        left = Counter[tuple[int | None, bool]]({(None, False): self.passed})
        for number, seat in enumerate(self.seats, 1):
            left.update({(number, True): seat.won, (number, False): seat.lost})
        left.subtract((each.declarer, bool(each.declarer) and each.score > 0) for each in outcomes)
        return min(left.values()) >= 0 and max(written.seats, default=0) <= len(self.seats)

    @property
    def size(self) -> int:
        return len(self.seats) - bool(self.leaver)

    @property
    def needs_others_lost(self) -> bool:
        return not self.house.dealer_shares and self.size > 3 and self.lost > 0

    @property
    def needs_passed_dealt(self) -> bool:
        return self.house.dealer_credit > 0 and self.passed > 0

    @property
    def lacking(self) -> list[str]:
        """The counts that the house needs, and that some seat does not have."""
        needed = {"others_lost": self.needs_others_lost, "passed_dealt": self.needs_passed_dealt}
        return [name for name in needed if needed[name] and any(getattr(seat, name) is None for seat in self.seats)]

    @property
    def fits_house(self) -> bool:
        """Sums cannot be rescored, and those of another house may lack a count."""
        return self.house.keeps_scores_of(self.written_under) and not self.lacking

    def total_of(self, seat: int) -> SeatTotal:
        own = self.seats[seat - 1]
        total = SeatTotal(own.points, own.won, own.lost, passed=self.passed, house=self.house)
        if seat != self.leaver:
            counted = own.others_lost if self.needs_others_lost else None
            total.add_others(self.lost - own.lost if counted is None else counted, self.size)
            total.passed_dealt = (own.passed_dealt or 0) * self.needs_passed_dealt
        return total

    def own_part(self, earlier: Totals) -> "Sums":
        """Without what the sheet carried over. `earlier` is what the paper has for the games before."""
        if not self.carries_over:
            return self
        seats = tuple(_less(seat, earlier[number]) for number, seat in enumerate(self.seats, 1))
        return replace(self, passed=self.passed - max(each.passed for each in earlier.values()), seats=seats)


def _less(seat: SeatSums, earlier: SeatTotal) -> SeatSums:
    given = {name: figure for name, figure in vars(seat).items() if figure is not None}
    before = vars(earlier) | {"written": earlier.total}
    return SeatSums(**{name: figure - before[name] for name, figure in given.items()})
