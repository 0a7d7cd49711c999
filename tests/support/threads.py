"""Things done at the same moment, each in a thread with a connection of its own. Tests need `transactional_db`."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Barrier

from django.db import connection, connections

from tournaments.core.changes import writing
from tournaments.core.refusals import Refused

WAITS_FOR_ME = "SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"


def outcome(act):
    """What it returns, or its refusal. Any other failure is raised."""
    try:
        return act()
    except Refused as refusal:
        return refusal
    finally:
        connections.close_all()


def overtaken(late, by):
    """The outcome of `late`, which reads its rows and reaches the lock before the change of `by` is committed."""
    with ThreadPoolExecutor(1) as threads:
        with writing():
            by()
            waiting, deadline = threads.submit(outcome, late), time.monotonic() + 30
            while not (wait([waiting], 0.01).done or _someone_waits()):
                assert time.monotonic() < deadline
        return waiting.result()


def _someone_waits():
    if connection.vendor == "sqlite":
        return any(frame.f_code.co_name == "writing" for frame in sys._current_frames().values())
    with connection.cursor() as cursor:
        cursor.execute(WAITS_FOR_ME)
        return bool(cursor.fetchall())


def at_once(*acts):
    start = Barrier(len(acts))

    def run(act):
        start.wait()
        return outcome(act)

    with ThreadPoolExecutor(len(acts)) as threads:
        return list(threads.map(run, acts))
