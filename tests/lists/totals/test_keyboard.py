from playwright.sync_api import expect

from tests.support import build
from tests.support.browser import assert_accessible
from tournaments.seating.starting import start_without_tables


def test_forty_totals_take_under_ten_keys_each(open_page, director):
    series = start_without_tables(build.event(director, players=40), director)
    totals = {number: 1900 - 53 * number for number in range(1, 41)}
    page = open_page(f"/events/{series.event_id}/desk/", by=director, screen="laptop")
    page.evaluate("window.keys = 0; addEventListener('keydown', () => window.keys++, true)")
    page.keyboard.type("1\n")
    expect(page.locator("#echo")).to_contain_text("Vor1 Nach1")
    typed = [f"{number}\n{total}\n" for number, total in totals.items()]
    page.keyboard.type("".join(typed).removeprefix("1\n"))
    expect(page.get_by_text("Alle Ergebnisse dieser Serie sind da.")).to_be_visible()
    assert page.evaluate("window.keys") == sum(map(len, typed)) and max(map(len, typed)) < 10
    assert dict(series.results.values_list("entry__start_number", "total")) == totals

    page.keyboard.type("nach12\n\n1111")
    page.keyboard.press("Tab")
    page.keyboard.type("2\n\n")
    expect(page.locator("#notes")).to_contain_text("schon 1264 eingetragen")
    assert_accessible(page)
    page.keyboard.press("+")
    expect(page.locator("#notes")).to_contain_text("✓ Vor12 Nach12 (Nr. 12): 1111, 2 verloren")
    assert series.written_totals.count() == 41


def test_a_table_is_typed_seat_by_seat(open_page, director):
    series = build.running_series(build.event(director, players=7), director)
    four, three = series.lists.all()
    page = open_page(f"/series/{series.pk}/totals/?by=table", by=director, screen="laptop")
    page.keyboard.type("2\n900\n\n-35\n1010\n1\n700\n")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("650\n")
    expect(page.get_by_role("heading", name="Fehlen noch (2)")).to_be_visible()
    assert [build.totals(four), build.totals(three)] == [[700, 0, 650, 0], [900, -35, 1010]]
