"""Plans for the numbers 0 to n − 1 in which pairs repeat as little as we can make them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, islice
from math import comb
from random import Random

from .rotation import Rotation, RotationSearch
from .sizes import Seating, split
from .transversal import transversal_plan

MOST_STEPS = 30_000
ROTATIONS = 10


def design(sizes: list[int], series: int) -> list[Seating]:
    """Depends on nothing but its arguments, so a size that works once works for every seed."""
    random = Random(0)
    ideal = (_spread(series * sum(comb(size, 2) for size in sizes), comb(sum(sizes), 2)), _ideal_threes(sizes, series))
    best: list[Seating] = []
    for plan in _candidates(sizes, series, random):
        best = min(best or plan, plan, key=_flaws)
        if _flaws(best) == ideal:
            return best
    return RotationSearch(Rotation(sum(sizes), 1), best, random).run(3 * _steps(sizes), goal=ideal[0])


def _steps(sizes: list[int]) -> int:
    return min(MOST_STEPS, 3 * sum(sizes) ** 3)


def _candidates(sizes: list[int], series: int, random: Random) -> Iterator[list[Seating]]:
    players = sum(sizes)
    if len(sizes) == 1:
        yield [[list(range(players))] for _ in range(series)]
    if sizes.count(3) == len(sizes) or sizes.count(3) < 4:
        yield _constructed(sizes, series)
    for circle in islice(cycle(_circles(sizes, series)), ROTATIONS):
        rotation = Rotation(players, circle)
        base = [split(random.sample(range(players), players), sizes) for _ in range(-(-series // circle))]
        yield rotation.unfold(RotationSearch(rotation, base, random).run(_steps(sizes)))[:series]


def _constructed(sizes: list[int], series: int) -> list[Seating]:
    """The highest numbers stay away, which makes the threes. They share a row, and so meet only within the rows."""
    players = sum(sizes)
    plan = (
        sorted(([player for player in table if player < players] for table in tables), key=len, reverse=True)
        for tables in transversal_plan(sizes[0], len(sizes))
    )
    return list(islice(cycle(tables for tables in plan if [len(table) for table in tables] == sizes), series))


def _circles(sizes: list[int], series: int) -> list[int]:
    """Circle lengths that leave room for a plan without repeats, the roomiest first."""
    players, pairs = sum(sizes), sum(comb(size, 2) for size in sizes)

    def crowding(circle: int) -> float:
        circles, fixed = divmod(players, circle)
        orbits = comb(circles, 2) * circle + circles * ((circle - 1) // 2 + fixed)
        return -(-series // circle) * pairs / orbits if orbits and fixed <= len(sizes) else float("inf")

    lengths = [circle for circle in range(2, series + 4) if crowding(circle) <= 1]
    return sorted(lengths, key=lambda circle: (circle < series, crowding(circle)))[:4] or [1]


def meetings(plan: Sequence[Seating]) -> Counter[tuple[int, int]]:
    return Counter(pair for series in plan for table in series for pair in combinations(sorted(table), 2))


def repeats(plan: Sequence[Seating]) -> int:
    return sum(count - 1 for count in meetings(plan).values())


def _flaws(plan: list[Seating]) -> tuple[int, int]:
    """Repeats, then turns at a three. Both are counted in twos, so a third time weighs more than a second."""
    threes = Counter(player for series in plan for table in series if len(table) == 3 for player in table)
    return sum(comb(count, 2) for count in meetings(plan).values()), sum(comb(count, 2) for count in threes.values())


def _ideal_threes(sizes: list[int], series: int) -> int:
    return _spread(3 * sizes.count(3) * series, sum(sizes))


def _spread(things: int, holders: int) -> int:
    """The flaws that remain when things are shared out evenly."""
    each, more = divmod(things, holders)
    return holders * comb(each, 2) + more * each
