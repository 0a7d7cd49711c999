"""The calls that need only a table's code or an event's key."""

import pytest

from tests.api.conftest import fields, game
from tests.support import build, sample_list


@pytest.fixture
def table(game_list):
    return f"/api/lists/{game_list.code}"


def figures(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_the_sample_list_gives_its_totals_on_the_list_and_in_the_ranking(anyone, table, event):
    for number, (declarer, facts) in enumerate(sample_list.GAMES, 1):
        anyone(f"POST {table}/games", game(number, declarer, **facts), 201)
    read = anyone(f"GET {table}")
    assert figures(read["seats"], "points", "total") == list(zip(sample_list.POINTS, sample_list.TOTALS, strict=True))
    assert [each["number"] for each in read["games"]] == list(range(1, 41))
    rows = anyone(f"GET rankings/{event.key}")["rows"]
    assert figures(rows, "rank", "total") == [(1, 1175), (2, 1071), (3, 755), (4, 239)]
    names = "name", "total", "won", "lost"
    assert sorted(figures(rows, *names)) == sorted(figures(read["seats"], *names))


def test_the_same_id_twice_is_one_game_whatever_else_is_sent(anyone, table):
    sent = game()
    stored = anyone(f"POST {table}/games", sent, 201)
    assert (stored["id"], stored["number"], stored["score"]) == (sent["id"], 1, 20)
    assert anyone(f"POST {table}/games", sent) == stored
    assert anyone(f"POST {table}/games", sent | {"number": 2, "game": "clubs"}) == stored
    anyone(f"POST {table}/confirmation", expect=204)
    assert anyone(f"POST {table}/games", sent) == stored
    assert anyone(f"GET {table}")["games"] == [stored]


@pytest.mark.parametrize("number", [1, 3, 0, -1, 10**30])
def test_a_number_that_is_taken_or_not_the_next_is_a_conflict(anyone, table, number):
    anyone(f"POST {table}/games", game(), 201)
    assert fields(anyone(f"POST {table}/games", game(number, 3), 409)) == ["number"]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"declarer": None}, "declarer"),
        ({"declarer": 1}, "declarer"),  # he deals
        ({"declarer": 5}, "declarer"),
        ({"declarer": True}, "declarer"),
        ({"game": "grand", "matadors": 5}, "matadors"),
        ({"matadors": 10**30}, "matadors"),
        ({"game": "ramsch"}, "game"),
        ({"won": "yes"}, "won"),
        ({"bid": 19}, "bid"),
        ({"kontra": True}, "kontra"),
        ({"rules": "osko-2005"}, "rules"),
        ({"other_reading": True}, "other_reading"),
        ({"id": "7"}, "id"),
        ({"number": "1"}, "number"),
        ({"reason": "\0"}, "reason"),
        ({"reason": "\ud800"}, "reason"),
    ],
)
def test_what_cannot_be_is_refused_by_the_name_of_its_field(anyone, table, change, field):
    refusal = anyone(f"POST {table}/games", game() | change, 422)
    assert (refusal["status"], fields(refusal)) == ("invalid", [field])
    assert anyone(f"GET {table}")["games"] == []


@pytest.mark.parametrize("field", ["id", "number", "declarer"])
def test_a_missing_field_is_named(anyone, table, field):
    sent = game()
    del sent[field]
    assert fields(anyone(f"POST {table}/games", sent, 422)) == [field]


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b"\xff", 400), (b"[" * 100_000, 400), (b"", 422), (b"[]", 422), (b"7", 422), (b" " * 2**22, 413)],
    ids=["cut off", "no text", "deep", "empty", "list", "number", "huge"],
)
def test_what_is_no_json_object_is_refused_in_json(anyone, table, body, status):
    assert anyone(f"POST {table}/games", body, status)["status"] == "invalid"


def test_a_game_that_goes_on_is_not_stored(anyone, table):
    tricks = {"declarer_tricks": 2, "defender_tricks": 3}
    resigned = game(game="hearts", matadors=1, ending="declarer_resigned", cards_held=5, **tricks)
    answer = anyone(f"POST {table}/games", resigned, 422)
    assert answer["status"] == "continues" and answer["reasons"]
    assert anyone(f"GET {table}")["games"] == []


def test_there_is_no_game_49_of_48(anyone, table):
    for number in range(1, 49):
        assert anyone(f"POST {table}/games", game(number, None, ending="passed"), 201)["score"] == 0
    refusal = anyone(f"POST {table}/games", game(49), 422)
    assert fields(refusal) == ["number"] and "48" in refusal["errors"][0]["text"]


def test_a_refused_game_that_waited_offline_holds_its_line(anyone, table):
    assert anyone(f"POST {table}/games", game(declarer=1) | {"waited": True}, 201)["state"] == "open"
    anyone(f"POST {table}/confirmation", expect=422)
    assert anyone(f"POST {table}/games", game(), 201)["score"] == 20


def test_a_preview_stores_nothing(anyone, table):
    assert anyone(f"POST {table}/preview", game(game="grand", matadors=2, won=False))["score"] == -144
    assert anyone(f"GET {table}")["games"] == []


def test_a_table_corrects_and_strikes_until_it_confirms(anyone, table):
    first, second = (anyone(f"POST {table}/games", game(number, 3), 201)["id"] for number in (1, 2))
    null = {"declarer": 4, "game": "null", "won": True}
    assert anyone(f"PUT {table}/games/{second}", null)["corrections"] == 1
    for _again in range(2):
        anyone(f"DELETE {table}/games/{first}", expect=204)
    anyone(f"POST {table}/confirmation", expect=204)
    anyone(f"POST {table}/games", game(2, 3), 403)
    anyone(f"PUT {table}/games/{second}", null, 403)
    anyone(f"DELETE {table}/games/{second}", expect=403)
    assert figures(anyone(f"GET {table}")["games"], "id", "number", "score") == [(second, 1, 23)]


@pytest.mark.parametrize("path", ["lists/nosuchcode", "lists/ä-1", "rankings/nosuchkey"])
def test_an_unknown_code_or_key_finds_nothing(anyone, path):
    assert anyone(f"GET {path}", expect=404)["status"] == "invalid"


@pytest.mark.parametrize("path", ["/api/lists/{code}", "/api/rankings/{key}"])
def test_a_poll_costs_one_query_until_something_changes(client, event, game_list, path, django_assert_num_queries):
    path = path.format(code=game_list.code, key=event.key)
    seen = {"If-None-Match": client.get(path)["ETag"]}
    with django_assert_num_queries(1):
        assert client.get(path, headers=seen).status_code == 304
    build.play(game_list)
    fresh = client.get(path, headers=seen)
    assert fresh.status_code == 200 and b'"won":1' in fresh.content.replace(b" ", b"")
