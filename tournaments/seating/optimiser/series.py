"""Seats one series: by draw, or in the order of a ranking."""

from collections.abc import Mapping
from random import Random

from .costs import Costs
from .scorekeepers import choose_scorekeepers
from .search import Search
from .sizes import Seating, split
from .wishes import Wishes


def draw(wishes: Wishes, seed: int) -> Seating:
    random = Random(seed)
    return mend(deal(wishes, random), wishes, random)


def mend(tables: Seating, wishes: Wishes, random: Random, effort: float = 1) -> Seating:
    """The given tables, changed only as far as the wishes ask."""
    tables = [list(table) for table in tables]
    _move_pinned(tables, wishes.pinned)
    search = Search(tables, Costs(wishes, ranked=False), wishes.pinned, random)
    search.improve(effort)
    choose_scorekeepers(search, wishes)
    return tables


def by_rank(wishes: Wishes, seed: int) -> Seating:
    """The best at table 1, seat 1, and everyone as near to his place in the order as the wishes allow."""
    pinned, best = dict(wishes.pinned), wishes.players[0]
    if best not in pinned and list(pinned.values()).count(0) < wishes.sizes[0]:
        pinned[best] = 0
    tables: Seating = [[] for _ in wishes.sizes]
    for player, table in pinned.items():
        tables[table].append(player)
    free = [size - len(table) for size, table in zip(wishes.sizes, tables, strict=True)]
    for seated, rest in zip(tables, split((p for p in wishes.players if p not in pinned), free), strict=True):
        seated += rest
    costs = Costs(wishes, ranked=True)
    Search(tables, costs, pinned, Random(seed)).improve()
    return [sorted(table, key=costs.rank.__getitem__) for table in tables]


def deal(wishes: Wishes, random: Random) -> Seating:
    """Deals the players round the tables like cards, club by club, which spreads every club evenly."""
    players = sorted(wishes.players)
    random.shuffle(players)
    clubs: dict[str | int, list[int]] = {}
    for player in players:
        clubs.setdefault(wishes.club_of.get(player, player), []).append(player)
    packs = list(clubs.values())
    random.shuffle(packs)
    pile, count = [player for pack in packs for player in pack], len(wishes.sizes)
    tables = [pile[table::count] for table in range(count)]
    random.shuffle(tables)
    return sorted(tables, key=len, reverse=True)


def _move_pinned(tables: Seating, pinned: Mapping[int, int]) -> None:
    """Brings a pinned player's whole table along where it can, so that a plan's opponents stay as they are."""
    for player, there in pinned.items():
        here = next(index for index, table in enumerate(tables) if player in table)
        settled = any(pinned.get(other) == index for index in (here, there) for other in tables[index])
        if len(tables[here]) == len(tables[there]) and not settled:
            tables[here], tables[there] = tables[there], tables[here]
        elif here != there:
            seat = next(seat for seat, other in enumerate(tables[there]) if pinned.get(other) != there)
            tables[here][tables[here].index(player)] = tables[there][seat]
            tables[there][seat] = player
