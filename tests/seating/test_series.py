from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tournaments.seating.optimiser.conflicts import Conflict, Kind, conflicts
from tournaments.seating.optimiser.series import by_rank, draw
from tournaments.seating.optimiser.sizes import table_sizes
from tournaments.seating.optimiser.wishes import Wishes

from .counting import everyone, pairs, repeated, spread


def field(count):
    return list(range(1, count + 1))


def drawn(count, series, seed=0, **wishes):
    plan = []
    for number in range(series):
        plan.append(draw(Wishes(field(count), other_series=list(plan), **wishes), seed + number))
    return plan


@pytest.mark.parametrize(
    ("players", "fours_first", "threes_first"),
    [(3, [3], [3]), (4, [4], [4]), (5, [5], [5]), (12, [4] * 3, [3] * 4), (14, [4, 4, 3, 3], [4, 4, 3, 3])],
)
def test_table_sizes(players, fours_first, threes_first):
    assert table_sizes(players) == fours_first
    assert table_sizes(players, prefer_threes=True) == threes_first


def test_two_cannot_play():
    with pytest.raises(ValueError, match="three players"):
        table_sizes(2)


@pytest.mark.parametrize("prefer_threes", [False, True])
def test_every_count_from_3_to_200_is_seated(prefer_threes):
    for count in range(3, 201):
        wishes = Wishes(Random(count).sample(field(count), count), prefer_threes=prefer_threes)
        for tables in (draw(wishes, count), by_rank(wishes, count)):
            sizes = [len(table) for table in tables]
            assert everyone(tables) == field(count)
            assert sizes == sorted(sizes, reverse=True)
            assert sizes == [5] if count == 5 else set(sizes) <= {3, 4}
            # Three fours could be four threes, and the other way round.
            assert sizes.count(4) < 3 if prefer_threes else sizes.count(3) < 4


@settings(max_examples=25, deadline=None)
@given(st.integers(3, 200), st.integers(0, 999), st.sampled_from([draw, by_rank]))
def test_any_wishes_seat_everyone_once_and_what_is_unmet_is_reported(count, seed, method):
    random = Random(seed)
    people = field(count + 4)
    teams = [random.sample(people, 4) for _ in range(count // 8)]
    wishes = Wishes(
        random.sample(people, count),
        teams=teams,
        clubs={player: random.choice("AABCDEF") for player in people},
        pins={player: random.randint(1, 3) for player in random.sample(people, 3)},
        other_series=drawn(count + 4, 1, seed),
    )
    tables = method(wishes, seed)
    assert everyone(tables) == sorted(wishes.players)
    assert [len(table) for table in tables] == table_sizes(count)
    reported = {frozenset(c.players) for c in conflicts(tables, wishes) if c.kind == Kind.TEAM}
    assert reported == pairs([tables]).keys() & pairs([teams]).keys()
    for player, pin in wishes.pins.items():
        assert player not in wishes.players or pin > len(tables) or player in tables[pin - 1]


def test_a_seed_gives_the_same_draw_in_whatever_order_the_players_come():
    assert draw(Wishes(field(23)), 7) == draw(Wishes(field(23)[::-1]), 7) != draw(Wishes(field(23)), 8)


@pytest.mark.parametrize(("count", "series"), [(9, 4), (16, 3), (23, 4), (40, 5)])
def test_draws_avoid_repeats(count, series):
    assert repeated(drawn(count, series)) == 0


def test_threes_and_lists_go_round():
    plan = drawn(41, 5)
    assert spread(field(41), (p for tables in plan for table in tables if len(table) == 3 for p in table)) == 1
    assert spread(field(41), (table[0] for tables in plan for table in tables)) == 1


def test_a_large_field_of_teams_clubs_and_couples_has_no_conflict():
    teams = [field(1000)[start : start + 4] for start in range(0, 1000, 4)]
    couples = [(player, player + 500) for player in field(100)]
    plan = drawn(1000, 7, teams=teams, pairs=couples, clubs={player: f"club {player % 9}" for player in field(1000)})
    assert repeated(plan) == 0
    assert not pairs(plan).keys() & pairs([teams, couples]).keys()
    assert all(len({player % 9 for player in table}) == 4 for tables in plan for table in tables)


def test_a_club_at_home_is_no_conflict_and_moves_nobody():
    wishes = Wishes(field(12), clubs=dict.fromkeys(field(10), "Herz Bube"))
    tables = by_rank(wishes, 0)
    assert tables == [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]
    assert conflicts(tables, wishes) == []


def test_standings_part_a_couple_by_the_smallest_move():
    assert by_rank(Wishes(field(12), pairs=[(1, 4)]), 0) == [[1, 2, 3, 5], [4, 6, 7, 8], [9, 10, 11, 12]]


def test_standings_spread_a_leading_team_and_close_the_gaps_in_order():
    tables = by_rank(Wishes(field(20), teams=[(1, 2, 3, 4)]), 0)
    assert [table[1:] for table in tables[:4]] == [[5, 6, 7], [8, 9, 10], [11, 12, 13], [14, 15, 16]]
    assert tables[0][0] == 1
    assert tables[4] == [17, 18, 19, 20]


def test_a_pinned_player_moves_the_others_up_by_one():
    assert by_rank(Wishes(field(11), pins={1: 3}), 0) == [[2, 3, 4, 5], [6, 7, 8, 9], [1, 10, 11]]


def test_conflicts_name_kind_table_and_players():
    wishes = Wishes(
        field(11),
        pairs=[(1, 2)],
        teams=[(5, 6, 9)],
        clubs={3: "A", 4: "A"},
        pins={7: 9},
        other_series=[[[9, 20, 21], [7, 8, 22, 23]]],
    )
    assert conflicts([[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11]], wishes) == [
        Conflict(Kind.PIN, 2, (7,)),
        Conflict(Kind.PAIR, 1, (1, 2)),
        Conflict(Kind.TEAM, 2, (5, 6)),
        Conflict(Kind.CLUB, 1, (3, 4)),
        Conflict(Kind.REPEAT, 2, (7, 8)),
        Conflict(Kind.THREE, 3, (9,)),
    ]


def test_a_club_that_leads_the_largest_field_is_still_parted():
    members = range(3092 // 5)
    tables = by_rank(Wishes(range(3092), clubs=dict.fromkeys(members, "Stark")), 1)
    assert max(sum(player in members for player in table) for table in tables) == 1
