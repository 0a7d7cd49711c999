import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tournaments.seating.optimiser.fixtures import fixture_plan, match_seating
from tournaments.seating.optimiser.plan import fixed_plan
from tournaments.seating.optimiser.wishes import Wishes

from .counting import everyone, pairs, repeated, spread

PROMISED = [(9, 4), (16, 5), (20, 5), (24, 5), (32, 7), (40, 8)]
LINEUPS = [[11, 12, 13, 14], [21, 22, 23, 24], [31, 32, 33, 34], [41, 42, 43, 44]]


def printed(*arguments):
    out = StringIO()
    call_command("plan_seating", *arguments, stdout=out)
    return out.getvalue()


@pytest.mark.parametrize(("count", "series"), [*PROMISED, (15, 4), (23, 6), (24, 7), (32, 9), (64, 21), (751, 15)])
def test_no_pair_repeats_and_the_lists_go_round(count, series):
    plan = json.loads(printed(f"--players={count}", f"--series={series}", "--json"))["series"]
    players = list(range(1, count + 1))
    assert [everyone(tables) for tables in plan] == [players] * series
    assert repeated(plan) == 0
    assert spread(players, (table[0] for tables in plan for table in tables)) <= 1


def test_where_repeats_must_be_there_are_no_more_than_need_be():
    # Each new table of four takes two from each old one at best.
    assert repeated(fixed_plan(Wishes(range(8)), 2, 0)) == 4
    assert set(pairs(fixed_plan(Wishes(range(16)), 10, 0)).values()) == {2}


def test_a_tight_plan_keeps_teams_apart_and_a_pin_without_a_repeat():
    teams = [range(start, start + 4) for start in range(0, 16, 4)]
    plan = fixed_plan(Wishes(range(16), teams=teams, pins={5: 2}), 4, 3)
    assert repeated([teams, *plan]) == 0
    assert all(5 in tables[1] for tables in plan)


def test_a_plan_avoids_the_series_already_played():
    played = [[list(range(start, start + 4)) for start in range(0, 28, 4)]]
    assert repeated(played + fixed_plan(Wishes(range(28), other_series=played), 4, 0)) == 0


def test_the_command_prints_for_people_and_refuses_what_cannot_be():
    assert "Tisch 2" in printed("--players=7", "--series=1")
    with pytest.raises(CommandError, match="--players muss zwischen 3 und"):
        printed("--players=2", "--series=1")


def test_sixteen_teams_each_meet_once_in_five_days():
    teams = list(range(101, 117))
    plan = fixture_plan(teams, 5)
    assert plan[0][0] == [101, 102, 103, 104]
    assert [everyone(groups) for groups in plan] == [teams] * 5
    assert list(pairs(plan).values()) == [1] * 120


def test_each_of_five_teams_has_one_day_off():
    assert sorted(15 - sum(group) for (group,) in fixture_plan([1, 2, 3, 4, 5], 5)) == [1, 2, 3, 4, 5]


def test_a_match_day_seats_one_of_each_team_against_changing_opponents():
    day = [match_seating(LINEUPS, number) for number in (1, 2, 3, 4)]
    assert all(sorted(player // 10 for player in table) == [1, 2, 3, 4] for tables in day for table in tables)
    assert repeated(day) == 0
    assert sorted(table[0] for tables in day for table in tables) == everyone(LINEUPS)


@pytest.mark.parametrize(
    ("present", "sizes"), [((4, 4, 4, 3), [4, 4, 4, 3]), ((3, 4, 3, 3), [4, 3, 3, 3]), ((4, 4, 4), [3, 3, 3, 3])]
)
def test_short_and_absent_teams_make_threes(present, sizes):
    lineups = [lineup[:count] for lineup, count in zip(LINEUPS, present, strict=False)]
    day = [match_seating(lineups, number) for number in (1, 2, 3)]
    assert [[len(table) for table in tables] for tables in day] == [sizes] * 3
    assert repeated([lineups, *day]) == 0


def test_eleven_of_three_teams_still_play():
    lineups = [LINEUPS[0], LINEUPS[1], LINEUPS[2][:3]]
    tables = match_seating(lineups, 1)
    assert everyone(tables) == everyone(lineups)
    assert len(pairs([tables]).keys() & pairs([lineups]).keys()) == 2


def test_a_plan_that_would_take_minutes_is_refused():
    with pytest.raises(CommandError, match="zwischen 1 und 10 liegen"):
        printed("--players=10000", "--series=50")
