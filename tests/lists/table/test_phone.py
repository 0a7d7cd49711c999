from playwright.sync_api import expect

from tests.support import build, sample_list
from tests.support.browser import assert_accessible
from tests.support.phone import answer, choose, enter, expect_saved, expect_totals, tap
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
    expect(page.locator("#declarers [value='1']")).to_have_count(0)
    choose(page, 2, "hearts", 2, hand=True)
    expect(page.locator("#results b")).to_have_text(["+40", "−80"])
    page.dblclick("#won")
    expect(page.locator("#saved")).to_contain_text("Herz mit 2, Spiel 3, Hand 4 × 10 = 40")
    page.dblclick("#passed")
    expect_saved(page, 2)
    expect(page.locator("#turn")).to_have_text("Spiel 3 von 48")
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
    answer(page, "Kreuz", "Kreuz mit 1", "Speichern")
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
    page.wait_for_timeout(700)
    tap(page, "Liste bestätigen")
    expect(page.locator("#trouble")).to_contain_text("Die Liste ist bestätigt")
    expect(page.locator("#table button:visible")).to_have_count(0)


def test_namesakes_at_one_table_are_told_apart(client, game_list):
    Player.objects.filter(entries__seats__number__in=[2, 4]).update(first_name="Jürgen", last_name="Müller")
    names = client.get(f"{table_of(game_list)}state/").json()["names"]
    assert names[1::2] == [
        "Jürgen Müller (2)",
        "Jürgen Müller (4)",
    ]
