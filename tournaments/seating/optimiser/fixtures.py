"""A league: which teams meet on which match day, and how their players sit."""

from collections.abc import Sequence

from .designs import design
from .series import draw
from .sizes import Seating, table_sizes
from .transversal import transversal_series
from .wishes import Wishes

TEAM_SIZE = 4


def fixture_plan(teams: Sequence[int], days: int) -> list[list[list[int]]]:
    """Teams by match day and group: fours, then threes. Of five teams, each has a day off in turn."""
    if len(teams) == 5:
        return [[[team for team in teams if team != teams[-1 - day % 5]]] for day in range(days)]
    plan = design(table_sizes(len(teams)), days)
    # Renumbered so that the first day groups the teams in the order given.
    team_of = dict(zip((number for group in plan[0] for number in group), teams, strict=True))
    return [[[team_of[number] for number in group] for group in groups] for groups in plan]


def match_seating(lineups: Sequence[Sequence[int]], number: int, earlier: Sequence[Seating] = ()) -> Seating:
    """Series `number`, from 1, for up to four teams of up to four: one player of each team at every table.

    For four series nobody meets an opponent twice, and each team keeps the lists in turn. Where so many are missing
    that a table would have two players, the rest are drawn, with team mates as far apart as they can be.
    """
    # The last places of all teams meet in step 0. That step is left out when it would bring two gaps together.
    steps = (1, 2, 3) if sum(len(lineup) < TEAM_SIZE for lineup in lineups) > 1 else (1, 2, 3, 0)
    tables = []
    for table in transversal_series(len(lineups), TEAM_SIZE, steps[(number - 1) % len(steps)]):
        places = [divmod(place, TEAM_SIZE) for place in table]
        first = (number - 1) % len(places)
        tables.append([lineups[t][place] for t, place in places[first:] + places[:first] if place < len(lineups[t])])
    if all(len(table) >= 3 for table in tables):
        return sorted(tables, key=len, reverse=True)
    players = [player for lineup in lineups for player in lineup]
    return draw(Wishes(players, teams=lineups, other_series=earlier), seed=number)
