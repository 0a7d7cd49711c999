"""The likeliest way to read all lines together, as each running total goes on from the one above it.

How sure a line is, is the share of all ways, by their likelihood, that read it the same.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from heapq import nlargest
from math import exp
from operator import itemgetter
from typing import NamedTuple

from skat.photo.lines import Line, Meaning
from skat.rules.lists import Rota

BEAM = 60
# How often these happen, as logarithms, beside the commonest game.
PASSED, STRUCK, END, SAT_OUT, GOES_ON = 1.0, -2.0, -1.0, -6.0, -9.0
UNUSED = 2.0  # behind the end, nothing else is to be expected


class NoGame(Enum):
    PASSED = auto()
    STRUCK = auto()
    UNUSED = auto()


class State(NamedTuple):
    number: int  # of the next game
    totals: tuple[int, ...]  # as the writer has them
    ended: bool = False


class Step(NamedTuple):
    start: State
    end: State
    chance: float
    meaning: Meaning | NoGame


class Found(NamedTuple):
    number: int
    meaning: Meaning | NoGame
    certainty: float
    rival: Meaning | NoGame | None  # the next likeliest reading


def search(lines: Sequence[Line], rota: Rota, start: State, in_footer: Callable[[State], float]) -> list[Found]:
    """`in_footer` says how well the footer fits the last running totals."""
    reached, steps = [{start: 1.0}], []
    for line in lines:
        following, taken = _advance(line, rota, reached[-1])
        reached.append(following)
        steps.append(taken)
    ahead = {state: exp(in_footer(state)) for state in reached[-1]}
    found = []
    path = _likeliest(steps, start, ahead)
    for before, taken, best in reversed(list(zip(reached, steps, path, strict=False))):
        shares, behind = [], defaultdict[State, float](float)
        for step in taken:
            behind[step.start] += (onward := step.chance * ahead.get(step.end, 0))
            shares.append((before[step.start] * onward, step.meaning))
        whole = sum(share for share, _meaning in shares)
        others = [(share / whole, meaning) for share, meaning in shares if _gist(meaning) != _gist(best.meaning)]
        doubt = sum(share for share, _meaning in others)
        rival = max(others, key=itemgetter(0))[1] if others else None
        found.append(Found(best.start.number, best.meaning, 1 - doubt, rival))
        ahead = {state: each / whole for state, each in behind.items()}
    return found[::-1]


def _gist(meaning: Meaning | NoGame) -> object:
    if isinstance(meaning, NoGame):
        return meaning is NoGame.PASSED
    return meaning.seat, meaning.game.score, meaning.slips


def _advance(line: Line, rota: Rota, reached: dict[State, float]) -> tuple[dict[State, float], list[Step]]:
    steps = [step for state in reached for step in _steps(line, rota, state)]
    following = defaultdict[State, float](float)
    for step in steps:
        following[step.end] += reached[step.start] * step.chance
    kept = nlargest(BEAM, following, key=following.__getitem__)
    best = following[kept[0]]
    chances = {state: following[state] / best for state in kept if following[state] > best * 1e-9}
    return chances, [step._replace(chance=step.chance / best) for step in steps if step.end in chances]


def _steps(line: Line, rota: Rota, state: State) -> Iterator[Step]:
    number, totals, ended = state
    yield Step(state, state._replace(ended=True), exp(line.as_unused + (UNUSED if ended else END)), NoGame.UNUSED)
    going = GOES_ON * ended
    yield Step(state, State(number + 1, totals), exp(line.as_passed + PASSED + going), NoGame.PASSED)
    yield Step(state, State(number, totals), exp(line.as_struck + STRUCK + going), NoGame.STRUCK)
    players = rota.deal(number).players
    for seat in line.likely_seats:
        usual = going + SAT_OUT * (seat not in players)
        for meaning in line.meanings(seat, totals[seat - 1]):
            after = (*totals[: seat - 1], meaning.after, *totals[seat:])
            yield Step(state, State(number + 1, after), exp(meaning.likelihood + usual), meaning)


def _likeliest(steps: list[list[Step]], start: State, ends: dict[State, float]) -> list[Step]:
    paths: dict[State, tuple[float, tuple[Step, ...]]] = {start: (1.0, ())}
    for taken in steps:
        longer: dict[State, tuple[float, tuple[Step, ...]]] = {}
        for step in taken:
            chance, path = paths[step.start]
            if step.end not in longer or chance * step.chance > longer[step.end][0]:
                longer[step.end] = chance * step.chance, (*path, step)
        paths = longer
    return list(paths[max(paths, key=lambda state: paths[state][0] * ends[state])][1])
