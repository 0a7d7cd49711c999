"""Improves one series by swapping players between tables."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from random import Random

from .costs import CONFLICT, Costs
from .sizes import Seating

NEAR_TABLES = 2
TABLES_A_STEP = 12


class Search:
    """Changes `tables` in place. `steps` counts the swaps weighed, and bounds the work."""

    def __init__(self, tables: Seating, costs: Costs, fixed: Collection[int], random: Random) -> None:
        self.tables, self.costs, self.fixed, self.random = tables, costs, fixed, random
        self.table_of = {player: table for table, seated in enumerate(tables) for player in seated}
        self.cost: dict[int, int] = {}
        self.clubs_at: dict[int, list[str | None]] = {}
        self.steps = 0
        for table in range(len(tables)):
            self._price(table)

    def improve(self, effort: float = 1) -> None:
        """Conflicts first, at any distance. A small field has more dead ends, and so gets more steps a player."""
        players = len(self.table_of)
        self._descend(CONFLICT, len(self.tables), steps=10_000 + 250 * players)
        self._wander(CONFLICT, steps=effort * min(60 * players**2, 2_000_000 / players))
        self._descend(1, NEAR_TABLES, steps=max(8 * players, 2_000_000 / players))
        if self.costs.ranked:
            self._wander(1, steps=min(10 * players**2, 500_000 / players))

    def change(self, player: int, other: int) -> int:
        """What swapping the two would add to the cost."""
        here, there = self.table_of[player], self.table_of[other]
        return (
            self.costs.of(player, there, self.tables[there], other)
            + self.costs.of(other, here, self.tables[here], player)
            - self.cost[player]
            - self.cost[other]
        )

    def swap(self, player: int, other: int) -> None:
        here, there = self.table_of[player], self.table_of[other]
        for table, leaving, coming in ((here, player, other), (there, other, player)):
            self.tables[table][self.tables[table].index(leaving)] = coming
            self.table_of[coming] = table
            self._price(table)

    def _price(self, table: int) -> None:
        seated = self.tables[table]
        self.clubs_at[table] = [self.costs.club_of.get(player) for player in seated]
        for player in seated:
            self.cost[player] = self.costs.of(player, table, seated, player)

    def _troubled(self, players: Iterable[int], least: int) -> list[int]:
        return [player for player in players if self.cost[player] >= least and player not in self.fixed]

    def _other_tables(self, player: int) -> Iterator[int]:
        """The nearest first where the order matters, or else from a random one on."""
        here, count = self.table_of[player], len(self.tables)
        if self.costs.ranked:
            around = (here + side * distance for distance in range(1, count) for side in (1, -1))
            return (table for table in around if 0 <= table < count)
        start = self.random.randrange(count)
        return (table % count for table in range(start, start + count) if table % count != here)

    def _swaps(self, player: int, tables: Iterable[int]) -> list[tuple[int, int]]:
        others = [other for table in tables for other in self.tables[table] if other not in self.fixed]
        self.steps += len(others) + 1
        return [(self.change(player, other), other) for other in others]

    def _without_mates(self, player: int, tables: Iterator[int]) -> Iterator[int]:
        """Who must get away from a club mate need not try the tables of the others. A strong club fills hundreds."""
        club = self.costs.club_of.get(player)
        if club and self.costs.club_shares[club] == 1 and self.clubs_at[self.table_of[player]].count(club) > 1:
            return (table for table in tables if club not in self.clubs_at[table])
        return tables

    def _better_place(self, player: int, gain: int, reach: int) -> int | None:
        tables = self._without_mates(player, islice(self._other_tables(player), reach))
        while batch := list(islice(tables, NEAR_TABLES)):
            change, other = min(self._swaps(player, batch), key=lambda swap: swap[0], default=(0, player))
            if change < -gain / 2:
                return other
        return None

    def _descend(self, least: int, reach: int, steps: float) -> None:
        """Makes the swaps that gain something, for everyone who costs at least `least`."""
        self.steps = 0
        queue = deque(sorted(self._troubled(self.table_of, least), key=self.cost.__getitem__, reverse=True))
        while queue and self.steps < steps:
            player = queue.popleft()
            if self.cost[player] >= least and (other := self._better_place(player, least, reach)) is not None:
                self.swap(player, other)
                touched = self.tables[self.table_of[player]] + self.tables[self.table_of[other]]
                queue.extend(self._troubled(touched, least))

    def _wander(self, least: int, steps: float) -> None:
        """Tabu search: also makes swaps that lose, to get out of a dead end, and returns to the best seating seen."""
        self.steps = excess = turn = 0
        since_best: list[tuple[int, int]] = []
        resting: dict[int, int] = {}
        while self.steps < steps and (troubled := self._troubled(self.table_of, least)):
            turn += 1
            player = self.random.choice(troubled)
            swaps = self._swaps(player, islice(self._other_tables(player), TABLES_A_STEP))
            self.random.shuffle(swaps)
            if allowed := [swap for swap in swaps if resting.get(swap[1], 0) < turn or excess + swap[0] < 0]:
                change, other = min(allowed, key=lambda swap: swap[0])
                self.swap(player, other)
                resting[player] = resting[other] = turn + self.random.randint(1, 3)
                since_best.append((player, other))
                if (excess := excess + change) < 0:
                    excess, since_best = 0, []
        for player, other in reversed(since_best):
            self.swap(player, other)
