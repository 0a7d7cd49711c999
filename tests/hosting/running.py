"""The real server as a process of its own, and a plain HTTP client for it."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import requests

ROOT = Path(__file__).resolve().parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def fresh_database_url():
    """An empty database on the tests' PostgreSQL, or nothing, which means SQLite."""
    if not (url := os.environ.get("VORHAND_TEST_DATABASE_URL")):
        return ""
    name = f"scratch_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{url.rpartition('/')[0]}/{name}"


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


class Installation:
    def __init__(self, folder, program=(sys.executable, ROOT / "manage.py"), **environment):
        self.folder, self.program, self.port, self.process = folder, program, free_port(), None
        folder.mkdir(exist_ok=True)
        self.data = folder / "data"
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "skat.site.settings",
            "VORHAND_DATA": str(self.data),
            "DATABASE_URL": "",
            "DJANGO_ALLOW_ASYNC_UNSAFE": "",  # the browser tests set it
            "PYTHONUTF8": "1",
            **environment,
        }

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def run(self, *arguments, check=True):
        command = [*self.program, *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, cwd=self.folder, capture_output=True, encoding="utf-8")
        assert not (check and done.returncode), done.stderr
        return done

    def start(self, *options):
        with (self.folder / "output").open("a") as output:
            command = [*self.program, "serve", "--port", str(self.port), *options]
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.folder, stdout=output, stderr=output
            )
        eventually(lambda: self.answers() or self.process.poll() is not None)
        assert self.process.poll() is None, self.output

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None
            eventually(lambda: not self.answers())

    @property
    def output(self):
        return (self.folder / "output").read_text(encoding="utf-8")

    def printed_paths(self):
        eventually(lambda: "Strg+C" in self.output)
        return re.findall(rf"http://127.0.0.1:{self.port}(/\S*)", self.output)

    def demo(self, players, series):
        return json.loads(self.run("demo", "--players", players, "--series", series, "--json").stdout)

    def answers(self, host="127.0.0.1"):
        try:
            return self.ask("/healthz", host=host).status == 200
        except (OSError, http.client.HTTPException):
            return False

    def ask(self, path, body=None, headers=None, host="127.0.0.1"):
        connection = http.client.HTTPConnection(host, self.port, timeout=30)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def get_json(self, path):
        return json.loads(self.ask(path).body)

    def post_json(self, path, body):
        return self.ask(path, json.dumps(body), {"Content-Type": "application/json"})


class Visitor:
    """Someone with cookies, who sends forms as a browser does."""

    def __init__(self, installation):
        self.installation = installation
        self.session = requests.Session()
        self.session.trust_env = False

    def get(self, path):
        return self.session.get(self._url(path))

    def post(self, path, files=None, **fields):
        self.get("/login/")
        return self.session.post(
            self._url(path), fields | {"csrfmiddlewaretoken": self.session.cookies["csrftoken"]}, files=files
        )

    def become_first_director(self):
        path = self.installation.printed_paths()[0]
        page = self.post(path, club="Reizende Buben", name="Helga", username="helga", password="vier Buben")
        return urlsplit(page.url).path

    def _url(self, path):
        return f"http://127.0.0.1:{self.installation.port}{path}"


def grand(number):
    """Grand with 1, won by forehand at a table of four: 48."""
    return {
        "id": str(uuid4()),
        "number": number,
        "declarer": number % 4 + 1,
        "game": "grand",
        "matadors": 1,
        "won": True,
    }
