"""The pad when the table calls a referee, and when he has ruled."""

import pytest
from playwright.sync_api import expect

from rulings.cases import add_finding
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.proposals import Order
from tests.rulings.stories import call
from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.clauses import of_1999
from tests.support.phone import answer, enter, expect_saved, poll, tap


@pytest.fixture
def table(open_page, game_list):
    return lambda: open_page(f"/t/{game_list.code}/", viewport={"width": 360, "height": 640})


def test_the_pad_goes_through_the_games_that_are_played_again(table, game_list, director):
    for _ in range(6):
        build.play(game_list)
    case = call(game_list, 7)
    page = table()
    add_finding(case, {"kind": "wrong_dealer", "seats": 4, "noticed_in": 7, "began_in": 3}, director)
    decide(case, Level.REFEREE, Order(Action.REPLAY, of_1999("3.2.13")), director)
    poll(page)
    for number, dealer in ((5, 1), (6, 2), (7, 3)):
        expect(page.locator("#turn")).to_contain_text(f"Spiel {number} von")
        expect(page.locator(f"#declarers [value='{dealer}']")).to_contain_text("gibt")
        enter(page, 4, "grand", number - 4)
        expect_saved(page, number)
    expect(page.locator("#turn")).to_contain_text("Spiel 8 von")
    assert build.scores(game_list)[4:] == [48, 72, 96]


def test_a_second_call_asks_whether_it_is_about_a_new_game(table, game_list):
    page = table()
    page.locator("#call").dblclick(delay=60)
    expect(page.locator("#dialog h2")).to_contain_text("Spiel 1")
    answer(page, "Schiedsrichter rufen")
    expect(page.locator("#cases")).to_contain_text("ist gerufen")
    page.click("#call")
    expect(page.locator("#dialog")).to_contain_text("zu Spiel 1 schon gerufen")
    answer(page, "Nein, wir warten")
    assert (game_list.cases.count(), len(build.lines(game_list))) == (1, 1)
    page.click("#call")
    answer(page, "Ja, um Spiel 2", "Schiedsrichter rufen")
    expect(page.locator("#cases")).to_contain_text("Spiel 2")
    assert [case.number for case in game_list.cases.order_by("pk")] == [1, 2]


def test_a_new_ruling_and_its_open_line_are_seen_without_scrolling(table, game_list, director):
    case = call(game_list)
    build.play(game_list, declarer=3)
    page = table()
    page.locator("#suits").scroll_into_view_if_needed()
    decide(case, Level.REFEREE, Order(Action.PLAY_ON, of_1999("3.3.9"), barred=[3, 4]), director)
    poll(page)
    ruling = page.get_by_text("Nicht mehr reizen dürfen").first
    expect(ruling).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Spiel 1 jetzt eintragen")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    tap(page, "Verstanden")
    page.reload()
    expect(page.locator("#cases")).to_contain_text("Nicht mehr reizen dürfen")
    expect(page.locator("#won")).to_be_in_viewport(ratio=1)
