from playwright.sync_api import expect

from tests.exchange.samples import MEMBERS, as_xlsx
from tests.support import build
from tests.support.browser import assert_accessible
from tournaments.models import Player
from tournaments.web.jinja import url


def choose(page, data):
    page.get_by_label("Excel- oder CSV-Datei").set_input_files({"name": "m.xlsx", "mimeType": "", "buffer": data})


def test_a_director_imports_his_members_finds_one_and_merges_two(transactional_db, open_page):
    director = build.director()
    page = open_page(url("members", director.club_id), by=director)
    page.get_by_role("link", name="Aus Datei einlesen").click()
    page.wait_for_load_state()
    choose(page, b"Name;geb.\nOtt;bald")
    expect(page.get_by_role("alert")).to_contain_text("Zeile 2")
    choose(page, as_xlsx(MEMBERS))
    expect(page.get_by_role("status")).to_contain_text("4 neu")
    assert_accessible(page)
    assert not Player.objects.exists()
    page.get_by_role("button", name="Alles übernehmen").click()
    page.wait_for_url(f"**{url('members', director.club_id)}")
    page.get_by_role("searchbox").fill("koehler")
    expect(page.locator("caption")).to_have_text("2 Personen")
    assert_accessible(page)
    page.get_by_role("link", name="Köhler, Jörg").first.click()
    page.get_by_role("link", name="Doppelten Eintrag zusammenführen").click()
    page.get_by_role("button", name="Zusammenführen").click()
    expect(page.get_by_role("status")).to_contain_text("zusammengeführt")
    assert_accessible(page)
    assert Player.objects.count() == 3
