"""All that a list's totals depend on."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple, Self

from skat.rules.alignment import is_alike
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.lists import Rota
from skat.rules.paper import Sums
from skat.rules.statements import Line, Statement
from skat.rules.written import Written


class Doubt(NamedTuple):
    """A reason to look at the list that its statements do not show."""

    cause: str
    number: int | None = None
    seat: int | None = None  # the only one that it concerns


class Complaint(NamedTuple):
    """A player's word that a game is wrong. Unlike an objection, it does not say what would be right."""

    pk: int
    game: int  # its line's id
    saw: int  # the position of the statement that stood


class Known(NamedTuple):
    """What a phone had of the list when it wrote. Both hold ids of lines."""

    lines: frozenset[int]
    missed: frozenset[int]  # those that may hold a deal which it has not seen, wherever they stand


class SecondList(NamedTuple):
    """What a phone wrote while it was apart from the list. It does not count until somebody has compared the two."""

    knew: Known  # when it began
    games: tuple[Statement, ...]


@dataclass
class Scoresheet:
    rota: Rota
    lines: list[Line] = field(default_factory=list)  # by number, and the struck ones last
    sums: list[Sums] = field(default_factory=list)  # by their first game, without those that were withdrawn
    wrong_seats: Mapping[int, int] = field(default_factory=dict)  # the last game that does not count, by seat
    sitting_twice: frozenset[int] = frozenset()  # seats whose stand-in also sits elsewhere
    games_due: int = 0  # once the series is closed, unless somebody has confirmed the list
    in_play: bool = False  # the table can still write on the list
    doubts: tuple[Doubt, ...] = ()
    complaints: tuple[Complaint, ...] = ()  # in the order in which they were made
    second_lists: tuple[SecondList, ...] = ()
    answered: frozenset[str] = frozenset()  # the keys of questions that were answered "it is right as it stands"
    house: House = BY_THE_BOOK
    written: Mapping[int, Written] = field(default_factory=dict)  # by seat, without those that were withdrawn
    length: int | None = None  # how many games make the list full, where it was cut short
    closed: bool = False  # its series

    @property
    def games(self) -> list[Line]:
        """The lines that the list shows."""
        return [line for line in self.lines if line.number and line.statements]

    @property
    def held(self) -> set[int]:
        return {line.number or 0 for line in self.games}.union(*(each.numbers for each in self.sums))

    @property
    def is_full(self) -> bool:
        return len(self.held) >= (self.length or self.rota.games)

    @property
    def next_number(self) -> int:
        """The first free one. A ruling on a paper list may hold a later number already."""
        held = self.held
        return next(number for number in count(1) if number not in held)

    @property
    def in_hand(self) -> Line | None:
        """The last line, if a withdrawn call has left it empty. That game is being played, and is not missing."""
        line = self.line(self.next_number - 1) if self.in_play else None
        return line if line and line.held_in_vain and not self.on_paper(line.number) else None

    def line(self, number: int) -> Line | None:
        return next((line for line in self.lines if line.number == number), None)

    def line_with(self, pk: int) -> Line:
        return next(line for line in self.lines if line.pk == pk)

    def place_on_paper(self, number: int, taken: Collection[int] = ()) -> int | None:
        """Where a phone's game goes if sums hold it: at its own number, or at the next one that has no game."""
        written = {line.number for line in self.games}.union(taken)
        free = next(each for each in count(number) if each not in written)
        return free if self.on_paper(free) else None

    def struck_over(self, number: int, said: Statement) -> bool:
        """Whether a higher authority has struck that game at this place. An empty line was no passed deal."""
        struck = (line.standing for line in self.lines if line.number is None and line.standing.number == number)
        return any(
            each.authority > said.authority
            and (each.declarer, each.score, not each.verdict_json) == (said.declarer, said.score, not said.verdict_json)
            for each in struck
        )

    def unseen(self, known: Known, written: Collection[Statement]) -> tuple[list[Line], list[Line]]:
        """Where the list may have these games already: missed lines like them, and all behind the last known one."""
        end = self.next_number
        games = [line for line in self.games if (line.number or 0) < end]
        behind = max((place for place, line in enumerate(games, 1) if line.pk in known.lines), default=0)
        missed = (line for line in games[:behind] if line.pk in known.missed)
        return [line for line in missed if any(is_alike(line.standing, each) for each in written)], games[behind:]

    def on_paper(self, number: int | None) -> bool:
        """Whether paper sums count instead of the game."""
        return bool(self.sums) and any(number in each.numbers for each in self.sums)

    def sums_with(self, number: int) -> Sums | None:
        """The first sums that include this game, be it carried over."""
        return next((each for each in self.sums if each.includes(number)), None)

    def credited(self, number: int) -> list[int]:
        """The seats for which this game counts."""
        seats = sorted(self.rota.deal(number).seats)
        return [seat for seat in seats if number > self.wrong_seats.get(seat, 0)]

    def with_line(self, changed: Line) -> Self:
        return replace(self, lines=[changed if line.pk == changed.pk else line for line in self.lines])
