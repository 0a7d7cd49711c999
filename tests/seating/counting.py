"""Counts made without the optimiser's help."""

from collections import Counter
from itertools import combinations


def pairs(plan):
    return Counter(frozenset(pair) for tables in plan for table in tables for pair in combinations(table, 2))


def repeated(plan):
    return sum(count - 1 for count in pairs(plan).values())


def everyone(tables):
    return sorted(player for table in tables for player in table)


def spread(players, turns):
    counts = Counter(turns)
    return max(counts[player] for player in players) - min(counts[player] for player in players)
