import pytest
from playwright.sync_api import expect

from tests.support import build, sample_list
from tests.support.phone import answer, choose, enter, expect_saved, expect_totals, tap
from tournaments.core.results import changing_list
from tournaments.lists.fourth import move_join
from tournaments.lists.locks import renew_code
from tournaments.seating.fourth import join_as_fourth

SOON = {"timeout": 15_000}


@pytest.fixture
def page(open_page, game_list):
    page = open_page(f"/t/{game_list.code}/")
    expect(page.locator("#turn")).to_be_visible()
    return page


def scores(game_list):
    return [line.score for line in build.lines(game_list)]


def reopened(page):
    address = page.url
    page.close()
    page.context.set_offline(False)
    again = page.context.new_page()
    again.goto(address)
    return again


def test_ten_games_without_network_arrive_after_the_page_was_closed(page, game_list):
    assert page.evaluate("isSecureContext") is False
    page.context.set_offline(True)
    for seat, facts in sample_list.GAMES[:10]:
        enter(page, seat, **facts)
    expect(page.locator("#network")).to_contain_text("10 Spiele warten")
    expect(page.locator("#network")).to_contain_text("Grand mit 3, +120")
    assert scores(game_list) == []
    expect_saved(reopened(page), 10)
    assert scores(game_list) == [30, 72, -54, 33, 72, 18, 46, 22, 120, -40]


def test_a_game_whose_reply_was_lost_is_there_once(page, game_list, live_server):
    def swallow_reply(route):
        route.fetch(url=f"{live_server.url}/api/lists/{game_list.code}/games")
        route.abort()

    page.route("**/games", swallow_reply, times=1)
    enter(page, 2)
    expect(page.locator("#network")).to_contain_text("1 Spiel wartet")
    assert scores(game_list) == [20]
    enter(page, 3, "grand")
    expect_saved(page, 2)
    assert scores(game_list) == [20, 48]


def test_a_refused_game_becomes_an_open_line_and_holds_up_no_other(page, game_list):
    page.context.set_offline(True)
    choose(page, 2, "spades", 2)
    page.click("#more")
    page.click("#by-count")
    answer(page, {"declarer_points": 90, "declarer_tricks": 1}, "Speichern")
    enter(page, 3)
    page.context.set_offline(False)
    tap(page, "Spiel 1 jetzt eintragen")
    assert scores(game_list) == [0, 20]
    enter(page, 2, "spades", 2)
    expect_totals(page, [0, 83, 70, 0])


@pytest.mark.parametrize(
    ("choice", "expected"), [("Auf der Liste", [20]), ("Auf diesem Handy", [48]), ("Beide", [20, 48])]
)
def test_when_another_phone_took_the_number_the_table_chooses(page, game_list, choice, expected):
    page.context.set_offline(True)
    enter(page, 3, "grand")
    build.play(game_list, 2)
    page.context.set_offline(False)
    page.get_by_role("button", name=choice).click()
    expect_totals(page, [0, 70 * (20 in expected), 98 * (48 in expected), 0])
    assert scores(game_list) == expected


def test_two_phones_entering_the_same_game_give_one(page, open_page, game_list):
    choose(page, 2, "hearts", 1)
    other = open_page(f"/t/{game_list.code}/")
    enter(other, 2)
    expect_saved(other, 1)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_totals(page, [0, 70, 0, 0])
    page.click("#won")
    expect_saved(page, 1)
    assert scores(game_list) == [20]


def test_the_phone_resends_what_a_restored_server_lacks_even_at_a_new_address(page, game_list, live_server):
    for seat in (2, 3, 4):
        enter(page, seat)
    expect_totals(page, [0, 70, 70, 70])
    page.context.set_offline(True)
    with changing_list(game_list):
        game_list.statements.filter(game__number__gt=1).delete()
        game_list.games.filter(number__gt=1).delete()
    page.route(f"{page.url}state/", lambda route: route.abort())
    page.route(f"{page.url.partition('/t/')[0]}/api/**", lambda route: route.abort())
    enter(page, 1)
    tap(page, "Neue Adresse eingeben")
    page.context.set_offline(False)
    page.fill("#address", f"ersatz.test:{live_server.thread.port}")
    answer(page, "Weiter")
    tap(page, "Noch einmal senden")
    expect_totals(page, [70, 70, 70, 70])
    assert "ersatz.test" in page.url and "#" not in page.url


def test_waiting_games_outlive_a_renewed_code(page, game_list, director):
    renew_code(game_list, director)
    enter(page, 2)
    expect(page.locator("#trouble")).to_contain_text("gilt nicht mehr", **SOON)
    game_list.refresh_from_db()
    page.goto(f"/t/{game_list.code}/")
    expect_totals(page, [0, 70, 0, 0])


def test_a_stray_tap_does_not_hold_a_phone_back_while_another_keeps_the_list(page, game_list):
    choose(page, 3, "hearts", 1)
    for _ in range(2):
        build.play(game_list)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#turn")).to_have_text("Spiel 3 von 48", **SOON)
    expect(page.locator("#won")).to_be_disabled()


def test_the_last_game_of_a_threes_backlog_counts_once_the_join_is_moved(open_page, director):
    three = build.running_series(build.event(director, players=3), director).lists.get()
    for _ in range(2):
        build.play(three, ending="passed")
    page = open_page(f"/t/{three.code}/")
    expect(page.locator("#turn")).to_be_visible()
    page.context.set_offline(True)
    join_as_fourth(three, director.club.players.create(last_name="Gast"), 4, director)
    for seat in (1, 2, 3, 3):  # at a table of four, seat 3 would deal game 6
        enter(page, seat)
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Spiel 6 jetzt eintragen")).to_be_visible(**SOON)
    move_join(three, 7, director)
    assert (build.totals(three), build.questions(three)) == ([70, 70, 140, 0], [])
