"""An installation that is thrown away afterwards. It imports no model, as its helper process starts from here."""

import multiprocessing
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from urllib.parse import urlsplit
from uuid import uuid4

import django
import psutil
import psycopg
from django.core.management import CommandError

from skat.bench.client import LOOPBACK, Client

Result = TypeVar("Result")
ROOT = Path(__file__).resolve().parents[2]
START_SECONDS = 60


class Scratch:
    def __init__(self, folder: str, database_url: str) -> None:
        self.environment = {
            "DJANGO_SETTINGS_MODULE": "skat.site.settings",
            "VORHAND_DATA": folder,
            "DATABASE_URL": database_url,
            "CELERY_BROKER_URL": "",
            "VORHAND_ORIGIN": "",
            "VORHAND_DEMO": "0",
        }

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """In a process of its own, so that this one never opens a database."""
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _move_in, (self.environment,)) as helper:
            return helper.submit(function, *arguments).result()

    @contextmanager
    def serving(self) -> Iterator["Server"]:
        with socket.create_server((LOOPBACK, 0)) as probe:
            port = probe.getsockname()[1]
        command = [sys.executable, "-m", "django", "serve", "--port", str(port)]
        began = time.perf_counter()
        process = psutil.Popen(command, cwd=ROOT, env=os.environ | self.environment, stdout=subprocess.DEVNULL)
        try:
            _await_answer(process, port, began + START_SECONDS)
            yield Server(process, port, time.perf_counter() - began)
        finally:
            _stop(process)


class Server:
    def __init__(self, process: psutil.Process, port: int, start_seconds: float) -> None:
        self.process, self.port, self.start_seconds = process, port, start_seconds

    def megabytes(self) -> float:
        """Resident memory of all its processes. Pages that they share count once for each."""
        return sum(each.memory_info().rss for each in _family(self.process)) / 1e6

    def processor_seconds(self) -> float:
        return sum(times.user + times.system for times in map(psutil.Process.cpu_times, _family(self.process)))


@contextmanager
def scratch(postgres_url: str) -> Iterator[Scratch]:
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="vorhand-bench-"))
        yield Scratch(folder, postgres_url and stack.enter_context(_own_database(postgres_url)))


@contextmanager
def _own_database(url: str) -> Iterator[str]:
    name = f"vorhand_bench_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            parts = urlsplit(url)
            yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _move_in(environment: dict[str, str]) -> None:
    os.environ.update(environment)
    django.setup()


def _await_answer(process: psutil.Popen, port: int, deadline: float) -> None:
    while process.poll() is None and time.perf_counter() < deadline:
        with suppress(OSError), Client(port) as client:
            client.get("/healthz")
            return
        time.sleep(0.02)
    raise CommandError("The server did not start.")


def _family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def _stop(process: psutil.Popen) -> None:
    with suppress(psutil.NoSuchProcess):
        for each in _family(process):
            each.kill()
    process.wait()
