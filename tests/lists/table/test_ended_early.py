import pytest
from playwright.sync_api import expect

from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.phone import answer, choose, expect_totals, tap

COUNTS = {"declarer_points": 45, "declarer_tricks": 3, "defender_points": 12, "defender_tricks": 1}


def table_under(open_page, director, book):
    game_list = build.running_series(build.event(director, 4, rule_book=book), director).lists.get()
    return game_list, open_page(f"/t/{game_list.code}/")


def give_counts(page):
    asked = page.locator("#dialog input").evaluate_all("inputs => inputs.map(input => input.id.slice(4))")
    answer(page, {field: COUNTS[field] for field in asked})


@pytest.mark.parametrize(("book", "score"), [("isko-2018", 72), ("osko-2005", 96)])
def test_the_same_resignation_at_a_table_and_online(open_page, director, book, score):
    game_list, page = table_under(open_page, director, book)
    choose(page, 2, "grand", 2)
    tap(page, "Vorzeitig beendet")
    answer(page, "Gegenpartei gibt auf")
    answer(page, *(("Nein", "Ja") if book == "isko-2018" else ("Beide",)))
    give_counts(page)
    expect(page.locator("#dialog h2")).to_have_text(f"Gewonnen: +{score}")
    expect(page.locator("#dialog")).to_contain_text(
        "(ISkO 2018, 4.4.3)" if book == "isko-2018" else "(OSkO 2005, 4.3.7)"
    )
    assert_accessible(page)
    assert not game_list.games.exists()
    answer(page, "Speichern")
    expect_totals(page, [0, score + 50, 0, 0])
    expect(page.locator(".sheet-narrow")).to_contain_text("vorzeitig")


def test_an_ending_without_effect_says_so_and_writes_nothing(open_page, director):
    game_list, page = table_under(open_page, director, "osko-2005")
    choose(page, 2, "grand", 2)
    tap(page, "Vorzeitig beendet")
    answer(page, "Gegenpartei gibt auf", "Einer")
    expect(page.locator("#dialog")).to_contain_text("Es wird nichts eingetragen")
    expect(page.get_by_role("button", name="Speichern")).to_have_count(0)
    assert not game_list.games.exists()


def test_a_double_tap_answers_one_question(page):
    choose(page, 2, "grand", 2)
    tap(page, "Vorzeitig beendet")
    answer(page, "Gegenpartei gibt auf")
    page.get_by_role("button", name="Nein", exact=True).dblclick(delay=60)
    expect(page.locator("#dialog h2")).to_have_text("Hatte eine Partei schon 60 Augen oder mehr?")
