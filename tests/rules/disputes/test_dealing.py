import pytest

from skat.rules.clauses import CLAUSES
from skat.rules.disputes.adviser import advise


def misdeal(noticed, declarer, *defenders):
    facts = {"noticed": f"{noticed}_auction", "declarer_cards": declarer, "defender_cards": list(defenders)}
    return advise({"kind": "misdeal", **facts}).public(str)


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
