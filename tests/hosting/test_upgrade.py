"""A copy of the program is changed between two starts, while pages stay open."""

import re
import shutil
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.hosting.running import ROOT, Installation
from tests.support import phone


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    code = tmp_path_factory.mktemp("code")
    for package in ("skat", "tournaments", "rulings", "templates"):
        shutil.copytree(ROOT / package, code / package)
    program = (sys.executable, shutil.copy(ROOT / "manage.py", code))
    with Installation(tmp_path_factory.mktemp("hall"), program) as server:
        demo = server.demo(players=4, series=0)
        server.start()
        table = f"/t/{demo['lists'][0].rpartition('/')[2]}/"
        yield SimpleNamespace(server=server, code=code, table=table, **demo)


def upgrade(hall, file, addition):
    hall.server.kill()
    with (hall.code / file).open("a") as changed:
        changed.write(addition)
    hall.server.start()


def etags(hall):
    paths = (hall.ranking_page, hall.ranking_api, hall.lists[0])
    return {path: hall.server.ask(path).headers["ETag"] for path in paths}


def statuses(hall, known):
    return {hall.server.ask(path, headers={"If-None-Match": etag}).status for path, etag in known.items()}


def modules(hall):
    """The addresses of the table's script and of those that it imports."""
    script = re.search(r'type="module" src="([^"]+)"', hall.server.ask(hall.table).body.decode())[1]
    imports = re.findall(r'from "(\./[^"]+)"', hall.server.ask(script).body.decode())
    return {script, *(urljoin(script, each) for each in imports)}


@pytest.mark.parametrize(
    ("file", "addition"),
    [
        ("templates/results/_ranking_rows.html", "<!-- new -->"),
        ("skat/__init__.py", '__version__ = "99.0"'),
        ("tournaments/static/vorhand/base.css", "/* new */"),
    ],
)
def test_after_an_upgrade_an_open_page_is_fetched_anew(hall, file, addition):
    known = etags(hall)
    assert statuses(hall, known) == {304}
    upgrade(hall, file, addition)
    assert statuses(hall, known) == {200}


def test_a_start_without_a_change_collects_nothing_and_keeps_pages(hall):
    def collected():
        return {file: file.stat().st_mtime_ns for file in (hall.server.data / "static").rglob("*.*")}

    known, before = etags(hall), collected()
    upgrade(hall, "tournaments/static/vorhand/base.css", "")
    assert statuses(hall, known) == {304}
    assert before
    assert collected() == before


def test_no_browser_mixes_an_old_module_with_new_ones(hall):
    before = modules(hall)
    assert len(before) > 3
    assert all("immutable" in hall.server.ask(path).headers["Cache-Control"] for path in before)
    upgrade(hall, "tournaments/static/vorhand/game/dom.js", "// new")  # which all the others import
    assert not any(re.search("/(page|dom|outbox)", path) for path in before & modules(hall))
    assert len(list((hall.server.data / "static").iterdir())) == 1


def test_open_pages_load_themselves_anew_but_lose_neither_games_nor_typing(hall, browser):
    with browser.new_context(base_url=f"http://127.0.0.1:{hall.server.port}", locale="de-DE") as context:
        pages = table, ranking, projector, searching = [context.new_page() for _ in range(4)]
        paths = (hall.table, hall.ranking_page, f"{hall.ranking_page}projector/", hall.ranking_page)
        for page, path in zip(pages, paths, strict=True):
            assert page.goto(path).ok
            page.evaluate("document.body.dataset.old = 'yes'")
        searching.fill("[name=q]", "Mül")
        hall.server.kill()
        phone.enter(table, 2)
        expect(table.locator("#network")).to_contain_text("1 Spiel")

        upgrade(hall, "tournaments/static/vorhand/table/page.js", "// newer")
        with searching.expect_response(lambda answer: "poll=1" in answer.url):
            phone.expect_saved(table, 1)
        for page in (ranking, projector):
            expect(page.locator("body[data-old]")).to_have_count(0)
        assert [game["score"] for game in hall.server.get_json(hall.lists[0])["games"]] == [20]
        expect(searching.locator("[name=q]")).to_have_value("Mül")


def test_wsgi_processes_that_start_together_share_one_complete_collection(tmp_path):
    environment = Installation(tmp_path, VORHAND_SECRET_KEY="shared").environment
    command = [sys.executable, "-c", "import skat.site.wsgi"]
    processes = [subprocess.Popen(command, cwd=ROOT, env=environment) for _ in range(3)]
    assert [process.wait() for process in processes] == [0] * 3
    assert [(folder / "staticfiles.json").exists() for folder in (tmp_path / "data/static").iterdir()] == [True]
