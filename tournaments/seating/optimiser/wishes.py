"""What a seating is asked to respect."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .sizes import Seating, table_sizes


@dataclass(frozen=True)
class Wishes:
    """Everything but `players` may name people who are not playing; they are ignored."""

    players: Sequence[int]
    """Best first, where the order matters."""
    pairs: Sequence[Collection[int]] = ()
    teams: Sequence[Collection[int]] = ()
    clubs: Mapping[int, str] = field(default_factory=dict)
    pins: Mapping[int, int] = field(default_factory=dict)
    """Table numbers, from 1."""
    other_series: Sequence[Seating] = ()
    prefer_threes: bool = False

    @cached_property
    def sizes(self) -> list[int]:
        return table_sizes(len(self.players), self.prefer_threes)

    @cached_property
    def club_of(self) -> dict[int, str]:
        """The clubs worth keeping apart. One that makes up most of the field is simply playing at home."""
        named = {player: club for player in self.players if (club := self.clubs.get(player))}
        members = Counter(named.values())
        return {player: club for player, club in named.items() if 1 < members[club] <= len(self.players) / 2}

    @cached_property
    def club_shares(self) -> dict[str, int]:
        """How many of a club sit at one table when it is spread evenly."""
        return {club: -(-members // len(self.sizes)) for club, members in Counter(self.club_of.values()).items()}

    @cached_property
    def pinned(self) -> dict[int, int]:
        """Table indexes for the pins that can be met: the table exists and is not full of other pinned players."""
        free = dict(enumerate(self.sizes))
        pinned = {}
        for player in sorted(self.pins.keys() & self.players):
            if free.get(table := self.pins[player] - 1):
                free[table] -= 1
                pinned[player] = table
        return pinned

    @cached_property
    def threes(self) -> Counter[int]:
        return Counter(
            player for tables in self.other_series for table in tables if len(table) == 3 for player in table
        )

    @cached_property
    def fair_threes(self) -> int:
        """Who has sat at a three more often than this need not do so now."""
        return self._turn(self.threes, 3 * self.sizes.count(3))

    @cached_property
    def lists_kept(self) -> Counter[int]:
        return Counter(table[0] for tables in self.other_series for table in tables if table)

    @cached_property
    def fair_lists_kept(self) -> int:
        return self._turn(self.lists_kept, len(self.sizes))

    def _turn(self, done: Counter[int], needed: int) -> int:
        return sorted(done.get(player, 0) for player in self.players)[max(needed - 1, 0)]
