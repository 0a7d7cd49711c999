"""Every page, against WCAG 2.2 AA as far as axe can tell."""

from django.test import Client
from playwright.sync_api import expect

from tests.support.browser import accessibility_faults, overflow
from tests.support.routes import routes
from tests.support.words import broken_words
from tests.support.world import HOSTILE, make_world

# A laptop at 200 % zoom has half the pixels.
ZOOMED = {"width": 640, "height": 400}
ABOUT_QUESTIONS = ("questions", "paper-line", "object-to-game", "table-object-to-game")


def whole_pages(world):
    client = Client()
    client.force_login(world.director.user)
    for route in routes().values():
        if not route.api_methods:
            response = client.get(path := world.path(route))
            if response.status_code == 200 and not response.streaming and b"<html" in response.content[:100]:
                yield path


def test_every_page_is_accessible_on_a_phone_and_holds_at_double_size(open_page):
    world = make_world()
    page = open_page("/", by=world.director)
    phone, paths, faults = page.viewport_size, list(whole_pages(world)), []
    for path in paths:
        page.goto(path)
        faults += [(path, fault) for fault in accessibility_faults(page)]
        faults += [(path, f"broken without a hyphen: {word}") for word in broken_words(page) if word not in HOSTILE]
        page.set_viewport_size(ZOOMED)
        faults += [(path, "too wide when zoomed")] * (overflow(page) > 0)
        page.set_viewport_size(phone)
    assert len(paths) > 90
    assert {world.path(routes()[name]) for name in ABOUT_QUESTIONS} <= set(paths)
    page.goto(world.path(routes()["questions"]))
    expect(page.locator(".question")).to_have_count(5)  # case, objection, paper line, second list and total
    assert not faults, "\n".join(map(str, faults))
