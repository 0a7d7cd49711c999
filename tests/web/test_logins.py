"""A login lasts while it is used, and one that has ended loses nothing."""

import time
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from tests.support import build
from tests.web.steps import PASSWORD, end_logins, log_in, press, score, type_grand

HTMX = {"HX-Request": "true"}


def writes(ask):
    with CaptureQueriesContext(connection) as captured:
        assert ask().status_code == 200
    return [query["sql"] for query in captured if query["sql"].startswith(("UPDATE", "INSERT"))]


@pytest.fixture
def ten_days_on(directing, monkeypatch):
    Session.objects.update(expire_date=timezone.now() + timedelta(days=4))
    later = time.time() + 10 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)


def test_a_fresh_login_is_not_written_again(directing, event):
    assert writes(lambda: directing.get(reverse("event", args=[event.pk]))) == []


def test_use_renews_a_login_once_a_day_and_a_poll_never(directing, event, ten_days_on):
    path = reverse("cases", args=[event.pk])
    assert writes(lambda: directing.get(path, headers=HTMX)) == []
    assert directing.get(path).cookies["sessionid"]["max-age"] == 14 * 24 * 3600
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=13)
    assert writes(lambda: directing.get(path)) == []


def test_public_pages_do_not_read_the_login(directing, event, game_list, ten_days_on):
    for path in (reverse("table", args=[game_list.code]), reverse("ranking", args=[event.key]), reverse("calculator")):
        response = directing.get(path)
        assert "Cookie" not in response.get("Vary", "")
        assert not response.wsgi_request.session.accessed


def test_the_way_back_stays_on_this_site(event):
    path = reverse("entries", args=[event.pk])
    sent = {"from_page": "//elsewhere.test/"}
    assert Client().post(path, sent).url == f"/login/?next={path}"
    assert Client(enforce_csrf_checks=True).post(path, sent).status_code == 403


@pytest.mark.parametrize("cookies_gone", [False, True])
def test_a_game_is_still_typed_after_the_login(open_page, helga, game_list, cookies_gone):
    page = open_page(reverse("insert-game", args=[game_list.pk]) + "?number=1", by=helga)
    type_grand(page, 3)
    page.get_by_label("Grund der Änderung").fill("Zettel gefunden")
    page.context.clear_cookies() if cookies_gone else end_logins()
    press(page, "Spiel einfügen")
    log_in(page, helga)
    expect(page.locator(".tap-note")).to_contain_text("noch nicht gespeichert")
    expect(page.locator(".tap-note")).to_be_in_viewport()
    expect(score(page)).to_have_text("48")
    expect(page.get_by_label("Grund der Änderung")).to_have_value("Zettel gefunden")
    assert build.lines(game_list) == []
    press(page, "Spiel einfügen")
    page.wait_for_url(f"**{reverse('list', args=[game_list.pk])}")
    assert [(line.declarer, line.score) for line in build.lines(game_list)] == [(3, 48)]


def test_a_button_leads_back_to_its_page_and_not_to_its_action(open_page, helga, event):
    helga.club.players.create(last_name="Fehlt")
    page = open_page(reverse("entries", args=[event.pk]), by=helga)
    end_logins()
    press(page, "Alle Mitglieder")
    log_in(page, helga)
    expect(page.locator(".tap-note")).to_contain_text("noch nicht gespeichert")
    expect(page.locator("#present")).to_have_text("4 angemeldet")


@pytest.mark.parametrize("same_user", [True, False])
def test_a_tick_leads_to_the_login_and_only_its_author_sees_the_typing(open_page, helga, event, same_user):
    dora = build.official(helga.club, "Dora", "scorekeeper")
    dora.user.set_password(PASSWORD)
    dora.user.save()
    page = open_page(reverse("entries", args=[event.pk]), by=helga)
    page.get_by_label("Wer ist gekommen?").fill("Erna Ernst")
    end_logins()
    page.get_by_role("checkbox", name="Nach1").click()
    log_in(page, helga if same_user else dora)
    expect(page.get_by_role("checkbox", name="Nach1")).to_be_checked()
    page.wait_for_function("() => !sessionStorage['vorhand:draft']")
    expect(page.get_by_label("Wer ist gekommen?")).to_have_value("Erna Ernst" if same_user else "")
    expect(page.locator(".tap-note")).to_have_count(int(same_user))


def test_a_poll_leads_to_the_login_page_itself(open_page, helga, game_list):
    page = open_page(reverse("calculator"), by=helga)
    page.clock.install()
    page.goto(reverse("desk", args=[game_list.series.event_id]))
    page.locator("#table").fill("7")
    end_logins()
    page.clock.fast_forward(5000)
    page.wait_for_url("**/login/**")
    page.get_by_label("Anmeldename").fill(helga.user.username)
    page.get_by_label("Passwort").fill("ein-falsches")
    press(page, "Anmelden")
    expect(page.get_by_role("alert")).to_contain_text("stimmt nicht")
    assert "ein-falsches" not in page.evaluate("JSON.stringify(sessionStorage)")
    log_in(page, helga)
    expect(page.locator("#table")).to_have_value("7")
    expect(page.locator(".tap-note")).to_have_count(0)


def test_a_login_in_another_tab_costs_one_more_tap(open_page, helga, event):
    page = open_page(reverse("entries", args=[event.pk]), by=helga)
    page.get_by_label("Wer ist gekommen?").fill("Erna Ernst")
    other = page.context.new_page()
    for send in (page.get_by_role("checkbox", name="Nach1").click, lambda: press(page, "Anmelden")):
        other.goto(reverse("login"))
        log_in(other, helga)
        with page.expect_navigation():
            send()
        expect(page.locator(".tap-note")).to_contain_text("nichts gespeichert")
        expect(page.get_by_label("Wer ist gekommen?")).to_have_value("Erna Ernst")
    press(page, "Anmelden")
    expect(page.locator("#present")).to_have_text("5 angemeldet")


def test_logging_out_keeps_nothing(open_page, helga, event):
    page = open_page(reverse("entries", args=[event.pk]), by=helga)
    page.get_by_label("Wer ist gekommen?").fill("Erna Ernst")
    press(page, "Helga abmelden")
    page.wait_for_url("**/login/")
    page.wait_for_function("() => !JSON.stringify(sessionStorage).includes('Erna')")
