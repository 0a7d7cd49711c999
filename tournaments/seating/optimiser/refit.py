"""Fits a seating to a field that has changed since. People may have found their chairs, so few must move."""

from collections import Counter

from .costs import Costs
from .sizes import Seating
from .wishes import Wishes


def refit(tables: Seating, wishes: Wishes) -> Seating:
    """Tables are added or given up at the back. A three stays where it comes about."""
    players, sizes = set(wishes.players), wishes.sizes
    before = [*tables, *([] for _ in sizes)][: len(sizes)]
    now = [[player for player in table if player in players] for table in before]
    _shrink(now, wishes)
    waiting = players - {player for table in now for player in table}
    costs = Costs(wishes, ranked=False)
    for player in sorted(waiting, key=lambda player: (player not in wishes.pinned, costs.rank[player])):
        now[_place_for(player, now, wishes, costs)].append(player)
    return [in_old_seats(table, old) for table, old in zip(now, before, strict=True)]


def _shrink(tables: Seating, wishes: Wishes) -> None:
    """The fullest tables keep the largest sizes; the last seats go, pinned players last of all."""
    for table, size in zip(sorted(tables, key=len, reverse=True), wishes.sizes, strict=True):
        while len(table) > size:
            table.remove(min(reversed(table), key=wishes.pinned.__contains__))


def _place_for(player: int, tables: Seating, wishes: Wishes, costs: Costs) -> int:
    """Any table short of the smallest size will do, and a fuller one while a larger size is left."""
    largest, smallest = wishes.sizes[0], wishes.sizes[-1]
    larger_left = Counter(map(len, tables))[largest] < wishes.sizes.count(largest)
    room = [index for index, table in enumerate(tables) if len(table) < (largest if larger_left else smallest)]
    pin = wishes.pinned.get(player)
    return min(room, key=lambda index: (index != pin, sum(costs.between(player, other) for other in tables[index])))


def in_old_seats(table: list[int], old: list[int]) -> list[int]:
    """Who stays keeps his seat, and newcomers take the seats that were left."""
    newcomers = [player for player in table if player not in old]
    seats = [player if player in table else newcomers.pop(0) if newcomers else None for player in old]
    return [player for player in seats if player is not None] + newcomers
