"""The wishes that a seating leaves unmet."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from enum import IntEnum, auto
from itertools import combinations
from typing import NamedTuple

from .sizes import Seating
from .wishes import Wishes


class Kind(IntEnum):
    """The worst first."""

    PIN = auto()
    PAIR = auto()
    TEAM = auto()
    CLUB = auto()
    REPEAT = auto()
    THREE = auto()


class Conflict(NamedTuple):
    kind: Kind
    table: int
    players: tuple[int, ...]


def conflicts(tables: Seating, wishes: Wishes) -> list[Conflict]:
    number = {player: number for number, table in enumerate(tables, 1) for player in table}
    met = (table for series in wishes.other_series for table in series)
    found = {
        *(Conflict(Kind.PIN, number[p], (p,)) for p, pin in wishes.pins.items() if number.get(p, pin) != pin),
        *_together(Kind.PAIR, wishes.pairs, number),
        *_together(Kind.TEAM, wishes.teams, number),
        *_club_mates(wishes, number),
        *_together(Kind.REPEAT, met, number),
        *_threes_out_of_turn(tables, wishes),
    }
    return sorted(found)


def _together(kind: Kind, groups: Iterable[Collection[int]], number: dict[int, int]) -> Iterator[Conflict]:
    for group in groups:
        for one, other in combinations(group, 2):
            if one in number and number[one] == number.get(other):
                yield Conflict(kind, number[one], (min(one, other), max(one, other)))


def _club_mates(wishes: Wishes, number: dict[int, int]) -> Iterator[Conflict]:
    mates = defaultdict(list)
    for player, club in wishes.club_of.items():
        mates[number[player], club].append(player)
    for (table, club), players in mates.items():
        if len(players) > wishes.club_shares[club]:
            yield Conflict(Kind.CLUB, table, tuple(sorted(players)))


def _threes_out_of_turn(tables: Seating, wishes: Wishes) -> Iterator[Conflict]:
    for number, table in enumerate(tables, 1):
        if len(table) == 3:
            yield from (Conflict(Kind.THREE, number, (p,)) for p in table if wishes.threes[p] > wishes.fair_threes)
