import re
from datetime import date

import pytest
from django import forms
from django.urls import reverse

from tests.support import build
from tests.support.results import closed_series, lose_the_second_game, sample_night
from tournaments.core.ledger import ledger_of
from tournaments.core.refusals import Conflict, Refused
from tournaments.events.entries import withdraw
from tournaments.events.setup import copy_event
from tournaments.events.teams import save_team
from tournaments.models import Player, Team
from tournaments.models.money import Fees, Payment
from tournaments.money.cash import accounts, book_item, cash_sheet, collect_all, pay
from tournaments.money.fees import fees_of, list_fee, loss_fee, passed_fee, set_fees
from tournaments.money.prize_plan import propose_prizes
from tournaments.money.prizes import awards, hand_over, misplaced_prizes
from tournaments.money.sheets import cash_lines
from tournaments.results.ranking import ranking
from tournaments.seasons.rules import create_season
from tournaments.seasons.table import season_table
from tournaments.web.fields import EuroField


def test_the_sample_list_gives_its_loss_fees(event, director):
    totals = ledger_of(sample_night(event, director)).tally.totals
    assert [list_fee(fees_of(event), total) for total in totals.values()] == [50, 350, 0, 0]
    assert [account.losses for account in accounts(event)] == [50, 350, 0, 0]


@pytest.mark.parametrize(
    ("fees", "expected"),
    [
        (Fees(), [0, 50, 100, 150, 250, 350, 450, 550]),
        (Fees(second_from=None), [0, 50, 100, 150, 200, 250, 300, 350]),
        (Fees(second_from=3, third_from=6, third_loss=200), [0, 50, 100, 200, 300, 400, 600, 800]),
    ],
)
def test_loss_fees_in_tiers(fees, expected):
    assert [loss_fee(fees, lost) for lost in range(8)] == expected


def test_passed_games_cost_from_the_chosen_one_on():
    assert [passed_fee(Fees(passed=50, passed_from=5), passed) for passed in range(3, 8)] == [0, 0, 50, 100, 150]


def test_what_each_player_owes(director):
    event = build.event(director, players=5)
    set_fees(event, director, entry=800, tandem=300, passed=50)
    first, second, *_, absent = event.entries.all()
    Player.objects.filter(pk=second.player_id).update(birth_date=date(2009, 1, 2))
    save_team(Team(event=event, kind="tandem"), "", [first, second], None, director)
    pay(absent, 800, 0, director)
    withdraw(absent, director)
    for _ in range(2):
        closed_series(event, {1: (0, 0, 3, 4), 2: (0, 0, 0, 4), 3: (0, 0, 4, 4), 4: (0, 0, 0, 4)})
    # Tiers start anew in each series: 8 + 3 + 2 × 1.50 + 2 × 0.50; youth 3 + 1; 8 + 2 × 2.50 + 1; 8 + 1; a refund.
    assert [account.open for account in accounts(event)] == [1500, 400, 1400, 900, -800]
    assert fees_of(copy_event(event, "Nächste Woche", date(2027, 1, 15), director)).tandem == 300


def test_a_second_tap_books_nothing_and_undoing_leaves_both_records(directing, event):
    address = reverse("pay", args=[event.entries.first().pk])
    answers = [directing.post(address, {"cents": 500, "seen": 0}, headers={"HX-Request": "true"}) for _ in range(2)]
    assert "bezahlt" in answers[0].text and "schon gebucht" in answers[1].text
    directing.post(address, {"cents": -500, "seen": 500})
    directing.post(address, {"cents": -500, "seen": 0})
    directing.post(address, {"cents": "viel"})
    assert list(Payment.objects.values_list("cents", flat=True)) == [500, -500]


def test_the_cash_sheet_balances(event, director):
    sample_night(event, director)
    for kind, cents in [("float", 3000), ("pot-added", 1000), ("pot-kept", 400), ("expense", 250), ("income", 75)]:
        book_item(event, kind, cents, "", director)
    first, second = event.entries.all()[:2]
    pay(first, 1000, 0, director)
    pay(second, 500, 0, director)
    propose_prizes(event, 4, 600, [], director)
    hand_over(event.prizes.first(), awards(event)[0].seen, director)
    cash = cash_sheet(event)
    # The pot is 20 + 10 − 4, of which 2 × 6 are series prizes. In the box: 30 + 10 − 2.50 + 0.75 + 15 − 14.
    assert (cash.pot, cash.prizes_paid, cash.in_box) == (2600, 1400, 3925)
    assert sum(cents for _, cents in cash_lines(cash)) == 3925
    assert cash.surplus == 400 + 400 + 75 - 250
    with pytest.raises(Conflict):
        collect_all(event, 1, director)
    collect_all(event, cash.debts_seen, director)
    assert [account.open for account in accounts(event)] == [-450, 0, 0, 0]


def test_a_correction_long_after_reaches_ranking_fees_season_exports_and_paid_prizes(directing, director):
    season = create_season(director.club, "2027", director)
    event = build.event(director)
    game_list = sample_night(event, director)
    collect_all(event, None, director)
    propose_prizes(event, 4, 0, [], director)
    hand_over(event.prizes.get(), awards(event)[0].seen, director)
    assert misplaced_prizes(event) == []

    lose_the_second_game(game_list, director)

    # Seat 4 loses 72 + 50 and another 96 + 50; the others gain 30.
    totals = [("Vor1 Nach1", 1101), ("Vor4 Nach4", 907), ("Vor3 Nach3", 785), ("Vor2 Nach2", 269)]
    assert [(row.name, row.total) for row in ranking(event).rows] == totals
    assert [(row.name, row.points) for row in season_table(season)] == totals
    assert [account.open for account in accounts(event)] == [0, 0, 0, 50]
    assert [(each.paid_name, each.holder_name) for each in misplaced_prizes(event)] == [("Vor4 Nach4", "Vor1 Nach1")]
    assert "ausgegeben an Vor4 Nach4" in directing.get(reverse("cash", args=[event.pk])).text
    for name, key, expected in [
        ("export-ranking", event.key, ";907"),
        ("season-table", season.key, "2;Vor4 Nach4;1;1;0;907;907,00"),
        ("cash", event.pk, "4;Vor4 Nach4;5,00;0,00;0,50;0,00;5,50;5,00;0,50"),
        ("prizes", event.pk, "Vor1 Nach1 (schon ausgegeben an Vor4 Nach4);20,00"),
    ]:
        assert expected in directing.get(reverse(name, args=[key]), {"format": "csv"}).text


def test_a_third_tier_needs_a_second_before_it(event, director):
    with pytest.raises(Refused, match="dritte Stufe"):
        set_fees(event, director, third_from=4)


@pytest.mark.parametrize(("typed", "cents"), [("5", 500), ("0,5", 50), ("12.35 €", 1235), (",07", 7)])
def test_euros_as_people_type_them(typed, cents):
    assert EuroField().clean(typed) == cents


@pytest.mark.parametrize("typed", ["1.000", "-1", "1e3", "NaN", "€", "9999999"])
def test_doubtful_amounts_are_refused(typed):
    with pytest.raises(forms.ValidationError):
        EuroField().clean(typed)


def test_the_director_sets_fees_in_euros_and_counts_the_box(directing, event):
    typed = dict.fromkeys(("youth_entry", "team", "tandem", "mixed", "second_loss", "third_loss", "passed"), "0")
    typed |= {"entry": "7,50", "loss": "0,3", "youth_under": 18, "passed_from": 4, "second_from": ""}
    directing.post(reverse("fees", args=[event.pk]), typed)
    assert (fees_of(event).entry, loss_fee(fees_of(event), 5)) == (750, 150)
    directing.post(reverse("collect-all", args=[event.pk]), {"seen": cash_sheet(event).debts_seen})
    address = reverse("cash-sheet", args=[event.pk])
    assert "fehlen 0,50" in directing.post(address, {"counted": "29,50"}, follow=True).text
    assert "Kasse stimmt" in directing.post(address, {"counted": "30"}, follow=True).text
    assert "Soll in der Kasse sein;;;30,00" in directing.get(address, {"format": "csv"}).text


def test_a_mistake_in_either_form_of_the_sheet_keeps_what_was_typed(directing, event):
    address = reverse("cash-sheet", args=[event.pk])
    for typed in ({"counted": "viel"}, {"kind": "expense", "cents": "viel"}):
        page = directing.post(address, typed)
        assert (page.status_code, page.text.count('role="alert" id='), 'value="viel"' in page.text) == (422, 1, True)
    assert not event.cash_items.exists()


def test_the_open_accounts_are_debts_and_refunds_by_last_name(directing, event, director):
    Player.objects.filter(last_name="Nach4").update(last_name="Ähre")
    for number, cents in ((1, 500), (2, 700), (3, 100)):
        pay(event.entries.get(start_number=number), cents, 0, director)

    def shown(**query):
        return re.findall(r">Vor\d <b>(\w+)<", directing.get(reverse("cash", args=[event.pk]), query).text)

    assert shown() == ["Ähre", "Nach1", "Nach2", "Nach3"]
    assert shown(open=1) == ["Ähre", "Nach2", "Nach3"]
    assert shown(open=1, q="nach") == ["Nach2", "Nach3"]
