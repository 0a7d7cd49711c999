import pytest

from skat.rules.clauses import CLAUSES
from skat.rules.disputes.adviser import advise


def misdeal(noticed, declarer, *defenders, **more):
    facts = {"noticed": f"{noticed}_auction", "declarer_cards": declarer, "defender_cards": list(defenders)}
    return advise({"kind": "misdeal", **facts, **more}).public(str)


@pytest.mark.parametrize(
    ("facts", "outcome"),
    [
        (("during", 10, 10, 10), "no_fault"),
        (("after", 10, 10, 10), "no_fault"),
        (("during", 9, 10, 10), "redeal"),
        (("after", 9, 11, 10), "redeal"),
        (("after", 11, 10, 10), "declarer_loses"),
        (("after", 10, 9, 11), "declarer_wins"),
    ],
)
def test_wrong_card_counts(facts, outcome):
    assert misdeal(*facts)["outcome"] == outcome


def test_three_cards_in_the_skat_change_the_matadors():
    assert "Spitzen" in misdeal("after", 10, 9, 10)["reasons"][-1]["text"]


@pytest.mark.parametrize(
    ("tricks", "held", "outcome"),
    [
        (8, (2, 2, 2), "no_fault"),
        (8, (3, 1, 2), "redeal"),
        (8, (2, 2, 1), "declarer_wins"),
        (9, (0, 1, 1), "declarer_loses"),
        (10, (1, 0, 0), "declarer_loses"),
        (0, (8, 7, 7), "redeal"),
    ],
)
def test_the_counts_are_those_after_the_tricks_played(tricks, held, outcome):
    assert misdeal("after", *held, tricks_played=tricks)["outcome"] == outcome


@pytest.mark.parametrize(
    ("facts", "tricks", "field"),
    [
        (("after", 2, 2, 1), 0, "tricks_played"),
        (("after", 7, 7, 7), 0, "tricks_played"),
        (("after", 10, 10, 9), 8, "tricks_played"),
        (("during", 9, 9, 9), 1, "tricks_played"),
        (("after", 0, 0, 0), 11, "tricks_played"),
        (("after", 3, 3, 3), 8, "defender_cards"),
    ],
)
def test_counts_that_do_not_fit_the_tricks_are_refused(facts, tricks, field):
    assert misdeal(*facts, tricks_played=tricks)["errors"][0]["field"] == field


@pytest.mark.parametrize(
    ("facts", "outcome"),
    [
        (("during", 9, 10, 10), "correct"),
        (("during", 10, 10, 9), "correct"),
        (("during", 9, 11, 10), "redeal"),
        (("during", 9, 9, 11), "redeal"),
        (("after", 10, 10, 9), "declarer_wins"),
    ],
)
def test_after_a_correct_deal_the_third_card_of_the_skat_goes_back_until_the_auction_ends(facts, outcome):
    answer = misdeal(*facts, dealt_correctly=True)
    assert (answer["outcome"], answer["redeal"]) == (outcome, outcome == "redeal")
    assert (answer["reasons"][0]["clause"] == "3.2") == (outcome == "correct")


def test_there_are_only_32_cards():
    assert misdeal("after", 11, 11, 11)["errors"][0]["field"] == "defender_cards"


@pytest.mark.parametrize(
    ("facts", "replay", "dealer"),
    [
        ({"seats": 4, "noticed_in": 12, "began_in": 10}, [10, 11, 12], 2),
        ({"seats": 4, "noticed_in": 11, "began_in": 7}, [9, 10, 11], 1),
        ({"seats": 3, "noticed_in": 11}, [10, 11], 1),
        ({"seats": 3, "noticed_in": 9, "fourth_joins_at": 4}, [8, 9], 1),
    ],
)
def test_the_wrong_dealer_costs_at_most_the_current_round(facts, replay, dealer):
    answer = advise({"kind": "wrong_dealer", **facts}).public(str)
    assert (answer["replay"], answer["dealer"]) == (replay, dealer)


@pytest.mark.parametrize("began_in", [None, 2])
def test_the_clauses_on_the_wrong_dealer_are_explained(began_in):
    advice = advise({"kind": "wrong_dealer", "seats": 4, "noticed_in": 3, "began_in": began_in})
    assert {(reason.book, reason.clause) for reason in advice.reasons} <= CLAUSES.keys()


def test_a_slip_begins_before_it_is_noticed():
    answer = advise({"kind": "wrong_dealer", "seats": 4, "noticed_in": 3, "began_in": 4}).public(str)
    assert answer["errors"][0]["field"] == "began_in"
