from playwright.sync_api import expect

from tests.support import build, sample_list
from tests.support.browser import assert_accessible
from tests.support.phone import answer, choose, enter, expect_saved, expect_totals, poll, tap
from tests.support.words import broken_words
from tournaments.core.ledger import current
from tournaments.lists.corrections import strike_game
from tournaments.models import Player


def table_of(game_list):
    return f"/t/{game_list.code}/"


def test_the_sample_list_by_phone_with_its_taps_counted(open_page, game_list, event):
    page = open_page(table_of(game_list))
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++, true)")
    for seat, facts in sample_list.GAMES:
        before = page.evaluate("taps")
        enter(page, seat, **facts)
        if set(facts) <= {"game", "matadors", "won"}:
            assert page.evaluate("taps") - before == (3 if facts["game"] == "null" else 4)
    # 36 games of four taps and 4 nulls of three; 2 null variants; 11 games open the extras, for 14 ticks.
    assert page.evaluate("taps") == 36 * 4 + 4 * 3 + 2 + 11 + 14
    expect_totals(page, sample_list.TOTALS)
    assert_accessible(page)
    ranking = open_page(f"/e/{event.key}/")
    expect(ranking.locator(".ranking tbody td:last-child")).to_have_text(["1175", "1071", "755", "239"])


def test_the_value_shows_first_a_double_tap_counts_once_and_undo_takes_it_back(open_page, game_list):
    page = open_page(table_of(game_list))
    expect(page.locator("#declarers [value='1']")).to_be_disabled()
    choose(page, 2, "hearts", 2, hand=True)
    expect(page.locator("#results b")).to_have_text(["+40", "−80"])
    page.dblclick("#won")
    expect(page.locator("#saved")).to_contain_text("Herz mit 2, Spiel 3, Hand 4 × 10 = 40")
    page.dblclick("#passed")
    expect_saved(page, 2)
    expect(page.locator("#turn")).to_have_text("Spiel 3 von 48")
    page.wait_for_timeout(400)
    tap(page, "Rückgängig")
    expect(page.locator("#turn")).to_have_text("Spiel 2 von 48")
    expect(page.locator("#sheet")).to_contain_text("Gestrichene Spiele: 1")
    assert [line.score for line in build.lines(game_list)] == [40]


def test_only_what_the_rules_allow_is_offered(open_page, game_list):
    page = open_page(table_of(game_list))
    choose(page, 2, "grand", -2, schwarz=True)
    expect(page.get_by_role("button", name="mehr")).to_be_disabled()
    expect(page.locator("#won")).to_be_disabled()
    tap(page, "Schwarz", "#extras")
    page.select_option("#bid", "77")
    expect(page.locator("#lost")).to_have_text("Überreizt −192")
    page.click("#games [value='null']")
    page.select_option("#bid", "24")
    page.click("#lost")
    answer(page, "Kreuz", "mit 1", "Speichern")
    expect_totals(page, [30, -98, 30, 30])


def test_card_points_that_cannot_be_are_refused_and_kept(open_page, game_list):
    page = open_page(table_of(game_list))
    choose(page, 2, "spades", 2)
    page.click("#more")
    page.click("#by-count")
    answer(page, {"declarer_points": 90, "declarer_tricks": 1})
    expect(page.locator("#dialog h2")).to_have_text("Das kann nicht stimmen")
    answer(page, "Zurück")
    expect(page.locator("#ask-declarer_points")).to_have_value("90")
    answer(page, {"declarer_tricks": 8}, "Speichern")
    expect_totals(page, [0, 44 + 50, 0, 0])


def test_a_confirmed_list_can_only_be_read(open_page, director):
    game_list = build.running_series(build.event(director, 3, rounds=1), director).lists.get()
    page = open_page(table_of(game_list))
    for seat in (1, 2, 3):
        enter(page, seat)
    expect_saved(page, 3)
    tap(page, "Liste bestätigen")
    expect(page.locator("#trouble")).to_contain_text("Die Liste ist bestätigt")
    expect(page.locator("#table button:visible")).to_have_count(0)


def test_namesakes_at_one_table_are_told_apart(client, game_list):
    Player.objects.filter(entries__seats__number__in=[2, 4]).update(first_name="Jürgen", last_name="Müller")
    names = client.get(f"{table_of(game_list)}state/").json()["names"]
    numbers = [game_list.seats.get(number=seat).entry.start_number for seat in (2, 4)]
    assert names[1::2] == [f"Jürgen Müller (Nr.\xa0{number})" for number in numbers]


def test_ticks_of_a_null_do_not_stay_behind_for_a_grand(page):
    choose(page, 2, "null", hand=True, ouvert=True)
    enter(page, 2, "grand")
    expect_totals(page, [0, 48 + 50, 0, 0])


def test_the_keys_show_the_running_points_and_who_deals_and_leads(page):
    enter(page, 2, "grand", 2, won=False)
    expect(page.locator("#declarers .below")).to_have_text(["0", "gibt −144", "Vorhand 0", "0"])


def test_what_was_tapped_outlasts_a_reload(page):
    choose(page, 2, "spades", 2, hand=True)
    page.reload()
    page.click("#won")
    expect_totals(page, [0, 44 + 50, 0, 0])


def test_german_suits_rename_the_games_but_no_player(page, game_list):
    Player.objects.filter(entries__seats__number=2).update(first_name="Karo", last_name="Herz")
    tap(page, "Deutsches Blatt zeigen")
    page.reload()
    expect(page.locator("#games .game-name")).to_have_text(["Schellen", "Rot", "Grün", "Eichel", "Grand", "Null"])
    enter(page, 2, "hearts")
    expect(page.locator("#saved")).to_contain_text("Karo Herz +20: Rot mit 1, Spiel 2")
    expect(page.locator("#sheet")).to_contain_text("Rot mit 1")


def test_long_names_are_hyphenated_and_fit(page, game_list):
    Player.objects.update(first_name="Hans-Joachim", last_name="Schwarzenberger")
    page.reload()
    enter(page, 2, "grand", 4, hand=True, schneider=True, won=False)
    expect_saved(page, 1)
    assert broken_words(page) == []
    assert_accessible(page)


def test_the_end_shows_totals_and_fees(open_page, director):
    game_list = build.running_series(build.event(director, 3, rounds=1), director).lists.get()
    page = open_page(table_of(game_list))
    for seat, won in ((1, True), (2, False), (2, False)):
        enter(page, seat, won=won)
    # At a table of three, each lost game is worth 40 to the others. The club night charges 50 cents for it.
    expect(page.locator("#totals b.num")).to_have_text(["150", "−180", "80", "1,00 €"])
    assert_accessible(page)


def test_confirming_warns_of_a_declarer_who_dealt(page, game_list, director):
    first = build.play(game_list, 2)
    build.play(game_list, 1)
    strike_game(first, director, "")
    poll(page)
    expect(page.locator("#sheet")).to_contain_text("Geber?")
    tap(page, "Liste vorzeitig abschließen")
    expect(page.locator("#dialog .notice")).to_contain_text(["erst 1 von 48", "Spiel 1"])
    assert not current(game_list).confirmed
    answer(page, "Trotzdem bestätigen")
    expect(page.locator("#trouble")).to_contain_text("Die Liste ist bestätigt")
    assert build.provisional(game_list)


def test_the_history_of_an_undone_game_says_who_and_why(page):
    enter(page, 2)
    tap(page, "Rückgängig")
    page.get_by_text("Gestrichene Spiele").click()
    page.locator("#sheet details a").click()
    expect(page.locator("main")).to_contain_text("Rückgängig gemacht")
    expect(page.locator("main")).to_contain_text("am Tisch")
