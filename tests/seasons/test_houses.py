"""Nights under house rules, in the season and in the rating."""

import pytest
from django.urls import reverse

from skat.rules.house import PUB_RULES, House
from tests.lists.totals.acts import write_list
from tests.printouts.reading import words_of
from tests.support import build
from tests.support.results import closed_series, imported_nights
from tournaments.events.house import change_house
from tournaments.events.series import close_series
from tournaments.results.rating import ratings
from tournaments.seasons.houses import scored_differently


@pytest.fixture
def season(director):
    return director.club.seasons.create(name="2027", with_guests=True)


@pytest.fixture
def night(season, director):
    def night(house):
        event = build.event(director, 3, house=house, season=season)
        closed_series(event, {1: 900, 2: 800, 3: 700})
        return event

    return night


def test_pages_and_print_name_the_odd_night(night, season, directing):
    for house in PUB_RULES.model_copy(update={"game_bonus": 40, "bock_after": ()}), PUB_RULES, PUB_RULES:
        night(house)
    warning = "Anders gewertet als die übrigen Abende: Spielabend (08.01.2027). "
    warning += "Je gewonnenes Spiel +40, je verlorenes −40 Punkte."
    assert list(scored_differently(season)) == [warning]
    public = reverse("season-table", args=[season.key])
    assert warning in directing.get(public).text
    assert warning in directing.get(reverse("season", args=[season.pk])).text
    assert warning in words_of(directing.get(public, {"format": "pdf"}).getvalue())


def test_triggers_imports_and_nights_that_do_not_count_yet_make_no_difference(night, season, director):
    night(PUB_RULES)
    night(House(kontra=True, bock=True, ramsch=True))
    imported_nights(season, {director.club.players.first(): [900]})
    build.event(director, 3, season=season)
    assert list(scored_differently(season)) == []


def test_the_rating_leaves_a_house_out_and_says_so(game_list, event, director, client):
    build.play(game_list)
    close_series(game_list.series, director, despite_unsettled=True)
    page = reverse("player-page", args=[event.entries.first().player.key])
    assert len(ratings(event.club_id)) == 4
    assert "Hausregeln" not in client.get(page).text
    change_house(event, PUB_RULES, director)
    assert ratings(event.club_id) == {}
    assert "1 Serie wurde nach Hausregeln gewertet und zählt nicht zur Spielstärke." in client.get(page).text


def test_a_table_that_is_known_by_its_totals_is_rated(game_list, director):
    write_list(game_list, director, 700, 1200, 900, 800)
    close_series(game_list.series, director)
    rated = ratings(director.club_id)
    assert max(rated, key=lambda player: rated[player].mu) == game_list.seats.get(number=2).entry.player_id
