from django.urls import reverse
from playwright.sync_api import expect

from tests.players.reading import card_path
from tests.support import build
from tests.support.browser import assert_accessible
from tournaments.core.changes import changing
from tournaments.lists.questions import answer_question

SMALL_PHONE = {"width": 360, "height": 560}  # what the browser's own bars leave


def test_a_player_reads_his_page_without_scrolling_and_it_follows(open_page, entries, event, game_list, director):
    with changing(event.pk):
        event.prizes.create(place=1, cents=2000)
    build.play(game_list, 2)
    page = open_page("/", viewport=SMALL_PHONE)
    page.clock.install()
    page.goto(card_path(entries[3]))
    for answer in ("Platz 3", "70 Punkte hinter dem Preis", "Noch zu zahlen 5,00"):
        expect(page.get_by_text(answer)).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Herz mit 1").click()
    page.get_by_label("Was stimmt nicht?").fill("Das war Pik.")
    page.get_by_role("button", name="Stimmt nicht").click()
    expect(page.get_by_text("Sie haben Spiel 1 gemeldet")).to_be_in_viewport()
    assert_accessible(page)
    answer_question(game_list, build.questions(game_list)[0].key, "stands", director)
    page.clock.fast_forward(10_000)
    expect(page.get_by_text("Es stimmt so.")).to_be_visible()
    build.play(game_list, 3, game="grand", matadors=2, won=True)
    page.clock.fast_forward(10_000)
    expect(page.locator("#standing")).to_contain_text("Rang 1 von 4 122 Punkte")
    expect(page.locator("h1")).to_have_count(1)


def test_the_totals_of_a_list_come_first_and_follow(open_page, game_list, director):
    page = open_page("/", by=director, viewport=SMALL_PHONE)
    page.clock.install()
    page.goto(reverse("list", args=[game_list.pk]))
    build.play(game_list, 2)
    page.clock.fast_forward(5_000)
    expect(page.locator("#list-totals .strong")).to_have_text(["0", "70", "0", "0"])
    expect(page.locator("#list-totals")).to_be_in_viewport(ratio=1)
