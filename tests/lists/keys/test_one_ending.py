import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.phone import choose, tap

pytestmark = pytest.mark.urls("tests.lists.keys.urls")

NAMES = ["Hannelore Schmidt-Wellenkamp", "Karl-Heinz Brandstätter", "Uwe Ott"]
HEARTS = {"game": "hearts", "matadors": 2}


@pytest.fixture
def keys(open_page):
    def keys(ending, book="isko-2018", **options):
        query = urlencode({"options": json.dumps({"book": book, "ending": ending, **options})})
        return open_page(f"/keys/?{query}", viewport={"width": 360, "height": 640})

    return keys


def sent(page):
    page.wait_for_url("**/sent/*")
    return json.loads(page.inner_text("pre"))


def expect_in_view(page, question=None):
    if question:
        expect(page.locator("#question h2")).to_contain_text(question)
    assert page.evaluate("document.getElementById('game-keys').getBoundingClientRect().bottom + scrollY") <= 640


def test_the_contract_is_tapped_and_what_is_known_is_not_asked(keys):
    page = keys("defender_fault", declarers=NAMES, facts={"play_on": False})
    choose(page, 2, "hearts", 2)
    tap(page, "Hand")
    expect_in_view(page)
    assert_accessible(page)
    page.reload()
    tap(page, "Weiter")
    expect_in_view(page, "60 Augen")
    page.get_by_role("button", name="Nein").dblclick(delay=60)
    assert sent(page) == HEARTS | {"declarer": "2", "ending": "defender_fault", "hand": True, "play_on": False}


def test_back_and_reload_lose_nothing_and_a_number_counts_at_once(keys):
    page = keys("declarer_resigned", declarers=NAMES, declarer=1, facts=HEARTS | {"bid": 50})
    expect_in_view(page, "Wie viele Karten")
    tap(page, "Acht oder weniger")
    tap(page, "Ja")
    expect_in_view(page, "Wie stand das Spiel")
    assert_accessible(page)
    page.fill("#ask-cards_held", "6")
    page.reload()
    page.fill("#ask-declarer_tricks", "1")
    page.go_back()
    expect_in_view(page, "Stimmt mindestens ein Gegenspieler zu")
    tap(page, "Ja")
    page.fill("#ask-defender_tricks", "3")
    page.keyboard.press("Enter")
    counts = {"cards_held": 6, "declarer_tricks": 1, "defender_tricks": 3, "agreeing": 1}
    assert sent(page) == HEARTS | counts | {"declarer": "1", "ending": "declarer_resigned", "bid": 50}
    page.go_back()
    expect(page.locator("#ask-cards_held")).to_have_value("6")


def test_a_changed_contract_replaces_the_given_one_and_an_overbid_null_is_charged(keys):
    page = keys("declarer_fault", facts={"game": "null", "hand": True, "bid": 24, "play_on": False})
    expect(page.locator(".contract")).to_contain_text("Null, Hand, gereizt bis 24")
    expect_in_view(page)
    tap(page, "Ändern")
    tap(page, "einfach")
    tap(page, "Weiter")
    expect_in_view(page, "überreizt")
    tap(page, "Pik")
    expect_in_view(page, "Spitzen")
    tap(page, "ohne 1")
    charged = {"game": "null", "bid": 24, "charged_as": {"game": "spades", "matadors": -1}}
    assert sent(page) == charged | {"declarer": "", "ending": "declarer_fault", "play_on": False}


def test_a_game_that_goes_on_is_sent_too(keys):
    page = keys("defender_fault", facts=HEARTS)
    tap(page, "Ja")
    assert sent(page) == HEARTS | {"declarer": "", "ending": "defender_fault", "play_on": True}


def test_leaving_before_the_announcement_asks_no_contract(keys):
    page = keys("left_during_bidding", "osko-2005", declarers=NAMES, facts=HEARTS)
    expect_in_view(page, "Wer hat den Tisch verlassen")
    tap(page, "Uwe Ott")
    page.select_option("#ask-bid", "27")
    tap(page, "Weiter")
    assert sent(page) == {"declarer": "3", "ending": "left_during_bidding", "bid": 27}
