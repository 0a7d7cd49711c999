"""A network that can really be cut. Playwright's routing would switch off the cache that is to be tested."""

import asyncio
import re
import threading
from contextlib import suppress

import pytest
from django.core.handlers.wsgi import WSGIHandler

from tests.support.browser import HALL_HOST


class Network:
    """Relays a port on loopback to the test server. `asked` holds the paths of the GET requests that got through."""

    def __init__(self, server_port):
        self.server_port, self.state, self.asked, self.lines = server_port, "up", [], set()
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.port = self.listener.sockets[0].getsockname()[1]

    def url(self, path, host=HALL_HOST):
        return f"http://{host}:{self.port}{path}"

    def cut(self):
        self._run(self._become("cut"))

    def swallow(self):
        """Takes requests and never answers, as Wi-Fi does at the edge of its range."""
        self._run(self._become("swallowing"))

    def restore(self):
        self._run(self._become("up"))

    def close(self):
        self.loop.call_soon_threadsafe(self.listener.close)
        self.cut()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    def _run(self, job):
        return asyncio.run_coroutine_threadsafe(job, self.loop).result(10)

    async def _become(self, state):
        self.state = state
        for line in self.lines:
            line.cancel()
        await asyncio.gather(*self.lines, return_exceptions=True)

    async def _serve(self, from_phone, to_phone):
        self.lines.add(asyncio.current_task())
        with suppress(OSError, asyncio.CancelledError):
            if self.state == "swallowing":
                await from_phone.read()
            elif self.state == "up":
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
                await asyncio.gather(self._relay(from_phone, to_server), self._relay(from_server, to_phone))
        to_phone.close()
        self.lines.discard(asyncio.current_task())

    async def _relay(self, source, sink):
        try:
            while data := await source.read(2**16):
                self.asked += [path.decode() for path in re.findall(rb"^GET (\S+) HTTP", data)]
                sink.write(data)
        finally:
            sink.close()


@pytest.fixture
def network(live_server):
    live_server.thread.httpd.set_app(WSGIHandler())  # the test server's own static files know no hashed names
    network = Network(live_server.thread.port)
    yield network
    network.close()


def pretend_upgrade(monkeypatch):
    """From now on the server's release is called "next"."""
    for module in ("tournaments.lists.views.table.offline", "tournaments.web.polling"):
        monkeypatch.setattr(f"{module}.release", lambda: "next")
