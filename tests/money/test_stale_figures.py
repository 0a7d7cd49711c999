"""What the desk books or compares is what its page showed, whatever happened meanwhile."""

import re

import pytest
from django.urls import reverse

from skat.rules.facts import Facts
from tests.support import build
from tests.support.results import lose_the_second_game, sample_night
from tournaments.lists.corrections import correct_game
from tournaments.money.cash import accounts, book_item, cash_sheet, pay, remove_item
from tournaments.money.prize_plan import fit_prizes, propose_prizes
from tournaments.money.prizes import hand_over


def form_of(page, action):
    """The hidden fields of the form whose text holds `action`."""
    form = next(each for each in re.findall(r"<form.*?</form>", page.text, re.DOTALL) if action in each)
    fields = (dict(re.findall(r'(\w+)="([^"]*)"', each)) for each in re.findall(r'<input type="hidden"[^>]*>', form))
    return {each["name"]: each.get("value", "") for each in fields}


@pytest.fixture
def game_list(event, director):
    """Four players at 5 €, and one prize of 20 €, for Nach4."""
    game_list = sample_night(event, director)
    propose_prizes(event, 4, 0, [], director)
    return game_list


@pytest.mark.parametrize(("change", "told"), [("winner", "Vor1 Nach1"), ("amount", "30,00")])
def test_a_prize_page_from_before_a_change_books_nothing(directing, event, game_list, director, change, told):
    address = reverse("hand-over-prize", args=[event.prizes.get().pk])
    shown = form_of(directing.get(reverse("prizes", args=[event.pk])), address)
    if change == "winner":
        lose_the_second_game(game_list, director)
    else:
        book_item(event, "pot-added", 1000, "", director)
        fit_prizes(event, director)
    refusal = re.search(r'role="alert">(.*?)</p>', directing.post(address, shown, follow=True).text)[1]
    assert told in refusal and cash_sheet(event).prizes_paid == 0


def test_all_have_paid_books_nothing_once_a_debt_has_moved_to_another(directing, event, director):
    game = build.play(build.running_series(event, director).lists.get(), 2, game="null", won=False)
    address = reverse("collect-all", args=[event.pk])
    shown = form_of(directing.get(reverse("cash", args=[event.pk])), address)
    correct_game(game, 3, Facts(game="null", won=False), director, "falscher Spieler")
    assert "Es wurde nichts gebucht" in directing.post(address, shown, follow=True).text
    directing.post(address, form_of(directing.get(reverse("cash", args=[event.pk])), address))
    assert sorted(each.paid for each in accounts(event)) == [500, 500, 500, 550]


MOVES = {
    "payment": lambda event, by: pay(event.entries.first(), 500, 0, by),
    "prize": lambda event, by: hand_over(event.prizes.get(), None, by),
    "expense": lambda event, by: book_item(event, "expense", 300, "", by),
    "removed item": lambda event, by: remove_item(event.cash_items.get(kind="float"), by),
}


@pytest.mark.parametrize("move", MOVES.values(), ids=MOVES)
def test_a_count_is_old_once_money_has_moved(directing, event, game_list, director, move):
    address = reverse("cash-sheet", args=[event.pk])
    book_item(event, "float", 5000, "", director)
    assert "Die Kasse stimmt" in directing.post(address, {"counted": "50"}, follow=True).text
    move(event, director)
    page, rows = directing.get(address).text, directing.get(address, {"format": "csv"}).text
    assert "Die Zählung ist veraltet" in page and "Gezählter Bestand (veraltet);;;50,00" in rows
    assert not re.search("Kasse fehlen|zu viel\\.|Kasse stimmt", page)
    assert "Unterschied bei der Zählung;;;0,00" in rows


def test_a_count_is_not_held_against_money_that_came_while_counting(directing, event, director):
    address = reverse("cash-sheet", args=[event.pk])
    shown = form_of(directing.get(address), "counted") | {"counted": "0"}
    pay(event.entries.first(), 500, 0, director)
    refused = directing.post(address, shown)
    assert "Inzwischen wurde Geld gebucht" in refused.text and cash_sheet(event).count is None
    again = form_of(refused, "counted") | {"counted": "5"}
    assert "Die Kasse stimmt" in directing.post(address, again, follow=True).text


def test_a_correction_leaves_a_count_as_it_is(directing, event, game_list, director):
    book_item(event, "counted", 100, "", director)
    lose_the_second_game(game_list, director)
    assert "1,00" in re.search("In der Kasse sind .* zu viel", directing.get(f"/events/{event.pk}/cash/sheet/").text)[0]
