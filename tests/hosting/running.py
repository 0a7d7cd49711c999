"""The real server as a process of its own, and a plain HTTP client for it."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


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
