"""Seat 1 keeps the list. That is work, so it goes round."""

from collections import Counter, defaultdict
from itertools import islice

from .search import Search
from .sizes import Seating
from .wishes import Wishes

SWAPS_FOR_A_SCOREKEEPER = 40


def choose_scorekeepers(search: Search, wishes: Wishes) -> None:
    """Draws the seats of one series, with seat 1 for whoever has kept the fewest lists."""
    for most in (wishes.fair_lists_kept - 1, wishes.fair_lists_kept):
        _spread_out({player for player in wishes.players if wishes.lists_kept[player] <= most}, search)
    for table in search.tables:
        search.random.shuffle(table)
        _give_list(table, min(table, key=wishes.lists_kept.__getitem__))


def share_the_lists(plan: list[Seating], kept_before: Counter[int]) -> None:
    """Hands seat 1 on within a plan's tables, until nobody can be relieved by someone who keeps two lists fewer."""
    tables = [table for series in plan for table in series]
    kept = kept_before + Counter(table[0] for table in tables)
    for most in range(max(kept.values()), 1, -1):
        while _relieve_one(tables, kept, most):
            pass


def _give_list(table: list[int], player: int) -> None:
    table.insert(0, table.pop(table.index(player)))


def _relieve_one(tables: Seating, kept: Counter[int], most: int) -> bool:
    """Looks for a chain of hand-overs from someone who keeps `most` lists or more to someone with two fewer."""
    lists_of = defaultdict(list)
    for table in tables:
        lists_of[table[0]].append(table)
    queue = [player for player in lists_of if kept[player] >= most]
    takes: dict[int, list[int]] = {player: [] for player in queue}
    for keeper in queue:
        for player, table in ((p, kept_at) for kept_at in lists_of[keeper] for p in kept_at if p not in takes):
            takes[player] = table
            queue.append(player)
            if kept[player] <= most - 2:
                _hand_over(player, takes, kept)
                return True
    return False


def _hand_over(player: int, takes: dict[int, list[int]], kept: Counter[int]) -> None:
    kept[player] += 1
    while table := takes[player]:
        relieved = table[0]
        _give_list(table, player)
        player = relieved
    kept[player] -= 1


def _spread_out(due: set[int], search: Search) -> None:
    """Moves those whose turn it is to tables that have none of them, by swaps that cost nothing."""
    lacking = [table for table in search.tables if due.isdisjoint(table)]
    for player in [player for player in search.table_of if player in due and player not in search.fixed]:
        if lacking and len(due.intersection(search.tables[search.table_of[player]])) > 1:
            places = ((table, other) for table in lacking for other in table if other not in search.fixed)
            for table, other in islice(places, SWAPS_FOR_A_SCOREKEEPER):
                if search.change(player, other) <= 0:
                    search.swap(player, other)
                    lacking.remove(table)
                    break
