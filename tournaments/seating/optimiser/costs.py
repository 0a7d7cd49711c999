"""Wishes as prices. Each kind outweighs any likely number of the kinds below it."""

from collections.abc import Collection, Iterable
from itertools import accumulate

from .wishes import Wishes

APART = 10**12
CLUB = 10**10
REPEAT = 10**8
UNEVEN_CLUB = 10**7
THREE = 10**6
# Below this line a cost is expected: some mates of a club with more members than tables must meet,
# and to part two neighbours in the standings somebody must move, at 1 a place.
CONFLICT = THREE
CROWDED_CLUB = 10**3


class Costs:
    """What it costs to seat a player at a table with certain others."""

    def __init__(self, wishes: Wishes, *, ranked: bool) -> None:
        self.ranked = ranked
        self.links: dict[int, dict[int, int]] = {player: {} for player in wishes.players}
        self._link((table for tables in wishes.other_series for table in tables), REPEAT)
        self._link([*wishes.pairs, *wishes.teams], APART)
        self.club_of = wishes.club_of
        self.club_shares = wishes.club_shares
        self.sizes = wishes.sizes
        self.first_rank = [0, *accumulate(self.sizes)]
        self.rank = {player: rank for rank, player in enumerate(wishes.players)}
        self.extra_threes = {player: wishes.threes.get(player, 0) - wishes.fair_threes for player in wishes.players}

    def _link(self, groups: Iterable[Collection[int]], cost: int) -> None:
        for group in groups:
            for player in group:
                if (links := self.links.get(player)) is not None:
                    for other in group:
                        links[other] = links.get(other, 0) + cost

    def between(self, player: int, other: int) -> int:
        club = self.club_of.get(player)
        if club is None or club != self.club_of.get(other):
            return self.links[player].get(other, 0)
        return self.links[player].get(other, 0) + (CLUB if self.club_shares[club] == 1 else CROWDED_CLUB)

    def of(self, player: int, table: int, seated: list[int], replaced: int) -> int:
        """The cost of `player` taking the place of `replaced`, who may be himself."""
        links, club = self.links[player], self.club_of.get(player)
        cost = mates = 0
        for other in seated:
            if other != replaced:
                if other in links:
                    cost += links[other]
                if club and self.club_of.get(other) == club:
                    mates += 1
        if club and mates:
            share = self.club_shares[club]
            cost += mates * CLUB if share == 1 else mates * CROWDED_CLUB + max(mates + 1 - share, 0) * UNEVEN_CLUB
        if extra := self.extra_threes[player]:
            cost += THREE * max(extra if self.sizes[table] == 3 else -extra, 0)
        if self.ranked:
            rank = self.rank[player]
            if rank < self.first_rank[table]:
                cost += self.first_rank[table] - rank
            elif rank >= self.first_rank[table + 1]:
                cost += rank + 1 - self.first_rank[table + 1]
        return cost
