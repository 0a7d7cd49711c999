"""Kontra, Bock and Ramsch on the table's page."""

from playwright.sync_api import expect

from skat.rules.house import PUB_RULES
from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.phone import choose, enter, expect_saved, expect_totals, poll, tap
from tournaments.core.ledger import ledger_of
from tournaments.events.house import change_house
from tournaments.lists.rows import names_at


def test_a_pub_evening_partly_offline(open_page, event, director):
    game_list = build.running_series(event, director, rounds=2).lists.get()
    names = names_at(ledger_of(game_list), 1)
    page = open_page(f"/t/{game_list.code}/", viewport={"width": 360, "height": 640})
    expect(page.locator("#turn")).to_have_text("Spiel 1 von 8")
    expect(page.get_by_role("button", name="Kontra")).to_have_count(0)
    change_house(event, PUB_RULES, director)
    poll(page)  # the open page renews itself
    now = page.locator("#doublings .round")
    expect(now).to_have_text("Bock")

    # 1. Seat 2 wins hearts with 1 against a Kontra: 20 × 2 = 40. These rules start no round for that.
    choose(page, 2, "hearts", 1)
    tap(page, "Kontra")
    expect(page.locator("#results b")).to_have_text(["+40", "−80"])
    page.click("#won")
    expect_saved(page, 1)
    expect(now).to_have_text("Bock")

    # 2. Seat 3 loses clubs with 1 after a Kontra: 24 × −2 × 2 = −96. Games 3 to 6 are Bock.
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    choose(page, 3, "clubs", 1)
    tap(page, "Kontra")
    page.click("#lost")
    expect(now).to_have_text("Bockrunde: noch 4 Spiele")
    expect(page.locator("#round")).to_contain_text("Wegen Spiel 2: mit Kontra verloren.")

    # 3. Seats 1 and 4 tie a Ramsch with 45, pushed once: −45 × 2 × 2 = −180 each.
    tap(page, "Ramsch")
    for key in (names[3], names[0], "7", "5"):
        tap(page, key, "#dialog")
    expect(page.locator("#ramsch-status")).to_have_text("Möglich sind 40 bis 71 Augen.")
    expect(page.get_by_role("button", name="Speichern")).to_be_disabled()
    for key in ("4", "5", "1×"):
        tap(page, key, "#dialog")
    expect(page.locator("#ramsch-status")).to_contain_text("je −180")
    assert page.evaluate("dialog.scrollHeight <= dialog.clientHeight")
    assert_accessible(page)
    tap(page, "Speichern", "#dialog")
    expect(page.locator("#declarers b")).to_have_text(["−180", "40", "−96", "−180"])

    # 4. Seat 1 wins a null: 23 × 2 = 46.
    enter(page, 1, "null")
    # 5. The table agrees that this one is no Bock. Seat 4 wins spades with 2: 33.
    now.click()
    expect(now).to_have_text("Diesmal ohne Bock")
    enter(page, 4, "spades", 2)
    # 6. Passed, which uses up the round.
    expect(now).to_have_text("Bockrunde: noch 1 Spiel")
    page.click("#passed")
    expect(now).to_have_text("Bock")

    # 7. A round by hand, which outlasts a reload and an undo. Seat 2 wins diamonds with 1, Re: 18 × 4 × 2 = 144.
    tap(page, "Bockrunde beginnen")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#round")).to_contain_text("Vor Spiel 7 von Hand begonnen.")
    enter(page, 1, "diamonds", 1)
    expect_saved(page, 7)
    tap(page, "Rückgängig")
    expect(now).to_have_text("Bockrunde: noch 2 Spiele")
    choose(page, 2, "diamonds", 1)
    tap(page, "Re")
    page.click("#won")

    # 8. Seat 3 loses hearts with 1: −40 × 2 = −80. Two rounds are due, but a game is doubled once.
    enter(page, 3, "hearts", 1, won=False)
    expect_saved(page, 8)
    lines = build.lines(game_list)
    assert [line.score for line in lines] == [40, -96, -180, 46, 33, 0, 144, -80]
    assert [line.number for line in lines if line.facts.bock] == [3, 4, 6, 7, 8]
    assert [line.number for line in lines if line.facts.rounds_called] == [7]
    # Each game won earns 50 and each lost costs 50, a Ramsch neither. Seat 3's two losses earn the others 60.
    # 1: −180 + 46 + 50 + 60.  2: 40 + 144 + 100 + 60.  3: −96 − 80 − 100.  4: −180 + 33 + 50 + 60.
    expect_totals(page, [-24, 344, -276, -37])

    change_house(game_list.series.event, PUB_RULES.model_copy(update={"game_bonus": 0}), director)
    expect(page.locator("#news")).to_contain_text("weder Zuschlag noch Abzug")
    expect(page.locator("#news")).to_be_in_viewport()
