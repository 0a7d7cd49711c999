"""What a request costs in queries must not depend on how many players, series or games there are."""

from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from skat.demo.events import play_series, start_next
from skat.demo.games import fill_lists
from tests.support import build
from tests.support.sender import Sender
from tournaments.core.changes import changing

EVENT_PAGES = "event event-ranking entries desk cases cash prizes cash-sheet side-rankings cut penalties event-log"
CLUB_PAGES = "club members seasons case-book club-settings"
PUBLIC_PAGES = "ranking api:ranking public-seating public-cases projector podium"


class Played:
    def __init__(self, players, finished_series, games):
        by, random = build.director(), Random(1)
        self.season = by.club.seasons.create(name="Meisterschaft")
        self.event = build.event(by, players, planned_series=finished_series + 1, season=self.season)
        for _ in range(finished_series):
            play_series(self.event, by, random)
        series = start_next(self.event, by, random)
        fill_lists(series, random, lambda game_list: games)
        self.game_list, self.games, self.client = series.lists.first(), games, Client()
        self.client.force_login(by.user)

    def paths(self):
        event, game_list = self.event, self.game_list
        routes = [
            *((name, event.pk) for name in EVENT_PAGES.split()),
            *((name, event.club_id) for name in CLUB_PAGES.split()),
            *((name, event.key) for name in PUBLIC_PAGES.split()),
            *((name, game_list.code) for name in ("table", "table-state", "api:list")),
            *((name, game_list.pk) for name in ("list", "desk-footer", "desk-codes")),
            ("series", game_list.series_id),
            ("entry-page", event.key, 1),
            ("public-list", event.key, 1, 1),
            ("season-table", self.season.key),
            ("player-page", event.entries.first().player.key),
        ]
        return {name: reverse(name, args=arguments) for name, *arguments in routes}

    def fresh_count(self, path):
        with changing(self.event.pk):
            pass
        return queries(lambda: self.client.get(path), 200)

    def win_a_game(self):
        number = self.games + 1
        game = {"id": uuid4(), "number": number, "declarer": number % 4 + 1, "game": "null", "won": True}
        return self.client.post(f"/api/lists/{self.game_list.code}/games", game, "application/json")

    def send_from_the_page(self):
        phone = Sender(self.game_list)
        phone.play((self.games % 4 + 2, {"game": "null", "won": True}))  # the first takes the pen
        game = phone.game(None, {"ending": "passed"})
        return queries(lambda: phone.post({"entries": [game]}), 200)


def queries(ask, status):
    with CaptureQueriesContext(connection) as captured:
        assert ask().status_code == status
    return sum("SAVEPOINT" not in query["sql"] for query in captured)


@pytest.fixture
def both(db):
    return Played(4, 1, games=4), Played(60, 3, games=40)


def test_no_page_asks_more_of_a_large_event(both):
    few, many = ({name: each.fresh_count(path) for name, path in each.paths().items()} for each in both)
    assert many == few
    assert max(many.values()) <= 30
    assert {name: many[name] for name in ("ranking", "api:ranking", "table-state", "api:list")} == {
        "ranking": 15,
        "api:ranking": 9,
        "table-state": 10,
        "api:list": 8,
    }


def test_entering_a_game(both):
    assert [queries(each.win_a_game, 201) for each in both] == [12, 12]


def test_sending_a_game_from_the_tables_page(both):
    few, many = (each.send_from_the_page() for each in both)
    assert few == many <= 24


def test_what_has_not_changed_costs_one_query(both):
    for each in both:
        for name in ("ranking", "api:ranking", "table-state", "api:list"):
            path = each.paths()[name]
            headers = {"If-None-Match": each.client.get(path)["ETag"]}
            assert queries(lambda: each.client.get(path, headers=headers), 304) == 1, name  # noqa: B023
