from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from tests.support import build
from tests.support.browser import assert_accessible
from tournaments.events.entries import withdraw
from tournaments.events.penalties import penalise
from tournaments.events.series import close_series, publish_series, start_series
from tournaments.models import Player
from tournaments.seating.drawing import planned_places, seat_series
from tournaments.seating.optimiser.refit import refit
from tournaments.seating.optimiser.sizes import split, table_sizes
from tournaments.seating.optimiser.wishes import Wishes
from tournaments.web.jinja import say

from .counting import everyone, repeated
from .hall import numbers, post, refused, text


def rank_by_start_number(event, director):
    for entry in event.entries.all():
        penalise(entry, "points", entry.start_number, "", director)


def finish(series, director):
    start_series(series, director)
    close_series(series, director, despite_unsettled=True)


@given(st.integers(3, 40), st.integers(3, 40), st.booleans())
def test_refitting_seats_any_new_field(before, after, prefer_threes):
    players = Random(before).sample(range(45), after)
    tables = refit(split(range(before), table_sizes(before)), Wishes(players, prefer_threes=prefer_threes))
    assert everyone(tables) == sorted(players)
    assert sorted(map(len, tables), reverse=True) == table_sizes(after, prefer_threes)


def test_a_redraw_is_logged_and_a_seed_brings_a_draw_back(director, directing):
    event = build.event(director, players=14)
    post(directing, "seat-series", event.pk, method="draw", rounds=6, minutes=60)
    first = event.series.get()
    drawn = numbers(first)
    assert f"Auslosung Nr. {first.seed}" in text(directing, "series-seating", first.pk)
    post(directing, "seating-redraw", first.pk, method="draw", rounds=6)
    assert numbers(event.series.get()) != drawn
    assert "Entwurf verworfen und neu ausgelost" in say(event.log.first().action)
    post(directing, "seating-redraw", event.series.get().pk, method="draw", seed=first.seed)
    assert numbers(event.series.get()) == drawn


def test_standings_follow_penalties_pairs_and_pins_and_a_swap_shows_its_conflict(director, directing):
    event = build.event(director, players=12)
    rank_by_start_number(event, director)
    post(directing, "keep-apart", event.pk, one="Vor1 Nach1", other="nach4, vor4")
    post(directing, "pin", event.pk, player="Vor12 Nach12", table=2)
    series = seat_series(event, director, "standings")
    assert numbers(series) == [[1, 2, 3, 5], [4, 6, 7, 12], [8, 9, 10, 11]]
    post(directing, "seating-swap", series.pk, entry=[e.pk for e in event.entries.filter(start_number__in=(4, 5))])
    assert numbers(series)[:2] == [[1, 2, 3, 4], [5, 6, 7, 12]]
    assert "Vor1 Nach1, Vor4 Nach4 sollen getrennt sitzen" in text(directing, "series-seating", series.pk)
    assert "Vor1 Nach1 und Vor4 Nach4" in text(directing, "seating-wishes", event.pk)


def test_standings_avoid_repeats_only_when_asked(director, directing):
    event = build.event(director, players=16)
    rank_by_start_number(event, director)
    finish(first := seat_series(event, director, "standings"), director)
    assert numbers(seat_series(event, director, "standings")) == numbers(first)
    post(directing, "seating-mix", event.pk, mix="on")
    assert repeated([numbers(first), numbers(seat_series(event, director, "standings"))]) == 0


def test_season_rank_seats_last_nights_winner_first(director, directing):
    season = director.club.seasons.create(name="2027")
    night = build.event(director, players=8, season=season)
    series = build.running_series(night, director)
    game = build.line(build.play(series.lists.last()))
    close_series(series, director, despite_unsettled=True)
    tonight = build.event(director, players=0, season=season)
    for entry in night.entries.all():
        tonight.entries.create(player=entry.player, start_number=entry.start_number)
    assert numbers(seat_series(tonight, director, "season"))[0][0] == numbers(series)[1][game.declarer - 1]
    assert "keiner Jahreswertung" in refused(
        directing, "seat-series", build.event(director, season=None).pk, method="season"
    )


def test_a_fixed_plan_keeps_what_the_start_cards_say_when_someone_leaves(director):
    event = build.event(director, players=20, planned_series=5)
    series = seat_series(event, director, "plan")
    cards = planned_places(event)
    assert all(list(card) == [1, 2, 3, 4, 5] for card in cards.values())
    played = [numbers(series)]
    for number in (2, 3, 4, 5):
        finish(series, director)
        if number == 4:
            withdraw(event.entries.first(), director)
        series = seat_series(event, director, "plan")
        assert all(cards[seat.entry_id][number][0] == seat.game_list.table for seat in series.seats.all())
        played.append(numbers(series))
    assert len(everyone(played[-1])) == 19
    assert repeated(played) == 0


@pytest.mark.parametrize(("players", "sizes", "moved"), [(11, [4, 4, 4], 0), (12, [4, 3, 3, 3], 2), (4, [5], 0)])
def test_a_latecomer_moves_as_few_as_can_be_and_codes_stay(director, directing, players, sizes, moved):
    series = seat_series(build.event(director, players=players), director)
    publish_series(series, director)
    before = set(series.seats.values_list("entry", "game_list__code"))
    post(directing, "seating-latecomer", series.pk, player="Erna Spät")
    assert [len(table) for table in numbers(series)] == [each.size for each in series.lists.all()] == sizes
    assert len(before - set(series.seats.values_list("entry", "game_list__code"))) == moved


def test_publishing_seats_who_came_since_the_draw_and_can_be_taken_back(director, directing):
    event = build.event(director, players=7)
    series = seat_series(event, director)
    build.enter_newcomer(event, "Erna Spät", director)
    assert "Noch ohne Platz" in text(directing, "series-seating", series.pk)
    post(directing, "seating-publish", series.pk)
    assert (event.series.get().state, series.seats.count()) == ("seated", 8)
    assert "schon veröffentlicht" in refused(directing, "seating-redraw", series.pk, method="draw")
    post(directing, "seating-retract", series.pk)
    assert event.series.get().state == "draft"


def test_namesakes_must_be_told_apart(director, directing, event):
    Player.objects.bulk_create(Player(club=director.club, first_name="Hans", last_name="Meier") for _ in range(2))
    series = seat_series(event, director)
    assert "mehrmals" in refused(directing, "seating-latecomer", series.pk, player="Hans Meier")
    post(directing, "seating-latecomer", series.pk, player=f"Hans Meier #{Player.objects.latest('pk').pk}")
    assert series.seats.filter(entry__player=Player.objects.latest("pk")).exists()


def test_queries_do_not_grow_with_the_field(director, directing):
    counts = []
    for players in (8, 48):
        event = build.event(director, players=players)
        with CaptureQueriesContext(connection) as queries:
            text(directing, "series-seating", seat_series(event, director).pk)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_director_swaps_two_players_and_starts(director, open_page):
    series = seat_series(build.event(director, players=7), director)
    four, three = numbers(series)
    page = open_page(reverse("series-seating", args=[series.pk]), by=director)
    assert_accessible(page)
    page.get_by_label(f"Vor{four[0]} Nach").check()
    page.get_by_label(f"Vor{three[2]} Nach").check()
    page.get_by_role("button", name="Plätze tauschen").click()
    page.get_by_text("haben die Plätze getauscht").wait_for()
    page.get_by_role("button", name="Veröffentlichen und starten").click()
    page.wait_for_url(reverse("event", args=[series.event_id]))
    assert numbers(series) == [[three[2], *four[1:]], [*three[:2], four[0]]]
