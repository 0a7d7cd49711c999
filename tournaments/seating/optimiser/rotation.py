"""Searches for plans in which the players move on in circles from one series to the next.

With circles of seven, one series stands for seven, so there is far less to search. Pairs that the rotation carries into
each other form an orbit, and no pair repeats if no orbit is used twice. Circles of one give a plain tabu search.
"""

from itertools import combinations
from random import Random

from .sizes import Seating


class Rotation:
    def __init__(self, players: int, circle: int) -> None:
        self.circle = circle
        moving = players - players % circle
        self.next = [p - p % circle + (p + 1) % circle if p < moving else p for p in range(players)]
        self.orbit = [[-1] * players for _ in range(players)]
        self.uses: list[int] = []
        for one, other in combinations(range(players), 2):
            if self.orbit[one][other] < 0:
                self._add_orbit(one, other)

    def _add_orbit(self, one: int, other: int) -> None:
        pairs = 0
        while self.orbit[one][other] < 0:
            self.orbit[one][other] = self.orbit[other][one] = len(self.uses)
            one, other, pairs = self.next[one], self.next[other], pairs + 1
        # A short orbit comes round again by itself, so even its first use is a repeat.
        self.uses.append(0 if pairs == self.circle else 2)

    def unfold(self, base: list[Seating]) -> list[Seating]:
        plan = list(base)
        for index in range(len(base) * (self.circle - 1)):
            plan.append([[self.next[player] for player in table] for table in plan[index]])
        return plan


class RotationSearch:
    """Tabu search over the base series. The cost is the number of ways to choose two uses of one orbit."""

    def __init__(self, rotation: Rotation, base: list[Seating], random: Random) -> None:
        self.base = [[list(table) for table in series] for series in base]
        self.orbit, self.uses, self.random = rotation.orbit, list(rotation.uses), random
        self.cost = 0
        for series in self.base:
            for table in series:
                for seat, player in enumerate(table):
                    self.cost += self._join(player, table[:seat])

    def run(self, steps: int, goal: int = 0) -> list[Seating]:
        """The best base series found in so many weighed swaps."""
        best, lowest = self._copy(), self.cost
        resting: dict[tuple[int, int], int] = {}
        for turn in range(steps // len(self.orbit)):
            if lowest <= goal:
                break
            index, table, player = self._troubled()
            swaps = self._swaps(self.base[index], table, player)
            allowed = [s for s in swaps if resting.get((index, s[2]), -1) < turn or self.cost + s[0] < lowest]
            if allowed:
                _, _, other, there = min(allowed)
                self._swap(table, player, there, other)
                resting[index, player] = resting[index, other] = turn + self.random.randint(1, 4)
                if self.cost < lowest:
                    best, lowest = self._copy(), self.cost
        return best

    def _copy(self) -> list[Seating]:
        return [[list(table) for table in series] for series in self.base]

    def _troubled(self) -> tuple[int, list[int], int]:
        while True:
            index = self.random.randrange(len(self.base))
            table = self.random.choice(self.base[index])
            for pair in combinations(table, 2):
                if self.uses[self.orbit[pair[0]][pair[1]]] > 1 and self.random.random() < 0.5:
                    return index, table, self.random.choice(pair)

    def _join(self, player: int, others: list[int]) -> int:
        orbits, uses, cost = self.orbit[player], self.uses, 0
        for other in others:
            cost += uses[orbits[other]]
            uses[orbits[other]] += 1
        return cost

    def _leave(self, player: int, others: list[int]) -> int:
        orbits, uses, cost = self.orbit[player], self.uses, 0
        for other in others:
            uses[orbits[other]] -= 1
            cost += uses[orbits[other]]
        return cost

    def _swaps(self, series: Seating, table: list[int], player: int) -> list[tuple[int, float, int, list[int]]]:
        """Each swap's change of cost, a lot to break ties, the other player and his table."""
        mates = [mate for mate in table if mate != player]
        saved = self._leave(player, mates)
        swaps = []
        for there in series:
            if there is not table:
                for seat, other in enumerate(there):
                    rest = there[:seat] + there[seat + 1 :]
                    change = -saved - self._leave(other, rest) + self._join(player, rest) + self._join(other, mates)
                    self._leave(other, mates)
                    self._leave(player, rest)
                    self._join(other, rest)
                    swaps.append((change, self.random.random(), other, there))
        self._join(player, mates)
        return swaps

    def _swap(self, here: list[int], player: int, there: list[int], other: int) -> None:
        for table, leaving, coming in ((here, player, other), (there, other, player)):
            table.remove(leaving)
            self.cost -= self._leave(leaving, table)
            self.cost += self._join(coming, table)
            table.append(coming)
