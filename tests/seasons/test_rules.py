"""Six clubs' rules. Every expected figure is worked by hand in the comment beside it."""

from decimal import Decimal

import pytest

from tests.support import build
from tests.support.results import closed_series, imported_nights
from tournaments.events.penalties import penalise, revoke_penalty
from tournaments.seasons.rules import choose_events, create_season, starting_rule
from tournaments.seasons.table import season_order, season_table


@pytest.fixture
def season_of(director):
    def make(start, rule=(), **totals):
        season = create_season(director.club, "2026", director, **starting_rule(start) | dict(rule))
        imported_nights(season, {director.club.players.create(first_name=name): totals[name] for name in totals})
        return season

    return make


def table(season, part=0):
    return [(row.rank, row.name, str(row.rounded)) for row in season_table(season, part)]


def test_an_average_is_ranked_from_24_series_on(season_of):
    season = season_of("average", Anna=[1000] * 23 + [1100], Bernd=[1500] * 23, Cem=[900, 1200] * 15)
    # Anna 24,100 / 24; Cem 31,500 / 30.
    assert table(season) == [(1, "Cem", "1050.00"), (2, "Anna", "1004.17"), (None, "Bernd", "1500.00")]
    assert [row.lacks_series for row in season_table(season)] == [0, 0, 1]


def test_series_missing_to_24_count_zero(season_of):
    season = season_of("zeros", Anna=[1000] * 30, Bernd=[1500] * 18, Cem=[2000] * 3)
    # Bernd 27,000 / 24; Cem 6,000 / 24.
    assert table(season) == [(1, "Bernd", "1125.00"), (2, "Anna", "1000.00"), (3, "Cem", "250.00")]


def test_the_worst_result_is_dropped_at_30_35_40_45_and_50_series(season_of):
    bad = [100, 200, 300, 400, 500, 600]
    counts = {"N24": 24, "N29": 29, "N30": 30, "N39": 39, "N60": 60}
    season = season_of("drops", **{name: bad + [1000] * (count - 6) for name, count in counts.items()})
    assert table(season) == [
        (1, "N60", "992.73"),  # five dropped: 54,600 / 55
        (2, "N39", "940.54"),  # two dropped: 34,800 / 37
        (3, "N30", "896.55"),  # one dropped: 26,000 / 29
        (4, "N29", "865.52"),  # 25,100 / 29
        (None, "N24", "837.50"),  # 20,100 / 24
    ]
    assert [result.total for result in season_table(season)[1].dropped] == [200, 100]


def test_half_a_point_for_each_series_above_or_below_50(season_of):
    season = season_of("bonus", Anna=[1000] * 61, Bernd=[1010] * 40, Cem=[1300] * 39)
    assert table(season) == [(1, "Anna", "1005.50"), (2, "Bernd", "1005.00"), (None, "Cem", "1294.50")]


def test_first_series_for_the_championship_and_second_for_the_cup(season_of):
    season = season_of("cup", Anna=[1200, 600] * 20, Bernd=[800, 1100] * 21, Cem=[2000, 2000] * 19 + [2000])
    assert table(season, 1) == [(1, "Cem", "2000.00"), (2, "Anna", "1200.00"), (3, "Bernd", "800.00")]
    # Cem went home before the second series of his twentieth night.
    assert table(season, 2) == [(1, "Bernd", "1100.00"), (2, "Anna", "600.00"), (None, "Cem", "2000.00")]
    assert table(season) == [(1, "Cem", "2000.00"), (2, "Bernd", "950.00"), (3, "Anna", "900.00")]


def test_the_sum_of_the_best_series(season_of):
    season = season_of("best", {"best": 3}, Anna=[500, 1400, -80, 900, 1000], Bernd=[1600, None, 1650])
    assert table(season) == [(1, "Anna", "3300.00"), (2, "Bernd", "3250.00")]


def test_equals_share_a_rank_but_rounding_makes_no_equals(season_of):
    season = season_of(
        "best", {"measure": "average", "best": None}, Anna=[1000], Bernd=[1000], Cem=[999] + [1000] * 249
    )
    assert table(season) == [(1, "Anna", "1000.00"), (1, "Bernd", "1000.00"), (3, "Cem", "1000.00")]


def test_a_guest_who_joins_keeps_his_results(season_of, director):
    season = season_of("best", {"with_guests": False}, Anna=[700], Bernd=[900])
    director.club.players.filter(first_name="Bernd").update(is_guest=True)
    assert table(season) == [(1, "Anna", "700.00")]
    director.club.players.update(is_guest=False)
    assert table(season) == [(1, "Bernd", "900.00"), (2, "Anna", "700.00")]


def test_penalty_points_count_and_a_running_series_does_not(director):
    season = create_season(director.club, "2027", director)
    event = build.event(director)
    closed_series(event, {1: 1000, 2: 950, 3: 500, 4: 400})
    first, second = event.entries.all()[:2]
    penalty = penalise(first, "points", 100, "zu spät", director)
    build.play(build.running_series(event, director).lists.get())
    assert [row.rounded for row in season_table(season)] == [Decimal(950), 900, 500, 400]
    assert season_order(season)[:2] == [second.player_id, first.player_id]
    revoke_penalty(penalty, director)
    assert season_table(season)[0].rounded == 1000


def test_only_the_chosen_events_of_the_own_club_count(season_of, director):
    season = season_of("best", Anna=[1, 2, 40, 80])
    late, early = season.events.all()
    loose, foreign = director.club.events.create(name="Lose"), build.event(build.director("Andere"))
    choose_events(season, {late.pk, loose.pk, foreign.pk}, director)
    assert set(season.events.all()) == {late, loose}
    assert table(season) == [(1, "Anna", "120.00")]
    choose_events(season, {late.pk, early.pk}, director)
    assert table(season) == [(1, "Anna", "123.00")]
    choose_events(season, set(), director)
    assert table(season) == []
