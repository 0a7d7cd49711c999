from django.contrib.sessions.models import Session
from playwright.sync_api import expect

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


def redraw(page, change):
    """Changes an answer in the game form, and waits until the new form listens."""
    page.evaluate("document.addEventListener('htmx:afterSettle', () => window.settled = true); window.settled = false")
    change()
    page.wait_for_function("() => window.settled")


def answer(page, *labels):
    for label in labels:
        redraw(page, page.get_by_role("radio", name=label).first.click)


def choose(page, field, option):
    redraw(page, lambda: page.get_by_label(field, exact=True).select_option(label=option))


def type_grand(page, seat):
    """Grand with 1, won: 48."""
    answer(page, f"{seat} ·", "Grand", "Gewonnen")
    choose(page, "Spitzen", "mit 1")


def score(page):
    return page.locator("#game-score .figure").first
