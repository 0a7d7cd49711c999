"""A whole evening's list in each browser engine. `VORHAND_WEBKIT=1` adds WebKit; docs/phones.md names its packages."""

import os

import pytest

from tests.support import build, engines, sample_list
from tests.support.network import pretend_upgrade
from tests.support.phone import enter

pytestmark = pytest.mark.browser


@pytest.fixture
def chromium(open_page):
    return engines.chromium(open_page("about:blank"))


@pytest.fixture
def firefox():
    with engines.firefox() as phone:
        yield phone


@pytest.fixture
def webkit(tmp_path):
    with engines.webkit(tmp_path) as phone:
        yield phone


@pytest.mark.parametrize("engine", ["chromium", "firefox", *["webkit"] * ("VORHAND_WEBKIT" in os.environ)])
def test_a_whole_list_with_the_network_cut_and_the_page_closed(engine, request, network, game_list, monkeypatch):
    phone = request.getfixturevalue(engine)
    address = network.url(f"/t/{game_list.code}/", phone.host)

    def play(first, last):
        for number in range(first, last + 1):
            phone.expect("#turn", f"Spiel {number} von 48")
            seat, facts = sample_list.GAMES[number - 1]
            enter(phone, seat, **facts)

    phone.scan(address)
    assert phone.evaluate("isSecureContext") is False
    play(1, 10)
    phone.expect("#saved", "Spiel 10 gespeichert")

    # So the copy that has to open later is one that the page has renewed itself.
    pretend_upgrade(monkeypatch)
    phone.evaluate("dispatchEvent(new Event('online'))")
    phone.expect_after_reload("document.readyState == 'complete' && !!document.querySelector('[data-stamp^=next]')")

    network.cut()
    play(11, 20)
    phone.expect("#network", "10 Spiele warten")
    phone.scan(address)
    play(21, 30)
    phone.expect("#network", "20 Spiele warten")
    assert len(build.lines(game_list)) == 10

    network.restore()
    play(31, 40)
    phone.expect("#saved", "Spiel 40 gespeichert")
    phone.expect(".sheet-narrow tfoot tr:last-child td", "1071 239 755 1175")
    assert build.totals(game_list) == [1071, 239, 755, 1175]
    assert (len(build.lines(game_list)), build.questions(game_list)) == (40, [])
