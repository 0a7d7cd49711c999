"""One pub list, as each page shows it. The figures are worked out by hand."""

import re

import pytest
from django.urls import reverse

from skat.rules.house import BY_THE_BOOK, PUB_RULES, House
from tests.players.reading import card_path, game_path, words
from tests.support import build
from tournaments.core.ledger import current, ledger_of
from tournaments.events.house import change_house
from tournaments.lists.rows import in_words, rows_of
from tournaments.money.cash import accounts
from tournaments.money.fees import fees_of, list_fee, set_fees
from tournaments.seasons.player_record import record_by_game

HOUSE = House.model_validate(
    PUB_RULES.stored
    | {"game_bonus": 40, "loss_bonus": {"4": 25}, "dealer_shares": False, "dealer_credit": 10, "grand_base": 20}
)


@pytest.fixture
def games(game_list, event, director):
    change_house(event, HOUSE, director)
    return [
        build.play(game_list, 2, game="hearts", matadors=1, won=False, kontra=True),  # −80, dealt by seat 1
        build.play(game_list, 3, game="grand", matadors=1, won=True, bock=True),  # 80
        build.play(game_list, 4, ending="ramsch", loser_points=45, tied_with=(1,), bock=True),  # −90, dealt by seat 3
    ]


@pytest.fixture
def entries(game_list):
    return {seat.number: seat.entry for seat in game_list.seats.select_related("entry__player")}


def test_rows_have_the_houses_base_value_and_each_seat_of_a_tie(games, game_list, entries):
    ledger = ledger_of(current(game_list))
    _, grand, ramsch = rows_of(ledger)
    assert (grand.base, {seat: total.points for seat, total in ramsch.running.items()}) == (20, {1: -90, 4: -90})
    names = " und ".join(entries[seat].player.shown_name for seat in (1, 4))
    assert in_words(ledger, ramsch.game, ramsch.game.standing) == f"{names} verlieren Ramsch, Bock (je −90)"


def test_the_footer_adds_up_to_the_total(games, game_list, directing):
    page = directing.get(reverse("list", args=[game_list.pk]))
    footer = (
        "Spielpunkte −90 −80 80 −90 (gewonnen − verloren) × 40 0 −40 40 0 verlorene Spiele der anderen 0 0 25 25 "
        "als Geber eingepasst × 10 0 0 10 0 Endergebnis −90 −120 155 −65"
    )
    for part in (footer, "ouvert Kontra Re Bock", "den anderen 25 Punkte", "Wer aussetzt, bekommt nichts"):
        assert part in words(page)


def test_a_list_by_the_book_shows_nothing_of_a_house(game_list, directing):
    build.play(game_list)
    assert not re.search("Kontra|Bock|Ramsch|Hausregel", words(directing.get(reverse("list", args=[game_list.pk]))))


def test_a_ramsch_names_all_who_share_it_and_says_nothing_twice(games, entries, directing):
    page = words(directing.get(reverse("game", args=[games[2].pk])))
    assert f"Platz 1: {entries[1].player.shown_name}, Platz 4: {entries[4].player.shown_name}" in page
    assert not re.search("Gleichstand mit|Spielende|Bock ja", page)


def test_a_game_says_what_it_was_entered_as_before_the_house_changed(games, event, director, directing):
    change_house(event, BY_THE_BOOK, director)
    assert "Eingetragen wurde −80." in words(directing.get(reverse("game", args=[games[0].pk])))


def test_each_player_is_told_what_a_game_brings_him(games, entries, client):
    told = {
        (2, 0): "Für Sie: −80 und −40 für das verlorene Spiel, zusammen −120.",
        (3, 0): "Für Sie: 25 für das verlorene Spiel eines anderen.",
        (1, 0): "Sie haben ausgesetzt und bekommen nach der Hausregel nichts",
        (1, 2): "Für Sie: −90. Ein Ramsch zählt nicht als gewonnenes oder verlorenes Spiel.",
        (2, 2): "Für einen Ramsch bekommen die anderen nichts.",
        (3, 2): "Als Geber bekommen Sie nach der Hausregel 10,",
    }
    for (seat, game), sentence in told.items():
        assert sentence in words(client.get(game_path(entries[seat], games[game])))
    sums = "Spielpunkte 80 (1 gewonnen − 0 verloren) × 40 40 verlorene Spiele der anderen 25 als Geber eingepasst 10"
    assert sums in words(client.get(card_path(entries[3])))


def test_a_ramsch_costs_what_a_passed_deal_does_and_is_nobodys_game(games, game_list, event, director, entries):
    set_fees(event, director, entry=0, loss=50, passed=20, passed_from=1)
    totals = ledger_of(current(game_list)).tally.totals
    assert [list_fee(fees_of(event), total) for total in totals.values()] == [20, 70, 20, 20]
    assert {each.entry_id: each.due for each in accounts(event)} == {
        entries[seat].pk: cents for seat, cents in enumerate([20, 70, 20, 20], 1)
    }
    assert record_by_game(entries[4].player) == []
