from django.urls import reverse
from playwright.sync_api import expect

from tests.support import build, phone
from tests.support.browser import assert_accessible


def follow(page, name):
    page.locator("main").get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def ranked(open_page, event, game_list):
    """The public ranking's rows in the order of the seats."""
    page = open_page(reverse("ranking", args=[event.key]))
    seats = game_list.seats.order_by("number")
    return [page.get_by_role("row").filter(has_text=str(seat.entry.player)) for seat in seats]


def expect_scores(table, open_page, event, game_list, totals):
    table.reload()
    phone.expect_totals(table, totals)
    for row, total in zip(ranked(open_page, event, game_list), totals, strict=True):
        expect(row.get_by_role("cell", name=str(total).replace("-", "−"), exact=True).first).to_be_visible()


def test_a_scored_game_through_appeal_and_reversal(open_page, game_list, event, referee, director):
    build.play(game_list)
    table = open_page(reverse("table", args=[game_list.code]))
    phone.tap(table, "Schiedsrichter rufen")
    phone.answer(table, "Es geht um ein früheres Spiel")
    table.locator("#dialog").get_by_role("button", name="Spiel 1").click()
    phone.answer(table, "Schiedsrichter rufen")
    expect(table.locator("#cases")).to_contain_text("ist gerufen")

    anton = open_page(reverse("cases", args=[event.pk]), by=referee)
    anton.get_by_role("button", name="Tisch 1, Spiel 1").click()
    follow(anton, "Ohne Regelberater entscheiden")
    follow(anton, "Spiel werten")
    anton.click("#lost")
    expect(anton.locator("#verdict")).to_contain_text("−40")
    phone.tap(anton, "So entscheiden")
    expect(anton.get_by_text("Herz mit 1 ist verloren")).to_be_visible()
    assert_accessible(anton)
    expect_scores(table, open_page, event, game_list, [30, -90, 30, 30])

    follow(table, "Begründung und Einspruch")
    table.get_by_role("radio").nth(1).check()
    table.get_by_label("Begründung").fill("Ich hatte 61 Augen.")
    phone.tap(table, "Einspruch einlegen")
    expect(table.get_by_text("liegt schon beim Schiedsgericht")).to_be_visible()
    follow(table, "Zur Liste")

    helga = open_page(anton.url, by=director, screen="laptop")
    follow(helga, "Die Liste gilt wie vor dem Streit")
    helga.get_by_text("Weitere Regeln wählen").click()
    helga.get_by_label("Gewinn und Spielwert").check()
    phone.tap(helga, "So entscheiden")
    expect(helga.get_by_text("ersetzt")).to_be_visible()
    expect_scores(table, open_page, event, game_list, [0, 70, 0, 0])
