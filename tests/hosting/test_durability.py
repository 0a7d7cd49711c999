"""Sixteen writers race over the same four lists while the server is killed again and again."""

import http.client
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hosting.running import Installation, eventually, fresh_database_url, grand

GAMES = 48


def send_until_answered(server, path, game):
    """As a phone does: the same id again, for as long as no answer comes."""
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        try:
            return server.post_json(f"{path}/games", game).status
        except (OSError, http.client.HTTPException):
            time.sleep(0.1)
    raise TimeoutError


def write_list(server, path, acknowledged):
    for number in range(1, GAMES + 1):
        game = grand(number)
        status = send_until_answered(server, path, game)
        assert status in (200, 201, 409)
        if status != 409:
            acknowledged.append((path, number, game["id"]))


@pytest.mark.database
def test_every_acknowledged_game_is_stored_once_and_counted(tmp_path):
    acknowledged = []
    with Installation(tmp_path, DATABASE_URL=fresh_database_url()) as server, ThreadPoolExecutor(16) as pool:
        demo = server.demo(players=16, series=0)
        server.start()
        writers = [pool.submit(write_list, server, path, acknowledged) for path in demo["lists"] * 4]
        for count in (20, 70, 120):
            eventually(lambda count=count: len(acknowledged) >= count)
            server.kill()
            assert len(acknowledged) < 4 * GAMES, "killed too late to prove anything"
            server.start()
        for writer in writers:
            writer.result()
        lists = {path: server.get_json(path) for path in demo["lists"]}
        ranking = server.get_json(demo["ranking_api"])["rows"]

    stored = [(path, game["number"], game["id"]) for path, each in lists.items() for game in each["games"]]
    assert sorted(stored) == sorted(acknowledged)
    assert len(stored) == 4 * GAMES
    # Everyone has won 12 grands of 48, with 50 for each.
    totals = [row["total"] for row in ranking] + [seat["total"] for each in lists.values() for seat in each["seats"]]
    assert totals == [12 * (48 + 50)] * 32
