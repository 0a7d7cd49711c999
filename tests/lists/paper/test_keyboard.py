from playwright.sync_api import expect

from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.sample_list import TOTALS

PAPER_SUMS = "421 11 1 1071 9 9 5 239 275 6 0 755 595 8 0 1175 0 40"
CODES = """
    2h2 4g-1s 2ka2v 1p-2 4kr3hs 1ka-1 1no 2p1 3g3s 1h-1v 4ka1s 3kr-1 2ka2 1g2 2g1 2h-2v 2p1 4g1s 2n 1kr-3
    2112 391 112-1 2101- 4242s 1103s 211-1- 392sa 4242saz 110-4 235 3121s 211-2- 19-1 412-3 1102 323 4103 211-2 124-1s
"""


def type_all(page, words):
    page.keyboard.type("".join(f"{word}\n" for word in words.split()))


def test_paper_sums_by_keyboard_alone(open_page, director):
    event = build.event(director, players=12)
    first, second, third = build.running_series(event, director, rounds=10).lists.all()
    page = open_page(f"/events/{event.pk}/desk/", by=director, screen="laptop")
    expect(page.get_by_role("heading", name="Fehlen noch (3)")).to_be_visible()
    assert_accessible(page)
    with page.expect_navigation():
        type_all(page, "2")
    expect(page.get_by_label("Spielpunkte von Platz 1")).to_be_focused()
    with page.expect_navigation():
        type_all(page, PAPER_SUMS)
    expect(page.get_by_role("heading", name="Serie 1, Tisch 3")).to_be_visible()
    expect(page.locator("#table")).to_be_focused()
    with page.expect_navigation():
        type_all(page, "1")
    expect(page.get_by_label("Spielpunkte von Platz 1")).to_be_focused()
    with page.expect_navigation():
        type_all(page, PAPER_SUMS.replace("239", "293"))
    expect(page.get_by_role("alert")).to_contain_text("steht 293, nachgerechnet sind es 239")
    expect(page.locator("#warnings")).to_be_focused()
    page.keyboard.press("Enter")
    assert_accessible(page)
    assert not first.paper_sums.exists()
    page.keyboard.press("j")
    expect(page.get_by_role("status")).to_contain_text("Tisch 1 ist gespeichert: 1071 · 239 · 755 · 1175")
    assert [build.totals(each) for each in (first, second, third)] == [TOTALS, TOTALS, [0] * 4]


def test_a_whole_list_in_short_codes(open_page, director, game_list):
    page = open_page(f"/lists/{game_list.pk}/codes/", by=director, screen="laptop")
    expect(page.get_by_label("Spiel 1", exact=True)).to_be_focused()
    type_all(page, CODES)
    expect(page.locator("#value-29")).to_contain_text("168 Grand mit 2")
    expect(page.locator("#sums-4")).to_contain_text("1175")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator("#warnings")).to_be_focused()
    page.keyboard.press("J")
    expect(page.get_by_text("Alle Listen dieser Serie sind da.")).to_be_visible()
    assert build.totals(game_list) == TOTALS


def test_codes_that_are_typed_while_the_server_is_away_are_kept(open_page, director, game_list):
    path = f"/lists/{game_list.pk}/codes/"
    page = open_page(path, by=director, screen="laptop")
    page.route("**", lambda route: route.abort())
    type_all(page, "2h2 4g-1s")
    expect(page.get_by_text("antwortet nicht").filter(visible=True).first).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Spiel 2", exact=True)).to_have_value("4g-1s")
    page.unroute_all(behavior="ignoreErrors")
    page.close()

    page = page.context.new_page()
    page.goto(path)
    expect(page.locator("#restored")).to_be_visible()
    expect(page.get_by_label("Spiel 3", exact=True)).to_be_focused()
    with page.expect_navigation():
        page.get_by_role("button", name="Zwischenstand").click()
    assert build.scores(game_list) == [30, 72]
    page.goto(path)
    expect(page.locator("#restored")).to_be_hidden()
