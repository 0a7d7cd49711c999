"""The columns of a printed list. How many lines it has is counted on the photo."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

NUMBER, BASE, WITH, WITHOUT, TICKS, HOUSE_TICKS = 0, 1, 2, 3, 4, 10  # columns
COMMON_LINES = 48
FOOTER = ("points", "own", "others_lost", "total")


class ValueColumns(ABC):
    """Where a game's value stands, on a list that is printed and on one that is read."""

    @property
    @abstractmethod
    def house_ticks(self) -> Sequence[str]: ...

    @property
    def plus(self) -> int:
        return HOUSE_TICKS + len(self.house_ticks)

    @property
    def minus(self) -> int:
        return self.plus + 1


@dataclass(frozen=True)
class Form(ValueColumns):
    widths: tuple[float, ...]  # in heights of a line, roughly. Each seat has three columns, and passed deals the last
    house_ticks: tuple[str, ...] = ()  # by the name of their fact
    footer: tuple[str, ...] = FOOTER  # its rows, down to the total

    @property
    def passed(self) -> int:
        return len(self.widths) - 1

    @property
    def seats(self) -> int:
        return (self.passed - self.minus) // 3

    def columns_of(self, seat: int) -> range:
        """Its running total, its games won and its games lost."""
        return range(self.minus + 3 * seat - 2, self.minus + 3 * seat + 1)


def common_form(seats: int) -> Form:
    """The form that most clubs buy. A table of three usually leaves the fourth seat's columns empty."""
    return Form((1.5, 2.3, 1.2, 1.25, *[1.15] * 6, 2.1, 2.1, *[3.55, 1.25, 1.25] * seats, 1.25))


COMMON_FORMS = common_form(4), common_form(3)
