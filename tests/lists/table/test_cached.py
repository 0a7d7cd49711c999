"""The table's page comes back without the network, and does not stay behind the server."""

import re
import time
from io import BytesIO

import pytest
from django.utils.http import http_date, parse_http_date
from PIL import Image
from playwright.sync_api import Error, expect

from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.network import pretend_upgrade
from tests.support.phone import enter, expect_saved, expect_totals, poll
from tournaments.events.setup import change_event
from tournaments.lists.locks import renew_code
from tournaments.lists.views.table import offline, phone

HOUR = 3_600_000
STORED_PAGES = """async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname).filter((path) => !path.startsWith("/static/"));
}"""


@pytest.fixture
def path(game_list):
    return f"/t/{game_list.code}/"


@pytest.fixture
def page(open_page, network, path):
    return started(open_page(network.url(path)))


@pytest.fixture
def secure_page(open_page, network, path):
    """Browsers trust localhost as they trust HTTPS."""
    page = started(open_page(network.url(path, "localhost")))
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    until(page, lambda: page.evaluate(STORED_PAGES) == [path])
    return page


def started(page):
    expect(page.locator("#turn")).to_be_visible()
    return page


def until(page, condition):
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(50)
    pytest.fail("It never happened")


def scanned_again(page, address=None):
    again, address = page.context.new_page(), address or page.url
    page.close()
    again.goto(address)
    return again


def empty_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def upgrade(page, monkeypatch):
    pretend_upgrade(monkeypatch)
    poll(page)


def expect_upgraded(page):
    expect(page.locator("#table")).to_have_attribute("data-stamp", re.compile("^next"))
    return started(page)


def test_only_the_phone_keeps_the_page_whatever_its_cookies(directing, path):
    response = directing.get(path)
    assert set(response["Cache-Control"].split(", ")) == {"private", "max-age=86400"}
    assert "Cookie" not in response["Vary"] and not response.cookies
    assert "no-store" in directing.get(f"{path}?fresh")["Cache-Control"]
    assert "max-age" not in directing.get("/t/unknown/").get("Cache-Control", "")


def test_the_manifest_opens_this_table_and_has_its_icons(client, path):
    response = client.get(f"{path}manifest.json")
    manifest = response.json()
    assert (manifest["name"], manifest["start_url"]) == ("Serie 1, Tisch 1", path)
    assert "private" in response["Cache-Control"]
    sizes = {icon["sizes"]: Image.open(BytesIO(client.get(icon["src"]).getvalue())).size for icon in manifest["icons"]}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def test_each_file_is_fetched_once_and_kept_for_good(page, network, client, path):
    page.wait_for_load_state("networkidle")
    files = [each for each in network.asked if each.startswith("/static/")]
    assert any("/offline." in each for each in files)  # only ever imported
    assert [each for each in files if "immutable" not in client.get(each)["Cache-Control"]] == []
    assert network.asked.count(path) == 1 and len(files) == len(set(files))


def test_the_page_comes_back_with_its_newer_list_even_after_a_failed_reload(page, network):
    enter(page, 2)
    expect_totals(page, [0, 70, 0, 0])
    network.cut()
    address = page.url
    with pytest.raises(Error):
        page.reload()
    page = scanned_again(page, address)
    expect(page.locator("#turn")).to_have_text("Spiel 2 von 48")


def test_the_way_back_from_a_games_page_needs_no_network(page, network, game_list, path):
    enter(page, 2)
    expect_totals(page, [0, 70, 0, 0])
    page.locator("#sheet a:visible").first.click()
    page.wait_for_url("**/games/**")
    network.cut()
    page.locator(f"a[href='{path}']").first.click()
    expect(page.locator("#turn")).to_have_text("Spiel 2 von 48")


def test_an_open_page_follows_the_rule_book_and_so_does_its_copy(page, network, event, director):
    tables = page.locator("#pad-tables").text_content()
    with page.expect_navigation():
        change_event(event, director, rule_book="osko-2005")
        poll(page)
    assert started(page).locator("#pad-tables").text_content() != tables
    network.cut()
    assert started(scanned_again(page)).locator("#pad-tables").text_content() != tables


def test_a_kept_page_changes_its_language_back_and_forth(page):
    # As if each tap came before the new page had noted that it is up to date.
    page.add_init_script("Storage.prototype.removeItem = () => {}")
    for link, word in (("English", "Won"), ("Deutsch", "Gewonnen"), ("English", "Won")):
        page.get_by_role("link", name=link).click()
        expect(page.locator("#won")).to_contain_text(word)


def test_an_upgrade_waits_for_a_good_moment(page, monkeypatch):
    page.click("#early")
    upgrade(page, monkeypatch)
    page.wait_for_timeout(1000)
    expect(page.locator("#dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect_upgraded(page)


def test_an_upgrade_does_not_reload_without_the_network(page, network, monkeypatch):
    page.click("#early")
    with page.expect_response(lambda response: "state" in response.url and response.status == 200):
        upgrade(page, monkeypatch)
    page.wait_for_timeout(200)
    network.cut()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("?fresh")):
        page.keyboard.press("Escape")
    enter(page, 2)
    expect(page.locator("#turn")).to_have_text("Spiel 2 von 48")


def test_a_page_that_stays_old_is_not_loaded_for_ever(page, network, monkeypatch, path):
    # As if the browser showed its old copy, whatever is fetched.
    page.add_init_script(
        "addEventListener('readystatechange', () => document.getElementById('table').dataset.stamp = 'old', true)"
    )
    loads = []
    page.on("domcontentloaded", lambda _: loads.append(page.url))
    page.reload()
    until(page, lambda: len(loads) == 3)
    page.wait_for_timeout(2500)
    assert len(loads) == 3
    enter(page, 2)
    expect_saved(page, 1)


def test_a_copy_in_use_is_renewed_long_before_it_ends(open_page, network, monkeypatch, path):
    def made_last_night(request, response):
        monkeypatch.undo()
        response["Date"] = http_date(time.time() - 13 * 3600)
        return offline.kept_for_a_day(request, response)

    monkeypatch.setattr(phone, "kept_for_a_day", made_last_night)
    page = open_page(network.url(path))
    until(page, lambda: network.asked.count(path) == 2)
    page.wait_for_timeout(500)
    network.cut()
    made = page.context.new_page().goto(page.url).headers["date"]
    assert time.time() - parse_http_date(made) < 60


def test_a_wrong_clock_on_the_phone_reloads_nothing(page, network, path):
    page.wait_for_load_state("networkidle")
    page.evaluate(f"{{ const now = Date.now; Date.now = () => now() + 13 * {HOUR}; }}")
    until(page, lambda: f"{path}?fresh" in network.asked)
    page.wait_for_timeout(700)
    assert network.asked.count(path) == 1


def test_a_copy_does_not_give_way_to_one_whose_files_did_not_arrive(page, network, monkeypatch, path):
    def with_a_lost_file(request, response):
        response.write('<script src="/static/vorhand/lost.0123456789ab.js"></script>')
        return offline.kept_for_a_day(request, response)

    monkeypatch.setattr(phone, "kept_for_a_day", with_a_lost_file)
    upgrade(page, monkeypatch)
    until(page, lambda: "/static/vorhand/lost.0123456789ab.js" in network.asked)
    page.wait_for_timeout(300)
    network.cut()
    assert "lost.0123456789ab" not in started(scanned_again(page)).content()


def test_a_copy_whose_scripts_are_gone_offers_a_way_out_that_mends_it(open_page, network, monkeypatch, path):
    def with_old_scripts(request, response):
        response.content = re.sub(rb"\.[0-9a-f]{12}\.js", b".0123456789ab.js", response.content)
        return offline.kept_for_a_day(request, response)

    with monkeypatch.context() as earlier:
        earlier.setattr(phone, "kept_for_a_day", with_old_scripts)
        page = open_page(network.url(path))
    page = scanned_again(page)
    way_out = page.get_by_role("link", name="Seite neu holen")
    expect(way_out).to_be_hidden()
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    assert_accessible(page)
    way_out.click()
    until(page, lambda: network.asked.count(path) == 2)
    page.wait_for_timeout(500)
    expect(started(page)).to_have_url(network.url(path))
    network.cut()
    started(scanned_again(page))


def test_the_copy_of_a_renewed_code_says_so(page, game_list, director):
    renew_code(game_list, director)
    expect(scanned_again(page).get_by_text("gilt nicht mehr")).to_be_visible()


@pytest.mark.parametrize("lacking", ["window.HTMLDialogElement", "Array.prototype.at"])
def test_a_browser_that_is_too_old_says_so(open_page, path, lacking):
    page = open_page(path)
    expect(page.locator("#too-old")).to_be_hidden()
    page.add_init_script(f"delete {lacking}")
    page.route("**/table/page.*.js", lambda route: route.abort())
    page.reload()
    assert re.fullmatch(r"Der Browser auf diesem Handy ist zu alt.*Papier\.", page.inner_text("main"))


@pytest.mark.parametrize("trouble", ["cut", "swallow"])
def test_with_a_service_worker_even_reload_needs_no_network(secure_page, network, trouble):
    page = secure_page
    enter(page, 2)
    expect_saved(page, 1)
    getattr(network, trouble)()
    empty_http_cache(page)
    page.reload()
    enter(started(page), 3)
    network.restore()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_totals(page, [0, 70, 70, 0])


def test_the_service_worker_never_answers_for_the_list(secure_page, network, game_list, path):
    page = secure_page
    page.reload()
    build.play(game_list, 2)
    poll(page)
    expect_totals(page, [0, 70, 0, 0])
    network.cut()
    for address in (f"{path}state/", f"/api/lists/{game_list.code}"):
        assert page.evaluate("(address) => fetch(address).then(() => 'answered', () => 'failed')", address) == "failed"
    assert page.evaluate(STORED_PAGES) == [path]


def test_the_service_workers_copy_follows_an_upgrade_and_old_ones_go(secure_page, network, monkeypatch, path):
    page = secure_page
    page.evaluate(
        """async ([path, hour]) => {
            const put = async (table, address, hours) => {
                const headers = { Date: new Date(Date.now() - hours * hour).toUTCString() };
                await (await caches.open(`vorhand:${table}`)).put(address, new Response("", { headers }));
            };
            await put("/t/yesterday/", "/t/yesterday/", 25);
            await put("/t/today/", "/t/today/", 3);
            await put(path, "/static/old.js", 0);
        }""",
        [path, HOUR],
    )
    upgrade(page, monkeypatch)
    expect_upgraded(page)
    until(page, lambda: page.evaluate(STORED_PAGES) == [path, "/t/today/"])
    until(page, lambda: page.evaluate("caches.match('/static/old.js')") is None)
    network.cut()
    empty_http_cache(page)
    page.reload()
    expect_upgraded(page)


def test_the_service_worker_does_not_hide_that_a_code_has_gone(secure_page, game_list, director):
    renew_code(game_list, director)
    assert secure_page.reload().status == 404
