"""Short requests run one after another, and only a long one shares the processor.

Python runs one thread at a time and SQLite gives way at every row, so requests that run side by side spend a third of
their time handing over. A single thread would not, but there one export would hold up every table.
"""

import threading
import time
from collections.abc import Callable
from typing import Any

LONG_SECONDS = 0.015


class RequestQueue:
    def __init__(self, application: Callable[..., Any]) -> None:
        self.application, self.turn, self.taken_at = application, threading.Lock(), 0.0

    def __call__(self, *request: Any) -> Any:
        if not self._await_turn():
            return self.application(*request)
        self.taken_at = time.monotonic()
        try:
            return self.application(*request)
        finally:
            self.turn.release()

    def _await_turn(self) -> bool:
        """False if the request whose turn it is has proved to be a long one."""
        while not self.turn.acquire(timeout=max(0, self.taken_at + LONG_SECONDS - time.monotonic())):
            if time.monotonic() - self.taken_at >= LONG_SECONDS:
                return False
        return True
