"""A house on a list: its footer, its Bock rounds, and games that were entered under another."""

import json
from dataclasses import replace

import pytest

from skat.rules.bock import deals_due, lies_in_bock
from skat.rules.facts import Facts
from skat.rules.house import BY_THE_BOOK, PUB_RULES, House
from skat.rules.judge import judge
from skat.rules.lists import Rota
from skat.rules.paper import SeatSums, Sums
from skat.rules.rescoring import under_house
from skat.rules.statements import Line, Statement
from skat.rules.stored import stored_facts, stored_verdict
from skat.rules.tally.scoresheet import Scoresheet
from skat.rules.tally.tally import tally

FOUR = Rota(4, rounds=12)
HEARTS = {"game": "hearts", "matadors": 1, "won": True}
GRAND_HAND = {"game": "grand", "matadors": 1, "hand": True, "won": True}
PASSED = {"ending": "passed"}
TIED = {"ending": "ramsch", "loser_points": 50, "tied_with": [4]}


def said(declarer, facts, house=PUB_RULES):
    facts = Facts(**facts, house=house.of_a_game)
    verdict = judge(facts)
    stored = json.dumps(stored_facts(facts)), json.dumps(stored_verdict(verdict))
    return Statement(verdict.status.value, declarer, verdict.score, *stored)


def lines(*games, rota=FOUR):
    return [Line(number, number, rota.deal(number)).after(said(*game)) for number, game in enumerate(games, 1)]


def totals(sheet):
    return [each.total for each in tally(sheet).totals.values()]


def test_a_ramsch_costs_each_loser_its_points_and_counts_as_passed():
    sheet = Scoresheet(FOUR, lines((2, TIED)), house=House(ramsch=True, dealer_credit=15))
    assert totals(sheet) == [15, -50, 0, -50]
    assert {(each.won, each.lost, each.passed) for each in tally(sheet).totals.values()} == {(0, 0, 1)}


def test_bonuses_are_the_houses_and_never_doubled():
    house = House(game_bonus=20, loss_bonus={"4": 40}, dealer_shares=False)
    games = lines((2, HEARTS | {"won": False, "kontra": True}), (3, HEARTS | {"bock": True}))
    assert totals(Scoresheet(FOUR, games, house=house)) == [0, -80 - 20, 40 + 40 + 20, 40]


@pytest.mark.parametrize(("size", "shares"), [(3, [40, -90, 40]), (5, [0, -90, 24, 0, 24])])
def test_only_those_who_sit_out_go_without_the_bonus(size, shares):
    rota = Rota(size, rounds=1)
    games = lines((2, HEARTS | {"won": False}), rota=rota)
    assert totals(Scoresheet(rota, games, house=House(dealer_shares=False))) == shares


def test_a_tied_player_who_held_no_cards_is_asked_about():
    (question,) = tally(Scoresheet(FOUR, lines((2, TIED | {"tied_with": [1]})))).questions
    assert question.kind == "sat-out"


def test_a_round_lasts_until_each_has_dealt_and_rounds_queue():
    games = [(2, GRAND_HAND), (None, PASSED), (1, HEARTS | {"kontra": True, "re": True, "won": False}), (1, HEARTS)]
    games += [(2, HEARTS | {"rounds_called": 1})]
    assert [deals_due(PUB_RULES, lines(*games[:count])) for count in range(6)] == [0, 4, 3, 6, 5, 8]
    assert deals_due(House(bock=True), lines(*games[:4])) == 0


def test_an_overbid_game_with_kontra_is_a_lost_kontra():
    house = House(kontra=True, bock=True, bock_after=["lost_kontra"])
    assert deals_due(house, lines((2, HEARTS | {"kontra": True}))) == 0
    assert deals_due(house, lines((2, HEARTS | {"kontra": True, "bid": 30}))) == 4


def test_a_game_stays_where_it_was_entered_and_the_next_follows_the_count():
    games = lines((2, GRAND_HAND), (3, HEARTS))
    assert [lies_in_bock(PUB_RULES, games, number) for number in (1, 2, 3)] == [False, False, True]


def test_a_game_of_another_house_is_judged_anew():
    doubled = said(2, GRAND_HAND | {"kontra": True, "bock": True})
    assert doubled.score == 288
    assert under_house(doubled, PUB_RULES) is doubled
    assert under_house(doubled, House(bock=True, grand_base=20)).score == 120
    assert under_house(doubled, BY_THE_BOOK).facts == Facts(**GRAND_HAND)
    assert under_house(doubled._replace(state="struck"), BY_THE_BOOK).state == "struck"


def test_a_ramsch_is_passed_without_the_rule_and_open_under_the_other_form():
    assert under_house(said(2, TIED), BY_THE_BOOK).outcome == (None, 0, ())
    assert under_house(said(2, TIED), House(ramsch=True, ramsch_reward=20)).state == "open"


def test_a_verdict_that_the_house_does_not_touch_stays_as_it_was_stored():
    stored = said(2, HEARTS, BY_THE_BOOK)._replace(score=21)
    assert under_house(stored, PUB_RULES).score == 21


SUMS = Sums(1, 4, 1, (SeatSums(20, 1, 0), SeatSums(-40, 0, 1), SeatSums(-46, 0, 1), SeatSums(0, 0, 0)))


@pytest.mark.parametrize(
    ("house", "asked"),
    [
        (PUB_RULES, False),
        (House(game_bonus=0, loss_bonus={"4": 40}), False),
        (House(lost_hand_single=True), True),
        (House(dealer_shares=False), True),
        (House(dealer_credit=10), True),
    ],
)
def test_sums_are_asked_about_if_the_new_house_needs_more_than_they_say(house, asked):
    assert bool(tally(Scoresheet(FOUR, sums=[replace(SUMS, house=house)], house=house)).provisional) == asked


def test_sums_with_the_dealers_counts_are_final():
    house, counts = House(dealer_shares=False, dealer_credit=10), [(1, 0), (1, 0), (1, 1), (1, 0)]
    seats = [replace(seat, others_lost=a, passed_dealt=b) for seat, (a, b) in zip(SUMS.seats, counts, strict=True)]
    sheet = Scoresheet(FOUR, sums=[replace(SUMS, seats=seats, house=house)], house=house)
    assert (totals(sheet), tally(sheet).questions) == ([70 + 30, -90 + 30, -96 + 30 + 10, 30], [])
