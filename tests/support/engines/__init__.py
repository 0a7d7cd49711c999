"""A phone in each browser engine, for a test that is written once.

Playwright drives only its own builds of Firefox and WebKit. Debian's are driven by a child process instead, which
reads one JSON line `[command, argument]` and answers with one: `{"value": …}` or `{"error": …}`.
"""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error

from tests.support.browser import HALL_HOST

HERE = Path(__file__).parent
SYSTEM_PYTHON = "/usr/bin/python3"  # Debian's bindings for WebKit are not in the virtual environment


def eventually(read, is_right):
    deadline = time.monotonic() + 20
    while not is_right(value := read()):
        assert time.monotonic() < deadline, f"still {value!r}"
        time.sleep(0.05)


class Phone:
    """`click` and `locator` are as much of a Playwright page as `tests.support.phone.enter` needs."""

    def __init__(self, do, host=HALL_HOST):
        self.do, self.host = do, host

    def scan(self, address):
        """Closes the page, and opens the address in a new tab as a QR code does."""
        self.do("scan", address)

    def evaluate(self, expression):
        return self.do("evaluate", expression)

    def texts(self, selector):
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((e) => e.textContent.trim())")

    def expect(self, selector, text):
        eventually(lambda: " ".join(self.texts(selector)), lambda shown: text in shown)

    def expect_after_reload(self, condition):
        def holds():
            with suppress(AssertionError, Error):  # while one page gives way to the next
                return self.evaluate(condition)

        eventually(holds, bool)

    def click(self, selector, name=""):
        """These taps follow faster than a hand's, so the page may take one for half of a double tap. It is repeated."""
        key = f"""[...document.querySelectorAll({json.dumps(selector)})].find((key) =>
            key.offsetParent && !key.disabled && ["", key.textContent.trim()].includes({json.dumps(name)}))"""
        listen = f"(window.heard = false, {key}?.addEventListener('click', () => heard = true), Boolean({key}))"

        def tap():
            if not self.evaluate(listen):
                return f"no key {selector} {name}"
            self.do("tap", key)
            return self.evaluate("heard") or f"no answer from {selector} {name}"

        eventually(tap, lambda outcome: outcome is True)

    def locator(self, within):
        def get_by_role(role, name, exact):
            return SimpleNamespace(click=lambda: self.click(f"{within} {role}", name))

        return SimpleNamespace(get_by_role=get_by_role)


def chromium(page):
    def scan(address):
        nonlocal page
        page.close()
        page = page.context.new_page()
        page.goto(address)

    commands = {
        "scan": scan,
        "evaluate": lambda expression: page.evaluate(expression),
        "tap": lambda key: page.evaluate_handle(key).click(),
    }
    return Phone(lambda command, argument: commands[command](argument))


@contextmanager
def firefox():
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (path and shutil.which("node") and (HERE.parents[2] / "node_modules/puppeteer-core").exists()):
        pytest.skip("needs Firefox on PATH, Node and `npm ci`")
    with _child("node", HERE / "firefox.js", path, HALL_HOST) as do:
        yield Phone(do)


@contextmanager
def webkit(profile):
    with _child("xvfb-run", "--auto-servernum", SYSTEM_PYTHON, HERE / "webkit_gtk.py", profile) as do:
        # WebKit cannot be told a host's address. This spelling of 127.0.0.1 is one that it does not trust.
        yield Phone(do, "[::ffff:7f00:1]")


@contextmanager
def _child(*command_line):
    """It ends when its input does."""
    with subprocess.Popen(command_line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:

        def do(command, argument):
            print(json.dumps([command, argument]), file=child.stdin, flush=True)
            answer = json.loads(child.stdout.readline() or '{"error": "the browser has ended"}')
            assert "error" not in answer, answer["error"]
            return answer.get("value")

        yield do
