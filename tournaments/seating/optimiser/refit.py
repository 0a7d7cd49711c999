"""Fits a seating to a field that has changed since. People may have found their chairs, so few must move."""

from collections import Counter

from .costs import APART, Costs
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
    for player in sorted(waiting):
        _make_way(player, now, wishes, costs)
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


def _make_way(player: int, tables: Seating, wishes: Wishes, costs: Costs) -> None:
    """One more has to move if that brings this player to his pinned table, or away from one to be kept apart."""
    here = next(index for index, table in enumerate(tables) if player in table)

    def cost(who: int, index: int, instead_of: int) -> int:
        return sum(costs.between(who, other) for other in tables[index] if other != instead_of)

    def change(swap: tuple[int, int]) -> int:
        there, other = swap
        before = cost(player, here, player) + cost(other, there, other)
        return cost(player, there, other) + cost(other, here, player) - before

    pin = wishes.pinned.get(player)
    if pin == here or (pin is None and cost(player, here, player) < APART):
        return
    others = [index for index in range(len(tables)) if index != here and pin in (None, index)]
    swaps = [
        (index, other) for index in others for other in reversed(tables[index]) if wishes.pinned.get(other) != index
    ]
    if swaps and (pin is not None or change(min(swaps, key=change)) <= -APART // 2):
        there, other = min(swaps, key=change)
        tables[here][tables[here].index(player)] = other
        tables[there][tables[there].index(other)] = player


def in_old_seats(table: list[int], old: list[int]) -> list[int]:
    """Who stays keeps his seat, and newcomers take the seats that were left."""
    newcomers = [player for player in table if player not in old]
    seats = [player if player in table else newcomers.pop(0) if newcomers else None for player in old]
    return [player for player in seats if player is not None] + newcomers
