"""Fixtures for tests in a real browser."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.core.handlers.wsgi import WSGIHandler
from django.test import Client
from playwright.sync_api import expect, sync_playwright

# Browsers treat localhost as secure, which would hide what plain HTTP in a hall lacks.
HALL_HOST = "saal.test"
SCREENS = {"phone": (360, 740), "laptop": (1280, 800), "projector": (1920, 1080)}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=30_000)  # a busy machine may need more than one poll


@pytest.fixture(scope="session")
def browser():
    # The shell needs less than half the processor time for a new page.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "msedge")
    path = os.environ.get("VORHAND_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("no Chromium on PATH or in VORHAND_CHROMIUM")
    # Playwright keeps an event loop running, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with sync_playwright() as playwright:
        rules = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server", "--disable-gpu"])


@pytest.fixture
def open_page(browser, live_server):
    """`open_page(path, by=official, screen="phone")`: each call is another device. Script errors fail the test."""
    live_server.thread.httpd.set_app(WSGIHandler())  # the test server's own static files know no hashed names
    origin = f"http://{HALL_HOST}:{live_server.thread.port}"
    contexts, errors = [], []

    def open_page(path, by=None, screen="phone", **options):
        width, height = SCREENS[screen]
        options = {"locale": "de-DE", "viewport": {"width": width, "height": height}, **options}
        context = browser.new_context(base_url=origin, **options)
        contexts.append(context)
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        context.on("dialog", lambda dialog: dialog.accept())
        if by:
            client = Client()
            client.force_login(by.user)
            context.add_cookies([{"name": name, "value": c.value, "url": origin} for name, c in client.cookies.items()])
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def accessibility_faults(page):
    """The violations of WCAG 2.2 AA that axe can find, and whether anything is wider than the screen."""
    expect(page.locator("[aria-busy]")).to_have_count(0)  # what waits for the server is pale meanwhile
    found = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]}).response["violations"]
    faults = [(each["id"], [node["html"] for node in each["nodes"][:3]]) for each in found]
    return faults + ["too wide"] * (overflow(page) > 0)


def assert_accessible(page):
    assert accessibility_faults(page) == [], page.url
