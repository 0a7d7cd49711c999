import pytest
from playwright.sync_api import expect

from tests.support import build, sample_list
from tests.support.phone import answer, choose, enter, expect_saved, expect_totals, poll, tap
from tournaments.core.results import changing_list
from tournaments.lists.fourth import move_join
from tournaments.lists.locks import renew_code
from tournaments.seating.fourth import join_as_fourth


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
    expect(page.locator("#network")).to_contain_text("Grand mit 3, Schneider, +120")
    assert build.scores(game_list) == []
    expect_saved(reopened(page), 10)
    assert build.scores(game_list) == [30, 72, -54, 33, 72, 18, 46, 22, 120, -40]


def test_a_game_whose_reply_was_lost_is_there_once(page, game_list, live_server):
    def swallow_reply(route):
        route.fetch(url=f"{live_server.url}/t/{game_list.code}/entries/")
        route.abort()

    page.route("**/entries/", swallow_reply, times=1)
    enter(page, 2)
    expect(page.locator("#network")).to_contain_text("1 Spiel wartet")
    assert build.scores(game_list) == [20]
    enter(page, 3, "grand")
    expect_saved(page, 2)
    assert build.scores(game_list) == [20, 48]


def test_a_refused_game_becomes_an_open_line_and_holds_up_no_other(page, game_list):
    page.context.set_offline(True)
    choose(page, 2, "spades", 2)
    page.click("#more")
    page.click("#by-count")
    answer(page, {"declarer_points": 90, "declarer_tricks": 1}, "Speichern")
    enter(page, 3)
    page.context.set_offline(False)
    tap(page, "Spiel 1 jetzt eintragen")
    assert build.scores(game_list) == [0, 20]
    enter(page, 2, "spades", 2)
    expect_totals(page, [0, 83, 70, 0])


def test_the_phone_resends_what_a_restored_server_lacks_even_at_a_new_address(page, game_list, live_server):
    for seat in (2, 3, 4):
        enter(page, seat)
    expect_totals(page, [0, 70, 70, 70])
    page.context.set_offline(True)
    with changing_list(game_list):
        game_list.statements.filter(game__number__gt=1).delete()
        game_list.games.filter(number__gt=1).delete()
    page.route(f"{page.url}*/", lambda route: route.abort())
    enter(page, 1)
    tap(page, "Neue Adresse eingeben")
    page.context.set_offline(False)
    page.fill("#address", f"ersatz.test:{live_server.thread.port}")
    answer(page, "Weiter")
    page.get_by_role("button", name="Eintragen, was der Liste fehlt").click()
    expect_totals(page, [70, 70, 70, 70])
    assert "ersatz.test" in page.url and "#" not in page.url


def test_waiting_games_outlive_a_renewed_code(page, game_list, director):
    page.context.set_offline(True)
    enter(page, 2)
    renew_code(game_list, director)
    page.context.set_offline(False)
    expect(page.locator("#trouble")).to_contain_text("gilt nicht mehr")
    game_list.refresh_from_db()
    page.goto(f"/t/{game_list.code}/")
    expect_totals(page, [0, 70, 0, 0])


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
    expect(page.get_by_role("button", name="Spiel 6 jetzt eintragen")).to_be_visible()
    move_join(three, 7, director)
    assert (build.totals(three), build.questions(three)) == ([70, 70, 140, 0], [])


def test_an_undo_without_the_network_shows_at_once(page, game_list):
    enter(page, 2)
    expect_saved(page, 1)
    page.context.set_offline(True)
    tap(page, "Rückgängig")
    expect(page.locator("#saved")).to_contain_text("Spiel 1 zurückgenommen")
    expect(page.locator("#turn")).to_have_text("Spiel 1 von 48")
    expect(page.locator("#declarers [value='2'] b")).to_have_text("0")
    enter(page, 3, "grand")
    page.context.set_offline(False)
    expect_totals(page, [0, 0, 98, 0])
    assert build.scores(game_list) == [48]


@pytest.mark.parametrize("late", ["reply", "request"])
def test_a_game_that_is_undone_while_it_is_under_way_stays_gone(page, game_list, live_server, late):
    held = []

    def send(request):
        return page.request.post(f"{live_server.url}/t/{game_list.code}/entries/", data=request.post_data)

    page.route("**/entries/", lambda route: held.append((route, late == "reply" and send(route.request))), times=1)
    enter(page, 2)
    tap(page, "Rückgängig")
    expect(page.locator("#turn")).to_have_text("Spiel 1 von 48")
    route, reply = held[0]
    if reply:
        route.fulfill(response=reply)
    else:
        route.abort()
    expect(page.locator("#sheet")).to_contain_text("Gestrichene Spiele: 1")
    assert send(route.request).ok
    poll(page)
    expect(page.locator("#turn")).to_have_text("Spiel 1 von 48")
    assert (build.scores(game_list), build.questions(game_list)) == ([], [])
