"""What needs PostgreSQL and Redis. `.ci/run` starts them, and names them in the environment."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import redis

from tests.hosting.archives import contents, results
from tests.hosting.running import ROOT, Installation, Visitor, eventually, fresh_database_url, grand

BROKER = os.environ["VORHAND_TEST_REDIS"]
SEAT_A_SERIES = """
import skat.site.wsgi
from tests.support import build
director = build.director("Zweiter Verein")
build.running_series(build.event(director), director)
"""


@contextmanager
def worker(server):
    command = [sys.executable, "-m", "celery", "-A", "skat.site.celery", "worker", "--concurrency", "1"]
    with subprocess.Popen(command, env=server.environment, cwd=ROOT) as process:
        try:
            yield
        finally:
            process.send_signal(signal.SIGTERM)


def test_a_task_waits_in_redis_until_a_worker_does_it(tmp_path):
    server = Installation(tmp_path, DATABASE_URL=fresh_database_url(), CELERY_BROKER_URL=BROKER)
    server.run("migrate")
    server.run("shell", "-c", SEAT_A_SERIES)
    assert redis.from_url(BROKER).llen("celery") == 1
    assert not list(server.data.glob("backups/*/*"))
    with worker(server):
        (backup,) = eventually(lambda: list(server.data.glob("backups/*/*.vorhand")))
    assert contents(backup.read_bytes())["tournaments.club"][0]["name"] == "Zweiter Verein"


def test_games_and_tasks_go_on_while_the_broker_is_down(tmp_path):
    with socket.socket() as dead_broker:
        dead_broker.bind(("127.0.0.1", 0))
        broker = f"redis://127.0.0.1:{dead_broker.getsockname()[1]}/0"
        with Installation(tmp_path, DATABASE_URL=fresh_database_url(), CELERY_BROKER_URL=broker) as server:
            path = server.demo(players=4, series=0)["lists"][0]
            server.start()
            assert server.post_json(f"{path}/games", grand(1)).status == 201
            assert "The broker does not answer" in server.run("shell", "-c", SEAT_A_SERIES).stderr
    assert len(list(server.data.glob("backups/*/*.vorhand"))) == 1


def test_a_migration_is_preceded_by_a_dump(tmp_path):
    server = Installation(tmp_path, DATABASE_URL=fresh_database_url())
    server.run("migrate")
    server.run("migrate", "axes", "zero")
    (dump,) = server.data.glob("backups/before-upgrade-*.pgdump")
    assert "TABLE DATA public tournaments_game" in subprocess.check_output(["pg_restore", "--list", dump], text=True)


def move(archive, target):
    """Restores it on an empty installation, and gives a way to download from there."""
    target.start()
    director = Visitor(target)
    account = {
        "name": contents(archive)["tournaments.official"][0]["name"],
        "username": "helga",
        "password": "vier Buben",
    }
    done = director.post(f"{target.printed_paths()[0]}restore/", files={"archive": archive}, **account)
    assert done.url.endswith("/restored/"), done.text
    return lambda: director.get(urlsplit(done.url).path.replace("restored", "download")).content


def test_an_event_moves_to_postgresql_and_back_in_the_middle_of_a_series(tmp_path):
    with (
        Installation(tmp_path / "laptop") as laptop,
        Installation(tmp_path / "server", DATABASE_URL=fresh_database_url()) as server,
        Installation(tmp_path / "spare") as spare,
    ):
        laptop.start("--demo")
        director = Visitor(laptop)
        club = re.search(r"/clubs/\d+/", director.get(laptop.printed_paths()[0]).text)[0]
        table = "/api/lists/" + laptop.printed_paths()[1].split("/")[2]
        first_game = laptop.get_json(table)["games"][0]["id"]
        assert laptop.post_json(f"{table}/calls", {"id": str(uuid4()), "number": 1, "game": first_game}).status == 201
        archive = director.get(f"{club}backups/download/").content
        assert contents(archive)["rulings.case"]
        ranking = laptop.printed_paths()[2]

        for source, target in ((laptop, server), (server, spare)):
            download = move(archive, target)
            assert results(download()) == results(archive)
            before = source.get_json(table)
            assert target.get_json(table) == before | {"changes": before["changes"] + 1}  # the restore is one
            old = source.ask(ranking)
            new = target.ask(ranking, headers={"If-None-Match": old.headers["ETag"]})
            assert new.status == 200
            assert rows_in(new) == rows_in(old) != []

            next_game = grand(len(target.get_json(table)["games"]) + 1)
            assert target.post_json(f"{table}/games", next_game).status == 201
            archive = download()


def rows_in(page):
    return re.findall(r"<tr.*?</tr>", page.body.decode(), re.DOTALL)
