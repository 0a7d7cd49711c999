"""One browser: a connection that stays open, cookies, and a stopwatch."""

import gzip
import json
import time
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection, RemoteDisconnected
from typing import Any, Self

from django.core.management import CommandError
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

LOOPBACK = "127.0.0.1"
CSRF_TOKEN = "b" * 32


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Message
    sent: bytes  # as it came over the wire
    seconds: float

    @property
    def body(self) -> bytes:
        return gzip.decompress(self.sent) if self.headers["Content-Encoding"] == "gzip" else self.sent

    @property
    def text(self) -> str:
        return self.body.decode()

    def json(self) -> Any:
        return json.loads(self.body)

    def expect(self, *statuses: int) -> Self:
        """A quick refusal must not pass for quick work."""
        if self.status not in statuses:
            raise CommandError(f"The server answered {self.status}, not {statuses[0]}: {self.body[-2000:]!r}")
        return self


class Client:
    def __init__(self, port: int, session: str = "") -> None:
        self.connection = HTTPConnection(LOOPBACK, port, timeout=120)
        self.headers = {"Accept-Encoding": "gzip"}
        if session:
            self.headers |= {"Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.connection.close()

    def get(self, path: str, etag: str = "", *, htmx: bool = False) -> Reply:
        headers = ({"If-None-Match": etag} if etag else {}) | ({"HX-Request": "true"} if htmx else {})
        return self._ask("GET", path, None, headers)

    def post_json(self, path: str, body: object) -> Reply:
        return self._ask("POST", path, json.dumps(body).encode(), {"Content-Type": "application/json"})

    def post_form(self, path: str, **fields: object) -> Reply:
        return self._ask("POST", path, encode_multipart(BOUNDARY, fields), {"Content-Type": MULTIPART_CONTENT})

    def _ask(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> Reply:
        try:
            return self._exchange(method, path, body, headers)
        except (RemoteDisconnected, ConnectionResetError, BrokenPipeError):
            # The server closes an idle connection, and a browser then opens another.
            self.connection.close()
            return self._exchange(method, path, body, headers)

    def _exchange(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> Reply:
        began = time.perf_counter()
        self.connection.request(method, path, body, self.headers | headers)
        response = self.connection.getresponse()
        content = response.read()
        return Reply(response.status, response.headers, content, time.perf_counter() - began)
