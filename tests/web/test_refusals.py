"""A refusal comes into view and gets the focus."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.rulings.stories import call
from tests.support import build
from tests.web.steps import press
from tournaments.models.money import Fees
from tournaments.money.cash import account_of, pay

SMALL = {"width": 360, "height": 400}


def test_a_field_far_down_a_form(open_page, director, event):
    page = open_page(reverse("cash-sheet", args=[event.pk]), by=director, viewport=SMALL)
    page.locator("details").last.locator("summary").click()
    page.locator("details input.euros").fill("viel")
    page.locator("details form").evaluate("form => form.noValidate = true")
    press(page, "Buchen")
    expect(page.get_by_role("alert").first).to_be_in_viewport(ratio=1)
    expect(page.locator(":focus")).to_have_attribute("aria-invalid", "true")


def test_a_refusal_of_the_whole_form(open_page, director, game_list):
    path = reverse("decide-case", args=[call(game_list).pk, "referee", "uphold"])
    page = open_page(path, by=director, viewport=SMALL | {"height": 250})
    press(page, "So entscheiden")
    expect(page.locator(":focus")).to_contain_text("noch keine Entscheidung")
    expect(page.locator(":focus")).to_be_in_viewport()


def test_a_refusal_in_a_swapped_row(open_page, director, event):
    Fees.objects.create(event=event, entry=500)
    page = open_page(reverse("cash", args=[event.pk]), by=director)
    entry = event.entries.get(player__last_name="Nach4")
    pay(entry, 200, 0, director)
    page.get_by_role("row").filter(has_text="Nach4").get_by_role("button").click()
    expect(page.locator("tr [role=alert]")).to_be_focused()
    assert account_of(entry).paid == 200


def test_a_message_after_a_refused_tick(open_page, director):
    event = build.event(director, players=40)
    page = open_page(reverse("entries", args=[event.pk]), by=director)
    last = page.get_by_role("checkbox").last
    last.click()
    expect(page.locator("#present")).to_have_text("39 angemeldet")
    event.club.players.update(is_anonymous=True)
    last.click()
    expect(page.get_by_role("alert")).to_be_in_viewport()
