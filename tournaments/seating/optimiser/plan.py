"""A fixed plan: every series seated before the first is played."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

from .conflicts import Kind, conflicts
from .costs import Costs
from .designs import design, meetings
from .scorekeepers import share_the_lists
from .series import deal, mend
from .sizes import Seating
from .wishes import Wishes

ROOMY = 9
"""With this many players a series, drawing one series after the other runs into no dead end."""
NUMBER_SWAPS = 3_000


def fixed_plan(wishes: Wishes, series: int, seed: int) -> list[Seating]:
    random = Random(seed)
    if len(wishes.players) >= ROOMY * series:
        plan = _drawn(wishes, series, random, effort=1)
    else:
        plan = _designed(wishes, series, random)
        if any(_faults(plan, wishes)):
            plan = min(plan, _drawn(wishes, series, random, 1 / series), key=lambda plan: _faults(plan, wishes))
    share_the_lists(plan, wishes.lists_kept)
    return plan


def _beside(wishes: Wishes, others: list[Seating]) -> Wishes:
    return replace(wishes, other_series=[*wishes.other_series, *others])


def _drawn(wishes: Wishes, series: int, random: Random, effort: float) -> list[Seating]:
    plan: list[Seating] = []
    for _ in range(series):
        plan.append(mend(deal(wishes, random), _beside(wishes, plan), random, effort))
    return plan


def _designed(wishes: Wishes, series: int, random: Random) -> list[Seating]:
    numbered = design(wishes.sizes, series)
    players = _give_numbers(numbered, wishes, random)
    plan = [[[players[number] for number in table] for table in tables] for tables in numbered]
    for index in range(series):
        plan[index] = mend(plan[index], _beside(wishes, plan[:index] + plan[index + 1 :]), random, 1 / series)
    return plan


def _give_numbers(numbered: list[Seating], wishes: Wishes, random: Random) -> list[int]:
    """The players by their number in the design: those to be kept apart get numbers that do not meet."""
    players = random.sample(sorted(wishes.players), len(wishes.players))
    costs = Costs(wishes, ranked=False)
    opponents: list[list[int]] = [[] for _ in players]
    for table in (table for tables in numbered for table in tables):
        for number, other in permutations(table, 2):
            opponents[number].append(other)

    def cost(*numbers: int) -> int:
        return sum(costs.between(players[number], players[other]) for number in numbers for other in opponents[number])

    for _ in range(NUMBER_SWAPS):
        one, other = random.sample(range(len(players)), 2)
        if before := cost(one, other):
            players[one], players[other] = players[other], players[one]
            if cost(one, other) > before:
                players[one], players[other] = players[other], players[one]
    return players


def _faults(plan: list[Seating], wishes: Wishes) -> list[int]:
    found: Counter[Kind] = Counter(
        conflict.kind
        for index, tables in enumerate(plan)
        for conflict in conflicts(tables, _beside(wishes, plan[:index] + plan[index + 1 :]))
        if conflict.kind != Kind.REPEAT
    )
    found[Kind.REPEAT] = sum(count**2 - count for count in meetings([*wishes.other_series, *plan]).values())
    return [found[kind] for kind in Kind]
