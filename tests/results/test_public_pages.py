import pytest

from tests.support import build
from tournaments.models import Player
from tournaments.seating.drawing import seat_series


def test_the_ranking_answers_304_until_something_changes(client, game_list, event):
    path = f"/e/{event.key}/"
    etag = client.get(path)["ETag"]
    assert client.get(path, headers={"If-None-Match": etag}).status_code == 304
    assert client.get(path, headers={"If-None-Match": etag, "Accept-Language": "en"}).status_code == 200
    build.play(game_list, 2, game="grand", matadors=4, won=True)
    changed = client.get(path, headers={"If-None-Match": etag})
    assert changed.status_code == 200 and ">170<" in changed.text


@pytest.mark.parametrize("typed", ["müller", "MUELLER", "Muller", "müller, jür", "wisniewski"])
@pytest.mark.parametrize("page", ["", "tables/"])
def test_a_name_is_found_however_it_is_typed(client, director, typed, page):
    event = build.event(director, 4)
    Player.objects.filter(first_name="Vor1").update(first_name="Jürgen", last_name="Müller-Wiśniewski")
    build.running_series(event, director)
    text = client.get(f"/e/{event.key}/{page}", {"q": typed}).text
    assert "Jürgen Müller-Wiśniewski" in text and "Vor2" not in text


def test_a_player_finds_his_games_and_his_next_table(client, game_list, event):
    build.play(game_list, 2, game="clubs", matadors=-3, won=False)
    number = game_list.seats.get(number=2).entry.start_number
    text = client.get(f"/e/{event.key}/players/{number}/").text
    assert all(part in text for part in ("Kreuz ohne 3", "−96", "−146", "Ganze Liste von Tisch 1"))
    assert game_list.code not in text


def test_a_draft_is_not_public(client, event, director):
    seat_series(event, director)
    assert client.get(f"/e/{event.key}/lists/1/1/").status_code == 404
    assert "stehen noch nicht fest" in client.get(f"/e/{event.key}/tables/").text


def test_only_the_embedded_ranking_may_be_framed(client, event):
    assert "X-Frame-Options" in client.get(f"/e/{event.key}/")
    assert "X-Frame-Options" not in client.get(f"/e/{event.key}/embed/")


def test_switching_the_language_never_leads_off_the_site(client):
    assert client.get("/language/en/?next=/calculator/").url == "/calculator/"
    assert client.get("/language/en/?next=//elsewhere.test/").url == "/"
    assert client.cookies["django_language"].value == "en"
