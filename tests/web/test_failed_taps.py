"""A request that fails says so where the finger is."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.support import build
from tests.support.browser import assert_accessible
from tests.web.steps import press, score, type_grand
from tournaments.models import Entry
from tournaments.models.money import Fees

NO_ANSWER = "antwortet nicht"


def note(page):
    return page.locator(".tap-note")


@pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(status=502, body="Bad Gateway")],
    ids=["away", "502"],
)
def test_a_tick_that_was_not_saved_is_put_back(open_page, director, event, fail):
    page = open_page(reverse("entries", args=[event.pk]), by=director)
    tick = page.get_by_role("checkbox", name="Nach4")
    tick.click()
    expect(page.locator("#present")).to_have_text("3 angemeldet")
    page.route(f"**{reverse('tick-entry', args=[event.pk])}", fail)
    tick.click()
    expect(page.locator("label:has-text('Nach4') + .tap-note")).to_contain_text(NO_ANSWER)
    expect(note(page)).to_be_in_viewport()
    expect(tick).not_to_be_checked()
    assert_accessible(page)
    page.unroute_all()
    tick.click()
    expect(page.locator("#present")).to_have_text("4 angemeldet")
    expect(note(page)).to_have_count(0)
    assert event.entries.filter(status=Entry.Status.PLAYING).count() == 4


def test_the_cash_button_names_the_cause(open_page, director, event):
    Fees.objects.create(event=event, entry=500)
    desk = build.official(director.club, "Dora", "scorekeeper")
    page = open_page(reverse("cash", args=[event.pk]), by=desk)
    desk.is_scorekeeper, desk.is_referee = False, True
    desk.save()
    row = page.get_by_role("row").filter(has_text="Nach2")
    row.get_by_role("button").click()
    expect(row.locator("+ tr").get_by_role("alert")).to_contain_text("Dafür fehlt Ihnen die Berechtigung")
    expect(row.get_by_role("button")).not_to_have_attribute("aria-busy", "true")
    assert_accessible(page)


def test_a_game_form_without_an_answer_shows_no_score_of_another_game(open_page, director, game_list):
    page = open_page(reverse("correct-game", args=[build.play(game_list).pk]), by=director)
    expect(score(page)).to_have_text("20")
    page.route("**/verdict/*", lambda route: route.abort())
    press(page, "Grand")
    expect(page.locator("#verdict")).to_contain_text("antwortet nicht")
    expect(score(page)).to_have_count(0)
    page.unroute("**/verdict/*")
    press(page, "mit 3")
    expect(score(page)).to_have_text("96")


def test_what_a_script_fetches_fails_in_silence(open_page, db):
    page = open_page(reverse("calculator"))
    page.route("**/*", lambda route: route.abort())
    page.evaluate("htmx.ajax('GET', '/', {source: 'h1', target: 'h1'}).catch(() => {})")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_form_stays_when_the_server_has_gone(open_page, director, event):
    page = open_page(reverse("entries", args=[event.pk]), by=director)
    page.clock.install()
    page.get_by_label("Wer ist gekommen?").fill("Erna Ernst")
    page.clock.fast_forward(30_000)
    page.context.set_offline(True)
    press(page, "Anmelden")
    expect(note(page)).to_contain_text(NO_ANSWER)
    page.context.set_offline(False)
    press(page, "Anmelden")
    expect(page.locator("#present")).to_have_text("5 angemeldet")


def test_a_slow_form_says_so_and_is_sent_once(open_page, director):
    page = open_page(reverse("new-event", args=[director.club_id]), by=director)
    page.clock.install()
    page.clock.fast_forward(30_000)
    held = []
    page.route("**/healthz", lambda route: held.append(route))
    page.locator("form button.primary").click()
    page.clock.fast_forward(2000)
    expect(note(page)).to_contain_text("Wird gesendet")
    page.locator("form button.primary").click()
    page.clock.fast_forward(15_000)
    expect(note(page)).to_contain_text(NO_ANSWER)
    assert len(held) == 1


@pytest.mark.parametrize("arrived", [False, True])
def test_after_the_browsers_error_page_the_game_is_still_typed_and_counts_once(open_page, client, game_list, arrived):
    path = reverse("table-insert-game", args=[game_list.code]) + "?number=1"
    page = open_page(reverse("calculator"))
    page.goto(path)
    type_grand(page, 2)

    def lose(route):
        if arrived:
            client.post(path, route.request.post_data, "application/x-www-form-urlencoded")
        route.abort()

    page.route("**/*", lose, times=1)
    press(page, "Spiel einfügen")
    page.wait_for_url("chrome-error://**")
    assert len(build.lines(game_list)) == arrived
    page.go_back()
    page.goto(path)
    expect(note(page)).to_contain_text("nicht bestätigt")
    expect(score(page)).to_have_text("48")
    press(page, "Spiel einfügen")
    page.wait_for_url(f"**{reverse('table', args=[game_list.code])}")
    assert [line.score for line in build.lines(game_list)] == [48]
