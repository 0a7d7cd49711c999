from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.support.phone import enter

PASSWORD = "Kreuz-Bube-18"


def end_logins():
    Session.objects.all().delete()


def log_in(page, official):
    expect(page.locator("h1")).to_have_text("Anmelden")
    page.get_by_label("Anmeldename").fill(official.user.username)
    page.get_by_label("Passwort").fill(PASSWORD)
    press(page, "Anmelden")


def press(page, text):
    page.get_by_role("button", name=text, exact=True).click()


def type_grand(page, seat):
    """Grand with 1, won: 48."""
    enter(page, seat, "grand", 1)


def score(page):
    return page.locator("#verdict .figure").first
