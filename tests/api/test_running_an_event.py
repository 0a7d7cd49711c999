"""What a script with a token can do."""

from unittest.mock import ANY

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.api.conftest import Script, fields, game
from tests.support import build


def entries_at(table):
    return [seat["entry"] for seat in table["seats"]]


def paper_sums(*seats, **more):
    return {"seats": [dict(zip(("points", "won", "lost"), seat, strict=True)) for seat in seats], **more}


def test_a_whole_event_by_api_alone(script, anyone):
    people = [script("POST players", {"last_name": f"Gast {n}", "sex": "mf"[n % 2]}, 201)["id"] for n in range(7)]
    event = script("POST events", {"name": "Pokal", "rounds": 1, "date": "2027-03-05"}, 201)
    at = f"events/{event['id']}"
    entries = script(f"POST {at}/entries", {"players": people})
    assert [(each["player"], each["start_number"]) for each in entries] == list(zip(people, range(1, 8), strict=True))
    start_number = {each["id"]: each["start_number"] for each in entries}

    draft = script(f"POST {at}/series", {"seed": 5}, 201)
    series = f"series/{draft['id']}"
    (one, b, c, d), (other, f, g) = map(entries_at, draft["tables"])
    four, three = script(f"POST {series}/swap", {"one": one, "other": other})["tables"]
    a, e = other, one
    assert [entries_at(four), entries_at(three)] == [[a, b, c, d], [e, f, g]]
    assert script(f"POST {series}/publish")["state"] == "seated"
    anyone(f"POST lists/{four['code']}/games", game(), 403)
    script(f"POST {series}/start")

    # On the phone: b wins 20 + 50, and c loses 96 + 50, which brings each of the others 30.
    anyone(f"POST lists/{four['code']}/games", game(1, 2), 201)
    anyone(f"POST lists/{four['code']}/games", game(2, 3, game="grand", matadors=1, won=False), 201)
    script(f"POST {series}/close", expect=422)
    anyone(f"POST lists/{four['code']}/confirmation", expect=204)
    # On paper: e wins 60 + 2 × 50, and f loses 36 + 50, which brings each of the others 40.
    script(f"POST tables/{three['id']}/footers", paper_sums((60, 2, 0), (-36, 0, 1), (0, 0, 0), last_game=3), 201)
    script(f"POST entries/{d}/penalties", {"kind": "points", "points": 25, "reason": "Zu spät"}, 201)
    script(f"POST {series}/close")

    script(f"DELETE entries/{c}", expect=204)
    second = script(f"POST {at}/series", {"method": "standings"}, 201)
    top, rest = script(f"POST series/{second['id']}/start")["tables"]
    assert [entries_at(top), entries_at(rest)] == [[e, b, g], [a, d, f]]
    script(f"POST tables/{rest['id']}/games", game(1, 3, game="grand", matadors=4, won=True), 201)  # f: 120 + 50
    script(f"POST series/{second['id']}/close?despite_unsettled=true")

    rows = anyone(f"GET {event['ranking_api']}")["rows"]
    expected = [(e, 200), (b, 100), (f, 84), (g, 40), (a, 30), (d, 5), (c, -146)]
    assert [(row["start_number"], row["total"]) for row in rows] == [(start_number[x], n) for x, n in expected]
    assert [each["state"] for each in script(f"GET {at}/series")] == ["closed", "closed"]
    assert anyone.client.get(event["ranking_page"]).status_code == 200

    side = script(f"POST {at}/sides", {"name": "Damen", "kind": "women"}, 201)
    women = anyone(f"GET {event['ranking_api']}/sides/{side['id']}")["rows"]
    assert [row["name"] for row in women] == [row["name"] for row in rows if row["start_number"] % 2 == 0]
    assert [row["rank"] for row in women] == [1, 2, 3]
    script(f"DELETE sides/{side['id']}", expect=204)
    team = script(f"POST {at}/teams", {"kind": "tandem", "members": [e, b]}, 201)
    (tandems,) = anyone(f"GET {event['ranking_api']}/sides")
    (pair,) = anyone(f"GET {event['ranking_api']}/sides/{tandems['id']}")["rows"]
    assert (pair["total"], pair["start_numbers"]) == (300, [start_number[e], start_number[b]])
    script(f"DELETE teams/{team['id']}", expect=204)
    assert anyone(f"GET {event['ranking_api']}/sides/{tandems['id']}")["rows"] == []


def test_a_token_works_only_while_it_and_its_official_do(script, director, directing):
    assert script("GET events")["count"] == 0
    assert directing.get("/api/events").status_code == 401  # a login is no token
    assert directing.get("/api/events", headers={"Authorization": "Bearer wrong"}).status_code == 401
    second = Script(director)
    directing.post(f"/clubs/{director.club_id}/tokens/", {"revoke": director.tokens.earliest("pk").pk})
    script("GET events", expect=401)
    second("GET events")
    director.user.delete()
    second("GET events", expect=401)


def test_a_change_keeps_what_it_leaves_out(script, director):
    path = "players/{id}".format(**script("POST players", {"first_name": " Ida ", "birth_date": "1950-02-01"}, 201))
    changed = script(f"PATCH {path}", {"last_name": "Öz"})
    assert (changed["first_name"], changed["last_name"], changed["birth_date"]) == ("Ida", "Öz", "1950-02-01")
    assert script("GET players")["items"] == [changed]
    script(f"DELETE {path}", expect=204)
    script(f"GET {path}", expect=404)

    season = director.club.seasons.create(name="2027")
    event = script("POST events", {"name": "Netz", "preset": "online", "season": season.pk}, 201)
    assert (event["rule_book"], event["season"]) == ("osko-2005", season.pk)
    assert script(f"PATCH events/{event['id']}", {"rounds": 9}) == event | {"rounds": 9, "seen": ANY}
    assert script(f"PATCH events/{event['id']}", {"season": None})["season"] is None
    script(f"DELETE events/{event['id']}", expect=204)
    assert script("GET events")["items"] == []


@pytest.mark.parametrize(
    ("call", "body", "field"),
    [
        ("POST players", {}, "last_name"),
        ("POST players", {"last_name": "x" * 61}, "last_name"),
        ("POST players", {"last_name": "a\0"}, "last_name"),
        ("POST players", {"last_name": "a", "birth_date": "2999-01-01"}, "birth_date"),
        ("POST players", {"last_name": "a", "surname": "b"}, "surname"),
        ("POST events", {"name": " "}, "name"),
        ("PATCH events/{event}", {"rounds": 25}, "rounds"),
        ("POST events/{event}/entries", {"players": [2**63]}, "players.0"),
        ("POST events/{event}/entries", {"players": [2**63 - 1]}, "players"),
        ("POST tables/{table}/footers", paper_sums((0, 0, 0), (0, -1, 0), (0, 0, 0), last_game=1), "seats.1.won"),
        ("GET players?limit=5001", "", "limit"),
    ],
)
def test_limits_name_their_field(script, event, game_list, call, body, field):
    assert fields(script(call.format(event=event.pk, table=game_list.pk), body, 422)) == [field]


def test_no_body_can_name_another_clubs_rows(script, event, game_list):
    stranger = build.director("Fremde")
    foreign, own = build.event(stranger).entries.first(), event.entries.first()
    script(f"POST events/{event.pk}/entries", {"players": [foreign.player_id]}, 422)
    script(f"PATCH events/{event.pk}", {"season": stranger.club.seasons.create(name="2027").pk}, 404)
    script(f"POST series/{game_list.series_id}/swap", {"one": own.pk, "other": foreign.pk}, 404)
    script(f"POST events/{event.pk}/teams", {"kind": "tandem", "members": [own.pk, foreign.pk]}, 404)
    assert (script("GET players")["count"], script("GET events")["count"]) == (4, 1)


def test_a_latecomer_is_seated_when_the_series_starts(script, event):
    draft = script(f"POST events/{event.pk}/series", {}, 201)
    late = script("POST players", {"first_name": "Spät"}, 201)
    (entry,) = script(f"POST events/{event.pk}/entries", {"players": [late["id"]]})
    (table,) = script(f"POST series/{draft['id']}/start")["tables"]
    assert entry["id"] in entries_at(table)
    script(f"POST series/{draft['id']}/start", expect=409)


def test_a_draft_tells_that_it_is_overtaken_and_can_be_discarded(script, event):
    draft = script(f"POST events/{event.pk}/series", {"method": "standings"}, 201)
    series, best = f"series/{draft['id']}", draft["tables"][0]["seats"][0]["entry"]
    script(f"POST entries/{best}/penalties", {"kind": "warning", "points": 50, "reason": "laut"}, 422)
    assert not script(f"GET {series}")["overtaken"]
    script(f"POST entries/{best}/penalties", {"kind": "points", "points": 50, "reason": "laut"}, 201)
    assert script(f"GET {series}")["overtaken"]
    script(f"DELETE {series}", expect=204)
    assert script(f"GET events/{event.pk}/series") == []


def test_the_desk_corrects_until_the_series_closes_and_then_the_director(script, director, game_list):
    desk, table = Script(build.official(director.club, "Dora", "scorekeeper")), f"tables/{game_list.pk}"
    entered, forgotten = game(1, 3), game(1, 4, game="null", won=True)
    desk(f"POST {table}/games", entered, 201)
    desk(f"POST {table}/insertions", forgotten, 201)
    desk(f"POST {table}/insertions", forgotten, 200)
    assert [each["score"] for each in desk(f"GET {table}")["games"]] == [23, 20]
    desk(f"POST {table}/confirmation", expect=204)
    script(f"POST series/{game_list.series_id}/close")

    clubs = {"declarer": 3, "game": "clubs", "matadors": 1, "won": True, "reason": "Verhört"}
    desk(f"PUT {table}/games/{entered['id']}", clubs, 403)
    script(f"PUT {table}/games/{entered['id']}", clubs)
    script(f"DELETE {table}/games/{forgotten['id']}?reason=Doppelt", expect=204)
    assert build.totals(game_list) == [0, 0, 74, 0]
    assert list(director.club.events.get().log.values_list("by", "note")[:2]) == [
        (director.pk, "Doppelt"),
        (director.pk, "Verhört"),
    ]


def test_a_list_is_reopened_under_a_new_code(script, anyone, game_list):
    table = f"tables/{game_list.pk}"
    script(f"POST {table}/confirmation", expect=204)
    script(f"POST series/{game_list.series_id}/close")
    script(f"POST series/{game_list.series_id}/reopen")
    script(f"DELETE {table}/confirmation", expect=204)
    code = script(f"POST {table}/code")["code"]
    anyone(f"POST lists/{game_list.code}/games", game(), 404)
    anyone(f"POST lists/{code}/games", game(), 201)


def test_paper_sums_need_the_counts_that_the_house_pays_for(script, event, game_list):
    type(event).objects.update(house_rules={"dealer_credit": 10})
    path, sums = f"tables/{game_list.pk}/footers", paper_sums(*[(0, 0, 0)] * 4, last_game=1)
    sums |= {"passed": 1, "plays_on": True}
    assert fields(script(f"POST {path}", sums, 422)) == ["passed_dealt"]
    for seat, dealt in zip(sums["seats"], (1, 0, 0, 0), strict=True):
        seat["passed_dealt"] = dealt
    assert "others_lost" not in script(f"POST {path}", sums, 201)["seats"][0]
    assert build.totals(game_list) == [10, 0, 0, 0]


def test_doubtful_paper_sums_count_once_their_warnings_are_accepted(script, game_list):
    path, sums = f"tables/{game_list.pk}/footers", paper_sums((0, 0, 0), (20, 1, 0), (0, 0, 0), (0, 0, 0), last_game=1)
    sums["seats"][1]["written"] = 20
    doubt = script(f"POST {path}", sums, 422)
    assert doubt["status"] == "doubtful" and build.totals(game_list) == [0, 0, 0, 0]
    stored = script(f"POST {path}", sums | {"accepted": [each["text"] for each in doubt["errors"]]}, 201)
    assert script(f"GET {path}") == [stored] and build.totals(game_list) == [0, 70, 0, 0]
    script(f"DELETE {path}/{stored['id']}", expect=204)
    assert script(f"GET {path}") == [] and build.totals(game_list) == [0, 0, 0, 0]


def test_an_exclusion_can_be_revoked(script, event):
    entry = event.entries.first()
    penalty = script(f"POST entries/{entry.pk}/penalties", {"kind": "exclusion", "reason": "Betrug"}, 201)
    assert script(f"GET events/{event.pk}/entries")["items"][0]["status"] == "excluded"
    script(f"DELETE penalties/{penalty['id']}", expect=204)
    assert script(f"GET events/{event.pk}/entries")["items"][0]["status"] == "playing"
    assert script(f"GET events/{event.pk}/penalties")["items"] == [penalty | {"revoked": True}]


def test_more_players_cost_no_more_queries(script, director):
    def queries(players):
        event = build.event(director, players=players)
        series = build.running_series(event, director)
        with CaptureQueriesContext(connection) as made:
            for path in ("players", "events", f"events/{event.pk}/entries", f"series/{series.pk}"):
                script(f"GET {path}")
        return len(made)

    assert queries(4) == queries(24)
