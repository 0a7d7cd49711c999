"""All that one line of a list may mean, its writer's mistakes included, and how likely each meaning is."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache, cached_property
from heapq import nlargest
from math import exp, log
from typing import NamedTuple

from skat.photo.cells import STRUCK
from skat.photo.figures import EMPTY, FAR, TICK, Figure
from skat.photo.forms import BASE, HOUSE_TICKS, TICKS, WITH, WITHOUT, Form
from skat.photo.notations import PASSED, Notation, Ticks


class Slip(Enum):
    VALUE = auto()  # it is not the game's, and was added up
    STRAY_VALUE = auto()  # the right one was added up
    SUM = auto()  # later sums go on from it
    STRAY_SUM = auto()  # later sums are right again
    NO_GAME = auto()  # only a value is written


# How often writers do these, for each figure that they may write in place of the right one. Logarithms.
HABITS = {Slip.VALUE: -6.5, Slip.STRAY_VALUE: -8.5, Slip.SUM: -7.0, Slip.STRAY_SUM: -8.5, Slip.NO_GAME: -6.0}
MISCOUNTED = -4.3  # the commonest wrong values: one step off, or a lost game not doubled
LEFT_OUT = -6.0  # a value or a sum, which the other two figures make up for
TRIED = 4


class Meaning(NamedTuple):
    likelihood: float
    game: Notation
    seat: int
    value: int  # as written
    before: int  # the seat's running total
    written: int  # the new one
    after: int  # the one that the writer goes on from
    slips: tuple[Slip, ...]


class _Value(NamedTuple):
    likelihood: float
    game: Notation
    written: int
    slips: tuple[Slip, ...] = ()


class Line:
    def __init__(self, figures: Sequence[Figure], form: Form, seats: int, notations: list[Notation]) -> None:
        self.figures, self.form, self.seats, self.notations = figures, form, range(1, seats + 1), notations
        self.totals = {seat: figures[form.columns_of(seat).start] for seat in self.seats}
        self._wide = [figures[BASE], figures[form.plus], figures[form.minus], *self.totals.values()]
        self._meanings: dict[tuple[int, int], list[Meaning]] = {}
        self._values: dict[int, list[_Value]] = {}

    @property
    def is_ticked_as_passed(self) -> bool:
        return self.figures[self.form.passed].best not in (EMPTY, STRUCK)

    @cached_property
    def as_passed(self) -> float:
        """Most writers tick the last column."""
        mark = self.figures[self.form.passed]
        ticked = log(exp(mark.says_other_than(EMPTY, STRUCK)) + 0.03 * exp(mark.says(EMPTY)))
        return ticked + sum(_either(cell.says(EMPTY), cell.says(STRUCK) - 3) for cell in self._wide)

    @cached_property
    def as_struck(self) -> float:
        """A stroke may miss a figure, and then it still looks written."""
        most = max(cell.says(STRUCK) for cell in self._wide)
        return max(most, -3) + sum(_either(_blank(cell), most - 2.5) for cell in self._wide) + self._unticked

    @cached_property
    def as_unused(self) -> float:
        """Behind the list's end, strokes run through the cells."""
        return sum(_either(_blank(cell), -6) for cell in self._wide) + self._unticked

    @cached_property
    def _unticked(self) -> float:
        return _either(_blank(self.figures[self.form.passed]), -5)

    @cached_property
    def likely_seats(self) -> list[int]:
        by_seat = {seat: self._others_empty(seat) + self.totals[seat].says_other_than(EMPTY) for seat in self.seats}
        return [seat for seat in self.seats if by_seat[seat] > max(by_seat.values()) - 9]

    def meanings(self, seat: int, before: int) -> list[Meaning]:
        """As a game of this seat, whose running total was `before`."""
        if (seat, before) not in self._meanings:
            found = sorted(self._as_game_of(seat, before), key=lambda meaning: -meaning.likelihood)
            self._meanings[seat, before] = [each for each in found[:24] if each.likelihood > found[0].likelihood - 14]
        return self._meanings[seat, before]

    def _as_game_of(self, seat: int, before: int) -> Iterator[Meaning]:
        cell = self.totals[seat]
        sums = cell.numbers[:TRIED]
        rest = {won: self._others_empty(seat) + self._counted(seat, won) for won in (True, False)}
        for added in {*self._likely_values, *(each - before for each in sums)} - {0}:
            due = before + added
            for likelihood, game, value, slips in self._as_adding(added):
                likelihood += rest[game.score > 0]
                said = game, seat, value, before
                yield Meaning(likelihood + _either(cell.says(due), cell.says(EMPTY) + LEFT_OUT), *said, due, due, slips)
                for other in (each for each in sums if each != due):
                    for slip, after in (Slip.SUM, other), (Slip.STRAY_SUM, due):
                        yield Meaning(likelihood + cell.says(other) + HABITS[slip], *said, other, after, (*slips, slip))

    def _as_adding(self, added: int) -> list[_Value]:
        if added not in self._values:
            self._values[added] = list(self._ways_to_add(added))
        return self._values[added]

    def _ways_to_add(self, added: int) -> Iterator[_Value]:
        written = self._value_is(added)
        if added in self._games:
            named, game = self._games[added]
            yield _Value(named + _either(written, self._no_value + LEFT_OUT), game, added)
            yield _Value(self._no_game + written + HABITS[Slip.NO_GAME], game, added, (Slip.NO_GAME,))
            for other in [each for each in self._written_values if each != added][:1]:
                slipped = self._value_is(other) + HABITS[Slip.STRAY_VALUE]
                yield _Value(named + slipped, game, other, (Slip.STRAY_VALUE,))
        for named, game in [each for each in self._likely_games[added > 0] if each[1].score != added][:2]:
            is_miscounted = (
                abs(added - game.score) == game.base * (1 if added > 0 else 2) or 2 * added == game.score < 0
            )
            yield _Value(
                named + written + (MISCOUNTED if is_miscounted else HABITS[Slip.VALUE]), game, added, (Slip.VALUE,)
            )

    @cached_property
    def _games(self) -> dict[int, tuple[float, Notation]]:
        """For each score, the game that fits best what stands left of the value."""
        matadors, ticks = cache(self._matadors_are), cache(self._ticks_are)
        base, games = self.figures[BASE].says, dict[int, tuple[float, Notation]]()
        for game in self.notations:
            likelihood = base(game.base) + matadors(game.matadors) + ticks(game.ticks) + game.usual
            if game.score not in games or likelihood > games[game.score][0]:
                games[game.score] = likelihood, game
        return games

    @cached_property
    def _likely_games(self) -> dict[bool, list[tuple[float, Notation]]]:
        ranked = sorted(self._games.values(), key=lambda each: -each[0])
        return {won: [each for each in ranked if (each[1].score > 0) == won][:3] for won in (True, False)}

    @cached_property
    def _written_values(self) -> list[int]:
        plus, minus = self.figures[self.form.plus], self.figures[self.form.minus]
        return nlargest(TRIED, {*plus.numbers, *(-abs(each) for each in minus.numbers)}, key=self._value_is)

    @cached_property
    def _likely_values(self) -> set[int]:
        fitting = nlargest(TRIED, self._games, key=lambda score: self._games[score][0] + self._value_is(score))
        return {*fitting, *self._written_values}

    def _value_is(self, value: int) -> float:
        plus, minus = self.figures[self.form.plus], self.figures[self.form.minus]
        in_plus = plus.says(value) + _blank(minus)
        return in_plus if value > 0 else _either(in_plus - 3, minus.says_any(value, -value) + _blank(plus))

    @cached_property
    def _no_value(self) -> float:
        return _blank(self.figures[self.form.plus]) + _blank(self.figures[self.form.minus])

    @cached_property
    def _no_game(self) -> float:
        return _blank(self.figures[BASE]) + self._matadors_are(0)

    def _matadors_are(self, count: int) -> float:
        with_, without = self.figures[WITH], self.figures[WITHOUT]
        if not count:
            return _blank(with_) + _blank(without)
        return with_.says(count) + _blank(without) if count > 0 else without.says(-count) + _blank(with_)

    @cached_property
    def _ticks(self) -> dict[int | str, tuple[float, float]]:
        """Of each column: that it is not ticked, and that it is."""
        columns: dict[int | str, int] = {tick: TICKS + tick for tick in range(HOUSE_TICKS - TICKS)}
        columns |= {name: column for column, name in enumerate(self.form.house_ticks, HOUSE_TICKS)}
        cells = {name: self.figures[column] for name, column in (columns | {PASSED: self.form.passed}).items()}
        return {name: (max(_blank(cell), -8), cell.says_other_than(EMPTY, STRUCK)) for name, cell in cells.items()}

    def _ticks_are(self, ticks: Ticks) -> float:
        return sum(likelihoods[name in ticks] for name, likelihoods in self._ticks.items())

    def _others_empty(self, seat: int) -> float:
        return sum(_blank(cell) for other, cell in self.totals.items() if other != seat)

    def _counted(self, seat: int, won: bool) -> float:
        """Some count the games, some tick them and some do neither, so this is only a hint."""
        _total, *counts = (self.figures[column] for column in self.form.columns_of(seat))
        own, other = counts if won else counts[::-1]
        return _either(own.says_other_than(EMPTY), -2) + _either(_blank(other), -4)


def _blank(cell: Figure) -> float:
    return max(cell.says_any(EMPTY, STRUCK), cell.read.get(TICK, FAR) - 4)


def _either(one: float, other: float) -> float:
    return log(exp(one) + exp(other))
