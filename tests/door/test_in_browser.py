from itertools import product

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tournaments.events.announcements import announce_players
from tournaments.money.cash import accounts
from tournaments.web.jinja import url

FIRST = ("Anna", "Karl", "Jörg", "Ute")
LAST = ("Müller", "Meier", "Meister", "Schulz", "Weiß", "Öztürk", "Wolf", "Becker", "Lang", "Fink")
STRANGERS = ("Erna Ernst", "Piotr Wiśniewski", "Gerd von Zitzewitz")


def test_thirty_people_pass_in_under_eight_keys_each(open_page, director, event, members):
    known = members(*(f"{first} {last}" for first, last in product(FIRST, LAST)))
    announce_players(event, known[:15], director)
    page = open_page(url("entries", event.pk), by=director, screen="laptop")
    page.evaluate("window.keys = 0; addEventListener('keydown', () => { keys += 1 }, true)")
    coming = [*map(str, known[:27]), *STRANGERS]
    for number, name in enumerate(coming, 1):
        first, last = name.lower().split()[:2]
        typed = name if name in STRANGERS else f"{last[:4]} {first[0]}"
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        expect(page.locator("#notes")).to_contain_text(f"{name} ist angemeldet. Nr. {number} 10,00")
        assert page.evaluate("[keys, keys = 0][0]") - (len(name) if name in STRANGERS else 0) < 8
    assert [(each.name, each.paid) for each in accounts(event)] == [(name, 1000) for name in coming]
    expect(page.locator("#head-count")).to_have_text("30 angemeldet 6 Vierertische, 2 Dreiertische")
    expect(page.get_by_text("Noch erwartet")).to_have_count(0)
    page.get_by_role("button", name="Rückgängig").click()
    expect(page.locator("#present")).to_have_text("29 angemeldet")
    expect(page.get_by_role("combobox")).to_be_focused()


def test_a_slow_server_neither_admits_the_wrong_one_nor_loses_anyone(open_page, director, event, members):
    members("Otto Meier", "Ute Meister", "Fritz Fink", "Anna Lang")
    page = open_page(url("entries", event.pk), by=director)
    keys, held = page.keyboard, []
    keys.type("meie")
    expect(page.get_by_role("option", selected=True)).to_have_text("Otto Meier")
    assert_accessible(page)

    page.route("**/names/*", lambda route: None)
    page.route("**/entries/", lambda route: held.append(route), times=1)
    keys.press("Backspace")
    keys.type("\n\nfin\n\nlan\n")
    expect(page.get_by_role("combobox")).to_have_value("lan")
    may_leave = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert not page.evaluate(may_leave)
    held[0].continue_()
    expect(page.locator("#present")).to_have_text("2 angemeldet")
    assert page.evaluate(may_leave)
    page.locator(".missed").get_by_role("button", name="Ute Meister").click()
    expect(page.locator("#present")).to_have_text("3 angemeldet")
    expect(page.locator(".missed")).to_have_count(0)
    admitted = [(each.name, each.paid) for each in accounts(event)]
    assert admitted == [("Fritz Fink", 1000), ("Anna Lang", 1000), ("Ute Meister", 1000)]


def test_arrow_keys_choose_between_namesakes_at_the_door_and_in_a_form(open_page, director, event, members):
    _first, second = members("Karl Wolf", "Karl Wolf")
    page = open_page(url("entries", event.pk), by=director, screen="laptop")
    page.keyboard.type("wolf")
    expect(page.get_by_role("option").last).to_have_text("Eine andere Person: wolf")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#present")).to_have_text("1 angemeldet")
    assert event.entries.get().player == second

    page.goto(url("teams", event.pk))
    page.get_by_label("Oder nach Namen suchen").press_sequentially("wo")
    expect(page.get_by_role("option", selected=True)).to_contain_text("Nr. 1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("checkbox", name="Karl Wolf")).to_be_checked()
