"""The rows that belong together, and the words that they were stored with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import NAMESPACE_OID, uuid5

Row = dict[str, Any]

ENTRY, CORRECTION, REFEREE = 0, 1, 2
AUTHORITY = {"referee": REFEREE, "panel": 3, "court": 4}


class New(NamedTuple):
    table: str
    row: Row


class Changed(NamedTuple):
    table: str
    id: int
    values: Row


@dataclass
class OldList:
    """One list with all its rows, each sort in the order of its ids."""

    row: Row
    rule_book: str
    players: dict[int, int]  # by seat
    sums: list[Row]
    substitutions: list[Row]
    cases: list[Row]  # each with its "decisions", and each of those with the ids of its "revisions"
    for_the_desk: set[int]  # the numbers of games whose ruling the desk has not ticked off
    log: list[Row]
    games: list[Row] = field(default_factory=list)  # each with its "revisions"

    @property
    def valid_sums(self) -> list[Row]:
        return [each for each in self.sums if not each["withdrawn"]]

    def sums_over(self, number: int | None) -> Row | None:
        return next(
            (each for each in self.valid_sums if each["first_game"] <= (number or 0) <= each["last_game"]), None
        )

    def game(self, number: int) -> Row | None:
        return next((each for each in self.games if each["number"] == number), None)

    def game_or_new(self, number: int, free_ids: Iterator[int]) -> Row:
        """A new one has no statement, and so holds no place yet. Its id is the same on every copy of the list."""
        if not (game := self.game(number)):
            uid = uuid5(NAMESPACE_OID, f"{self.row['code']} {number}")
            self.games.append(game := {"id": next(free_ids), "uid": uid, "number": number, "history": []})
        return game


def grouped(rows: Iterable[Row], column: str) -> defaultdict[Any, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups


def outcome(said: Row) -> tuple[int | None, int] | None:
    return (said["declarer"], said["score"]) if said["state"] in ("scored", "passed") else None
