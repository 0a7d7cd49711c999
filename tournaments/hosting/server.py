"""Granian, supervised: it can move between loopback and the hall's network, and leaves no process behind."""

import gc
import multiprocessing
import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from django.conf import settings
from django.urls import get_resolver
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from tournaments.hosting.request_queue import RequestQueue
from tournaments.web.address import hall

# Requests that may wait for a thread. An idle keep-alive connection does not count.
WAITING_REQUESTS = 4096
CONNECTIONS = 10_240


def host(to_hall: bool) -> str:
    return "0.0.0.0" if to_hall else "127.0.0.1"


def is_free(port: int, to_hall: bool) -> bool:
    """Granian itself would share a port with another program."""
    try:
        for address in {host(False), host(to_hall)}:
            socket.create_server((address, port)).close()
    except OSError:
        return False
    return True


def serve(port: int, to_hall: bool) -> None:
    """Serves until interrupted, and starts over on the other address whenever a director asks for that."""
    allow_many_connections()
    while (wish := _serve_on(port, to_hall)) is not None:
        to_hall = wish and is_free(port, wish)


def _serve_on(port: int, to_hall: bool) -> bool | None:
    server = Granian(
        "vorhand",
        address=host(to_hall),
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        workers=settings.WEB_PROCESSES,
        blocking_threads=settings.REQUEST_THREADS,
        blocking_threads_idle_timeout=600,
        backlog=WAITING_REQUESTS,
        backpressure=WAITING_REQUESTS,
        backpressure_timeout=10_000,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    )
    hall.listen(port, to_hall)
    hall.remember()
    receiver, sender = multiprocessing.Pipe(duplex=False)
    wishes: list[bool] = []

    def await_wish() -> None:
        with suppress(EOFError):
            wishes.append(receiver.recv())
            time.sleep(0.3)  # Windows stops a worker at once, and the director's answer is still on its way.
            server.signal_handler_interrupt()  # type: ignore[no-untyped-call]

    threading.Thread(target=await_wish, daemon=True).start()
    server.serve(target_loader=partial(_load_worker, port, to_hall, sender), wrap_loader=False)
    return wishes[0] if wishes else None


def _load_worker(port: int, to_hall: bool, supervisor: Connection) -> Callable[..., Any]:
    threading.Thread(target=_die_with_supervisor, daemon=True).start()
    hall.listen(port, to_hall)
    hall.supervisor = supervisor
    gc.disable()
    application: Callable[..., Any] = import_string(settings.WSGI_APPLICATION)
    get_resolver().url_patterns  # noqa: B018 (imports the views now, not in the first request)
    gc.freeze()  # or else a full collection walks all that was imported, and stalls some request for 60 ms
    gc.set_threshold(20_000)  # a large ranking makes that many objects, and none of them is garbage
    gc.enable()
    # SQLite gives way to other threads at every row. Beside a long job, a game would wait 5 ms each time.
    sys.setswitchinterval(0.0005)
    return application if settings.DATABASE_URL else RequestQueue(application)


def _die_with_supervisor() -> None:
    """After `kill -9` of the supervisor, an orphan would keep the port."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os._exit(1)


def allow_many_connections() -> None:
    """Each phone holds a socket, and Unix allows as few as 256 open files unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < CONNECTIONS:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(CONNECTIONS, hard) if hard > 0 else CONNECTIONS, hard))
