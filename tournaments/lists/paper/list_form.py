"""Where the columns and lines of Vorhand's own paper list are, for printing it and for reading it from a photo."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from django.utils.translation import gettext as _

from skat.photo.forms import TICKS, Form, ValueColumns
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.house_words import in_words
from skat.rules.lists import Rota
from tournaments.exchange.pdf.paper import SHORT_SIDE, Type
from tournaments.lists.paper.house_counts import counts_asked

LEFT, RIGHT = 10.0, SHORT_SIDE - 10.0
TOP, LOWEST = 53.0, 252.0  # of the games
SUM_ROW = 5.6
MOST_ROWS, TALLEST_ROW = 50, 7.0
TICK, ALL_TICKS = 4.2, 42.0  # the widest that one is, and all together
SEATS_RIGHT = RIGHT - 5.5
COUNT, NARROW_COUNT, ROOMY_SEAT = 5.5, 4.5, 23.0  # the width of a column of won or lost games, by that of its seat
SMALL = Type(7.5)
USUAL_ROUNDS = 12


@dataclass(frozen=True)
class ListForm(ValueColumns):
    """One sheet of a list. A long list has several, and the sums are on the last."""

    rota: Rota
    seats: int
    numbers: range
    house: House

    @cached_property
    def house_ticks(self) -> list[str]:
        """By the name of their fact. A Ramsch itself is ticked with the passed deals, as which it counts."""
        house = self.house
        ramsch = ["pushes", "jungfrau"] * (house.ramsch and not house.ramsch_reward)
        return house.doublings + ramsch

    @cached_property
    def edges(self) -> tuple[float, ...]:
        """Of number, base value, with, without, the ticks, plus and minus."""
        ticks = self.plus - TICKS
        return tuple(accumulate((6.0, 7.0, 5.0, 5.0, *[min(TICK, ALL_TICKS / ticks)] * ticks, 9.5, 9.5), initial=LEFT))

    @property
    def seats_left(self) -> float:
        return self.edges[-1]

    @cached_property
    def sum_rows(self) -> tuple[str, ...]:
        credit = ["passed_dealt"] * bool(self.house.dealer_credit)
        return "points", "own", "others_lost", *credit, "total", "fee", "signatures"

    @cached_property
    def counted_rows(self) -> list[str]:
        """Those that have a box for their number of games, because the desk will ask for it."""
        return counts_asked(self.house, self.seats)

    @cached_property
    def rules(self) -> list[str]:
        """The lines below the list. The bonuses are left to its footer."""
        of_the_games = self.house.of_a_game.model_copy(update={"bock_after": self.house.bock_after})
        text = " ".join(each.render(_) for each in in_words(of_the_games))
        return SMALL.wrap(f"{_('Hausregeln')}: {text}", RIGHT - LEFT) if text else []

    @cached_property
    def row(self) -> float:
        for_the_house = SUM_ROW * bool(self.house.dealer_credit) + SMALL.leading * len(self.rules)
        return min(TALLEST_ROW, (LOWEST - for_the_house - TOP) / len(self.numbers))

    @cached_property
    def seat_width(self) -> float:
        return (SEATS_RIGHT - self.seats_left) / self.seats

    @property
    def as_read(self) -> Form:
        """What the reader of photos has to know of it."""
        of_the_seats = (x for seat in range(1, self.seats + 1) for x in self.edges_of(seat)[1:])
        widths = tuple((right - left) / self.row for left, right in pairwise((*self.edges, *of_the_seats, RIGHT)))
        return Form(widths, tuple(self.house_ticks), self.sum_rows[: self.sum_rows.index("total") + 1])

    @property
    def has_sums(self) -> bool:
        return self.numbers[-1] == self.rota.games

    def top_of(self, number: int) -> float:
        return TOP + (number - self.numbers.start) * self.row

    def baseline(self, number: int) -> float:
        return self.top_of(number) + self.row / 2 + 1.1

    def top_of_sum(self, line: int) -> float:
        return self.top_of(self.numbers.stop) + line * SUM_ROW

    def baseline_of_sum(self, name: str) -> float:
        return self.top_of_sum(self.sum_rows.index(name)) + 4

    def middle(self, column: int) -> float:
        return (self.edges[column] + self.edges[column + 1]) / 2

    def edges_of(self, seat: int) -> tuple[float, float, float, float]:
        """Of its columns for points, won and lost."""
        right = self.seats_left + seat * self.seat_width
        count = COUNT if self.seat_width >= ROOMY_SEAT else NARROW_COUNT
        return right - self.seat_width, right - 2 * count, right - count, right


def forms_for(rota: Rota, seats: int, house: House) -> Iterator[ListForm]:
    sheets = -(-rota.games // MOST_ROWS)
    rows = -(-rota.games // sheets)
    for first in range(1, rota.games + 1, rows):
        yield ListForm(rota, seats, range(first, min(first + rows, rota.games + 1)), house)


def printed_forms(seats: int, house: House) -> list[Form]:
    """The house's own first. The sheet may also have been printed before the house was chosen."""
    own, plain = (next(forms_for(Rota(seats, USUAL_ROUNDS), seats, each)).as_read for each in (house, BY_THE_BOOK))
    return [own, plain] if own.house_ticks else [own]
