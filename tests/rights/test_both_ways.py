"""A page and its API call grant the same, since both ask the verb."""

import pytest

from tests.api.conftest import Script
from tests.rights.table import allowed
from tests.rights.test_rights import ROUTES, Visitor, by_code
from tests.support import build
from tests.support.world import make_world
from tournaments.core.refusals import Forbidden
from tournaments.events.entries import enter_players
from tournaments.events.setup import change_event
from tournaments.models import Event, GameList
from tournaments.money.cash import pay


def test_no_page_file_or_call_gives_a_referee_a_table_code(db, settings):
    visitor = Visitor(make_world(), "referee")
    codes = list(GameList.objects.values_list("code", flat=True))
    readable = [each for each in ROUTES.values() if "referee" in allowed(each.name, "GET") and not by_code(each)]
    asked = [(route, query) for route in readable for query in ("", "?format=csv")]
    shown = {route.name + query: visitor.ask(route, query=query).shown for route, query in asked}
    assert [name for name, text in shown.items() if any(code in text for code in codes)] == []
    assert "planned_games" in shown["api:read_series"]


def test_the_desk_reads_the_table_codes(director, game_list):
    desk = Script(build.official(director.club, "Dora", "scorekeeper"))
    assert desk(f"GET series/{game_list.series_id}")["tables"][0]["code"] == game_list.code


def test_an_anonymous_player_is_entered_neither_way(directing, director, event):
    gone = director.club.players.create(last_name="Anonym 1", is_anonymous=True)
    page = directing.post(f"/events/{event.pk}/entries/tick/", {"player": gone.pk, "present": "on"}, follow=True)
    assert not gone.entries.exists()
    assert "ist anonym" in page.text
    refusal = Script(director)(f"POST events/{event.pk}/entries", {"players": [gone.pk]}, expect=422)
    assert "ist anonym" in refusal["errors"][0]["text"]


def test_a_mistyped_year_is_refused_both_ways(directing, director):
    page = directing.post(f"/clubs/{director.club_id}/events/new/", {"kind": "club-night", "date": "0001-01-08"})
    assert page.status_code == 422 and "1900" in page.text
    Script(director)("POST events", {"name": "Neu", "date": "0001-01-08"}, expect=422)
    assert not Event.objects.exists()


def test_the_verb_itself_refuses_a_missing_role(director, event):
    referee, desk = build.official(director.club, "Rudi", "referee"), build.official(director.club, "Do", "scorekeeper")
    with pytest.raises(Forbidden):
        enter_players(event, [], referee)
    with pytest.raises(Forbidden):
        pay(event.entries.first(), 500, 0, referee)
    with pytest.raises(Forbidden):
        change_event(event, desk, name="Neu")
