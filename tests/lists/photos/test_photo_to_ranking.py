from playwright.sync_api import expect

from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.photos import photo_of
from tournaments.lists.paper.list_form import forms_for
from tournaments.printouts.game_lists import lists_pdf

GAMES = [
    (2, {"game": "hearts", "matadors": 1, "won": True}),
    (3, {"game": "grand", "matadors": 2, "won": True}),
    (None, {"ending": "passed"}),
    (1, {"game": "spades", "matadors": -2, "won": False}),
    (4, {"game": "null", "won": True}),
    (1, {"game": "clubs", "matadors": 3, "won": True}),
    (2, {"game": "diamonds", "matadors": -1, "hand": True, "won": True}),
    (3, {"game": "clubs", "matadors": 2, "won": True}),
]


def test_a_printed_sheet_finds_its_table_shows_its_mistake_and_reaches_the_ranking(open_page, settings):
    settings.CELERY_TASK_ALWAYS_EAGER = False  # in the background, as on a laptop
    director = build.director()
    event = build.event(director, players=8, rounds=2)
    game_list = build.running_series(event, director).lists.last()
    pdf = lists_pdf(event, [game_list], None, lambda *_: None, filled=False)
    jpeg = photo_of(GAMES, pdf=pdf, form=next(forms_for(game_list.rota, 4, event.house)), mistakes={6: "sum"})

    page = open_page(f"/events/{event.pk}/desk/", by=director)
    page.get_by_role("link", name="Listen fotografieren").click()
    page.wait_for_load_state()
    page.get_by_label("Fotos auswählen").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": jpeg})
    expect(page.locator("#accept, h1 + .notice.bad")).to_be_visible(timeout=100_000)
    assert "Spiel 6" in page.locator(".photo-line", has_text="Fehler auf dem Papier").inner_text()
    expect(page.locator("h1")).to_have_text("Serie 1, Tisch 2")
    assert_accessible(page)

    page.evaluate("scrollTo(0, 0)")
    page.wait_for_timeout(700)  # an earlier Enter would be taken for a slip
    page.keyboard.type("3\n")  # meant for the page that asks for the table
    assert page.evaluate("scrollY") == 0
    page.keyboard.press("Enter")
    assert page.evaluate("scrollY") > 0, "what is below the screen comes first"
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    page.wait_for_timeout(750)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Tisch 2 ist gespeichert: −18 · 177 · 238 · 103")).to_be_visible()
    page.goto(f"/events/{event.pk}/ranking/")
    winner = game_list.seats.get(number=3).entry.player
    expect(page.locator("tbody tr").first).to_contain_text(str(winner))
    expect(page.locator("tbody tr").first).to_contain_text("238")
