import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.rulings.stories import LOST, call
from tests.support import build, phone
from tests.support.browser import assert_accessible


def follow(page, name):
    page.locator("main").get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def tap_step(page, number, who, does):
    page.get_by_label(who, exact=True).check()
    phone.tap(page, does)
    expect(page.locator(".story li")).to_have_count(number)
    expect(page.locator(".htmx-added, .htmx-settling")).to_have_count(0)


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


# Seat 3 wins game 2 meanwhile, hearts with 1: 20 + 50. Forehand's grand with 2 is 72 + 50.
@pytest.mark.parametrize(("forehand_plays", "totals"), [(True, [0, 122, 70, 0]), (False, [0, 0, 70, 0])])
def test_the_wandering_skat(open_page, game_list, event, referee, colleague, forehand_plays, totals):
    table = open_page(reverse("table", args=[game_list.code]))
    anton = open_page(reverse("cases", args=[event.pk]), by=referee)
    phone.tap(table, "Schiedsrichter rufen")
    expect(table.locator("#cases")).to_contain_text("ist gerufen")
    phone.enter(table, 3)
    phone.expect_saved(table, 2)

    follow(anton, "Tisch 1, Spiel 1")
    phone.tap(anton, "Fall übernehmen")
    follow(anton, "Reizen")
    tap_step(anton, 1, "Mittelhand", "reizt")
    tap_step(anton, 2, "Vorhand", "passt")
    tap_step(anton, 3, "Mittelhand", "nimmt den Skat, nicht mehr erkennbar")
    expect(anton.locator("#advice dd").nth(1)).to_have_text("Vorhand, Hinterhand")
    tap_step(anton, 4, "Hinterhand", "nimmt den Skat, noch erkennbar")
    expect(anton.locator("#advice > dl dd")).to_have_text(["Mittelhand, Hinterhand", "Vorhand", "wird neu gezogen"])
    phone.tap(anton, "Für den Fall festhalten")
    expect(anton.get_by_role("link", name="Weiterspielen")).to_be_visible()

    berta = open_page(anton.url, by=colleague)
    follow(berta, "Meinung abgeben")
    berta.get_by_label("Neu geben").check()
    phone.tap(berta, "Festhalten")
    expect(berta.get_by_role("alert").filter(has_text="3.2.16")).to_be_visible()

    follow(anton, "Weiterspielen")
    phone.tap(anton, "So entscheiden")
    expect(anton.get_by_role("heading", name="Entscheidung: Schiedsrichter")).to_be_visible()
    table.reload()
    expect(table.locator("#cases")).to_contain_text("Nicht mehr reizen dürfen: Mittelhand, Hinterhand")

    table.locator("#open-lines").get_by_role("button").first.click()
    expect(table.locator("#declarers button:enabled")).to_have_count(1)
    if forehand_plays:
        phone.enter(table, 2, "grand", 2)
    else:
        phone.tap(table, "Eingepasst")
    expect(table.locator("#saved")).to_contain_text("Spiel 1")
    expect_scores(table, open_page, event, game_list, totals)
    assert build.line_at(game_list, 1).state == ("scored" if forehand_plays else "passed")


def test_a_scored_game_through_appeal_and_reversal(open_page, game_list, event, referee, director):
    build.play(game_list)
    table = open_page(reverse("table", args=[game_list.code]))
    phone.tap(table, "Schiedsrichter zu einem früheren Spiel")
    table.locator("#dialog").get_by_role("button", name="Spiel 1").click()
    expect(table.locator("#cases")).to_contain_text("ist gerufen")

    anton = open_page(reverse("cases", args=[event.pk]), by=referee)
    follow(anton, "Tisch 1, Spiel 1")
    follow(anton, "Spiel werten")
    anton.get_by_label("Verloren").check()
    expect(anton.locator("#game-score")).to_contain_text("−40")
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


def test_a_revoke_goes_from_the_adviser_to_the_list_without_typing_twice(open_page, game_list, referee):
    build.play(game_list)
    case = call(game_list)
    page = open_page(reverse("case-adviser", args=[case.pk, "ending"]), by=referee)
    page.get_by_label("Wie endete das Spiel?").select_option("declarer_fault")
    expect(page.locator("#game-score")).to_contain_text("4.1.4")
    phone.tap(page, "Für den Fall festhalten")
    follow(page, "Spiel werten")
    phone.tap(page, "So entscheiden")
    expect(page.get_by_text("Herz mit 1 ist verloren")).to_be_visible()
    assert (build.totals(game_list), case.decisions.get().departs) == (LOST, False)


def test_a_claim_is_tapped_in_and_refuted_in_cards(open_page):
    page = open_page(reverse("practice-kind", args=["claim"]))
    for hand, cards in {"forehand": "CJ H8", "middlehand": "DK D9", "rearhand": "HA H9"}.items():
        page.check(f"#to-{hand}")
        for card in cards.split():
            expect(page.locator(".htmx-request, .htmx-added, .htmx-settling")).to_have_count(0)
            page.click(f"#card-{card}")
            expect(page.locator(f"#card-{card}")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#advice")).to_contain_text("Geht nicht auf")
    expect(page.locator("#advice .marked").get_by_role("img", name="Herz-8")).to_be_visible()
    assert_accessible(page)
