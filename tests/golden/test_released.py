"""What release 0.1.0 stored must open with the same figures, links, codes, logins and history.

`make.py` made the files, and the `notes` in figures.json say which table holds what. Nothing here imports the apps,
so that these tests hold however the code is arranged.
"""

import gzip
import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
import requests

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
MIGRATE_TO = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
MigrationExecutor(connection).migrate({})
"""


def copy_to_postgresql(file, server):
    with closing(sqlite3.connect(file)) as source:
        # The last one of each app: an earlier target would be taken for a step back.
        applied = dict(source.execute("SELECT app, name FROM django_migrations ORDER BY id"))
        server.run("shell", "-c", MIGRATE_TO.format(list(applied.items())))
        tables = {name for (name,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        with psycopg.connect(server.environment["DATABASE_URL"], options="-c timezone=UTC") as target:
            for table in tables - {"django_migrations", "sqlite_sequence"}:
                rows = source.execute(f"SELECT * FROM {table}")
                columns = ", ".join(f'"{column[0]}"' for column in rows.description)
                with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
            for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
                if table != "django_migrations":
                    target.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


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
        server.data.mkdir()
        on_postgresql = server.environment["DATABASE_URL"]
        file = server.folder / "released.sqlite3" if on_postgresql else server.data / "vorhand.sqlite3"
        file.write_bytes(gzip.decompress((HERE / "database.sqlite3.gz").read_bytes()))
        if on_postgresql:
            copy_to_postgresql(file, server)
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
    return {name: event for name, event in club.then["figures"]["events"].items() if name not in CONTRADICTORY}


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
