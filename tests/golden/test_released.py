"""What release 0.1.0 stored must open with the same figures, links, codes, logins and history.

`make.py` made the files, and the `notes` in figures.json say which table holds what. Nothing here imports the apps,
so that these tests hold however the code is arranged.
"""

import json
import re
from collections import Counter
from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from tests.golden.database import put_released_database
from tests.golden.reading import Reader, words
from tests.hosting.running import Installation, Visitor, eventually, fresh_database_url

pytestmark = pytest.mark.database

HERE = Path(__file__).parent
CLUBS = json.loads((HERE / "figures.json").read_text(encoding="utf-8"))
PHONES = json.loads((HERE / "phones.json").read_text(encoding="utf-8"))
FIRST_CLUB = "Reizende Buben"
CONTRADICTORY = ("Widersprüche", "Widersprüche: Nachzügler")
# A restore numbers all rows anew.
ROW_IDS = ("id", "entry", "player", "season", "by_id", "referee_id")
# A ruling on a paper list was kept beside the list. It is now a line under the sums.
RULED_UNDER_SUMS = ("17", "18", "19")
# A latecomer's 30 penalty points came off her total but off none of her series. Now they come off the one she played.
LATECOMER = 17
EVERYONE = [1, 2, 3, 4]
# By table: the kinds of its questions, and the seats that they make provisional. `notes` says what happened there.
QUESTIONS = {
    "Listen": {1: ("open-line", EVERYONE), 6: ("open-line", EVERYONE)},
    "Papier": {6: ("open-line open-line", EVERYONE), 8: ("late-games", EVERYONE)},
    "Urteile": {
        3: ("open-line", EVERYONE),
        6: ("open-line open-line", EVERYONE),
        14: ("case case", EVERYONE),
        15: ("case", EVERYONE),
        19: ("paper-line", EVERYONE),
        21: ("case doubt", EVERYONE),
    },
    "Widersprüche": {
        **dict.fromkeys((1, 2, 7, 10, 20), ("objection", EVERYONE)),
        **dict.fromkeys((3, 4, 5, 8, 11, 14, 18), ("doubt", EVERYONE)),
        6: ("objection", [2]),  # won either way
        9: ("paper-line", EVERYONE),
        12: ("doubt", [1]),
        13: ("doubt", [1]),
        15: ("sat-out", EVERYONE),
        16: ("sitting-twice", [1]),
        17: ("sitting-twice", [2]),
        19: ("offline-join", EVERYONE),
    },
}


def logged_in(server, login):
    visitor = Visitor(server)
    page = visitor.post("/login/", username=login["username"], password=login["password"])
    assert "/login/" not in page.url, login["username"]
    return visitor


def read(name, reader, ignored=()):
    """Read before any test runs, since the phones' games change the figures."""
    then = CLUBS[name]
    return SimpleNamespace(then=then, now=reader.club(then["figures"]["sheets"]), reader=reader, ignored=ignored)


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Both clubs by name, in the released database after `serve` has upgraded it."""
    with Installation(tmp_path_factory.mktemp("upgraded"), DATABASE_URL=fresh_database_url()) as server:
        put_released_database(server)
        server.start()
        directors = {name: club["logins"][0] for name, club in CLUBS.items()}
        yield {name: read(name, Reader(logged_in(server, one), one["token"])) for name, one in directors.items()}


def restore(server, name):
    """An archive holds neither passwords nor tokens, so the director makes both anew."""
    director, archive = Visitor(server), (HERE / CLUBS[name]["archive"]).read_bytes()
    account = {field: CLUBS[name]["logins"][0][field] for field in ("name", "username", "password")}
    done = director.post(f"{server.printed_paths()[0]}restore/", files={"archive": archive}, **account)
    assert done.url.endswith("/restored/"), words(done.text)
    page = director.post(re.search(r"/clubs/\d+/", done.url)[0] + "tokens/", name="Skript")
    return read(name, Reader(director, re.search(r"[\w-]{43,}", words(page.text))[0]), ROW_IDS)


@pytest.fixture(scope="module", params=[(way, name) for way in ("database", "archive") for name in CLUBS], ids=" ".join)
def club(request, tmp_path_factory):
    way, name = request.param
    if way == "database":
        yield request.getfixturevalue("upgraded")[name]
        return
    with Installation(tmp_path_factory.mktemp("restored"), DATABASE_URL=fresh_database_url()) as server:
        server.start()
        yield restore(server, name)


def differences(then, now, ignored=(), path=""):
    """Where `now` lacks or changes something. It may have more fields, but not more rows."""
    if isinstance(then, dict) and isinstance(now, dict):
        kept = [key for key, value in then.items() if not (key in ignored and isinstance(value, int))]
        return [found for key in kept for found in differences(then[key], now.get(key), ignored, f"{path}/{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return differences(dict(enumerate(then)), dict(enumerate(now)), ignored, path)
    return [] if then == now else [f"{path}: was {then!r}, is {now!r}"]


def assert_none(faults):
    assert not faults, "\n".join(faults)


def missing(path, text, phrases):
    absent = [each for each in phrases if each and not re.search(rf"(?<![\w−]){re.escape(each)}(?!\w)", text)]
    return [f"{path} lacks {each!r}" for each in absent]


def broken_links(server, links):
    """As a visitor who is not logged in."""
    faults = []
    for path, phrases in links.items():
        page = server.ask(path)
        faults += (
            missing(path, words(page.body.decode()), phrases) if page.status == 200 else [f"{path}: {page.status}"]
        )
    return faults


def consistent_events(club):
    """As they should be now."""
    events = {name: deepcopy(one) for name, one in club.then["figures"]["events"].items() if name not in CONTRADICTORY}
    if club.then is CLUBS[FIRST_CLUB]:
        for table in RULED_UNDER_SUMS:
            events["Urteile"]["series"]["1"]["tables"][table]["games"] = [{"number": 5, "declarer": 2, "score": -144}]
        take_off_her_series(events["Preisskat"])
    return events


def take_off_her_series(event):
    event["provisional"].append(LATECOMER)
    (her,) = [row for row in event["ranking"] if row["start_number"] == LATECOMER]
    for row in (her, *(row for side in event["sides"].values() for row in side["rows"] if row["name"] == her["name"])):
        row.update(total=-30, series={"2": -30})


def questions(club, name):
    return club.reader.api(f"/api/events/{club.now['events'][name]['id']}/questions")


def totals(event):
    return {
        "ranking": {row["start_number"]: row["total"] for row in event["ranking"]},
        "lists": {
            f"series {number}, table {table}": [seat["total"] for seat in game_list["seats"]]
            for number, series in event["series"].items()
            for table, game_list in series["tables"].items()
        },
    }


def test_the_players_and_events_are_all_there(club):
    assert_none(differences(club.then["figures"]["players"], club.now["players"], club.ignored))
    assert club.now["events"].keys() == club.then["figures"]["events"].keys()


def test_lists_codes_rankings_cases_and_money_are_the_same(club):
    # Who is provisional may narrow, and has a test of its own.
    then = {name: {k: v for k, v in one.items() if k != "provisional"} for name, one in consistent_events(club).items()}
    assert_none(differences(then, club.now["events"], club.ignored))


def test_what_was_final_stays_final(club):
    now = club.now["events"]
    newly = {
        name: set(now[name]["provisional"]) - set(one["provisional"]) for name, one in consistent_events(club).items()
    }
    assert {name: start_numbers for name, start_numbers in newly.items() if start_numbers} == {}


def test_totals_stay_where_the_data_contradicts_itself(club):
    for name in club.then["figures"]["events"].keys() & CONTRADICTORY:
        assert_none(differences(totals(club.then["figures"]["events"][name]), totals(club.now["events"][name])))


def test_each_contradiction_and_all_that_was_unsettled_is_a_question_and_nothing_else_is(club):
    for name, event in club.now["events"].items():
        asked = questions(club, name)
        by_table = {each["table"]: [one for one in asked if one["table"] == each["table"]] for each in asked}
        found = {
            table: (" ".join(each["kind"] for each in own), sorted({seat for each in own for seat in each["seats"]}))
            for table, own in by_table.items()
        }
        if name in ("Preisskat", "Widersprüche: Nachzügler"):
            assert [(each["kind"], each["series"], len(each["seats"])) for each in asked] == [("doubt", 2, 1)]
        else:
            assert found == QUESTIONS.get(name, {}), name
        assert len(event["provisional"]) == sum(len(seats) for _kinds, seats in found.values()), name


def test_the_audit_finds_no_difference(club):
    report = json.loads(club.reader.server.run("audit", "--json").stdout)
    assert report["differences"] == []
    all_series = [series for event in club.now["events"].values() for series in event["series"].values()]
    assert report["lists"] >= sum(len(series["tables"]) for series in all_series) > 0


def test_season_and_league_tables_are_the_same(club):
    assert_none(differences(club.then["figures"]["sheets"], club.now["sheets"]))


def test_public_links_lead_to_the_same_pages(club):
    assert_none(broken_links(club.reader.server, club.then["links"]))


def test_each_game_shows_its_earlier_versions_with_who_changed_it_and_why(club):
    pages = club.then["histories"].items()
    facts = {path: [fact for version in versions for fact in version.values()] for path, versions in pages}
    assert_none(broken_links(club.reader.server, facts))


def test_the_log_tells_the_same_in_the_same_order(club):
    for name, lines in club.then["logs"].items():
        text = " ".join(map(words, club.reader.log_pages(club.now["events"][name]["id"])))
        spans = [(0, 0)]
        for line in lines:
            start = text.find(line["what"], spans[-1][1])
            assert start >= 0, (name, line)
            spans.append((start, start + len(line["what"])))
        spans.append((len(text), len(text)))
        # Whatever the layout, who did it and the note stand between the sentence before and the one after.
        for line, before, after in zip(lines, spans, spans[2:], strict=False):
            assert_none(missing(f"The log of {name}", text[before[1] : after[0]], line.values()))
        # A neighbour's name could stand in for one that is lost, so the names are counted too.
        for by, count in Counter(line["by"] for line in lines).items():
            assert text.count(by) >= count, (name, by)


@pytest.mark.parametrize("name", CLUBS)
def test_links_that_hold_an_id_and_access_links_survive_the_upgrade(upgraded, name):
    links = CLUBS[name]["links_with_ids"] | CLUBS[name]["access_links"]
    assert_none(broken_links(upgraded[name].reader.server, links))


@pytest.mark.parametrize("login", CLUBS[FIRST_CLUB]["logins"][1:], ids=lambda login: login["username"])
def test_other_officials_keep_password_token_and_role(upgraded, login):
    server, own = upgraded[FIRST_CLUB].reader.server, CLUBS[FIRST_CLUB]["figures"]["events"]["Preisskat"]["id"]
    foreign = CLUBS["Herz Dame"]["figures"]["events"]["Dienstagsrunde"]["id"]
    assert logged_in(server, login).get(f"/events/{own}/").status_code == 200
    paths = (f"/api/events/{own}", f"/api/events/{own}/penalties", f"/api/events/{foreign}")
    statuses = [server.ask(path, headers={"Authorization": f"Bearer {login['token']}"}).status for path in paths]
    assert statuses == [200, 403, 404]


def test_the_requests_of_a_released_phone_are_accepted(upgraded):
    reader, phone = upgraded[FIRST_CLUB].reader, PHONES[0]
    with requests.Session() as session:
        session.trust_env = False
        session.headers["Content-Type"] = "application/json"
        for sent in phone["requests"]:
            answer = session.request(
                sent["method"], f"http://127.0.0.1:{reader.server.port}{sent['path']}", data=sent["body"]
            )
            assert answer.status_code == sent["status"], (sent, answer.text)
    assert_none(differences(phone["afterwards"], reader.game_list(phone["code"])))


def test_games_that_wait_in_the_storage_of_a_released_phone_arrive(upgraded, browser):
    reader, phone = upgraded[FIRST_CLUB].reader, PHONES[1]
    origin = f"http://127.0.0.1:{reader.server.port}"
    storage = [{"name": name, "value": value} for name, value in phone["storage"].items()]
    state = {"cookies": [], "origins": [{"origin": origin, "localStorage": storage}]}
    with browser.new_context(storage_state=state) as context:
        context.new_page().goto(f"{origin}/t/{phone['code']}/")
        last = phone["afterwards"]["games"][-1]["id"]
        eventually(lambda: last in [game["id"] for game in reader.game_list(phone["code"])["games"]], seconds=20)
    assert_none(differences(phone["afterwards"], reader.game_list(phone["code"])))
