"""Spades with 1 is worth 22, Schneider 33, Schwarz 44."""

import pytest

from skat.rules.facts import Facts
from skat.rules.judge import judge
from tests.rules.judging import clauses, refused, standing, verdict

SPADES = {"game": "spades", "matadors": 1}
OPEN = SPADES | standing((40, 3), (15, 1)) | {"cards_held": 6}
BEHIND = SPADES | standing((15, 1), (40, 3)) | {"cards_held": 6}
SECURED = SPADES | standing((61, 4), (15, 1)) | {"cards_held": 5}
UNTOUCHED = SPADES | standing((40, 3), (0, 0))
ONLINE, OLD = {"rules": "osko-2005"}, {"rules": "isko-1999"}
CONTINUES, REFUSED = "continues", "invalid"


@pytest.mark.parametrize(
    ("ending", "facts", "by_book"),
    [
        ("declarer_resigned", SPADES | {"cards_held": 9}, [(-44, "4.4.1"), (-44, "4.3.1"), (-44, "4.3.1")]),
        ("declarer_threw", SPADES | {"cards_held": 10, "bid": 23}, [(-66, "4.4.1"), (-66, "4.3.1"), (-66, "4.3.1")]),
        ("declarer_resigned", BEHIND, [(CONTINUES, "4.4.2"), (CONTINUES, "4.3.2"), (-66, "4.3.7")]),
        ("declarer_resigned", BEHIND | {"agreeing": 1}, [(-44, "4.4.2"), (-44, "4.3.2"), (-66, "4.3.7")]),
        ("declarer_threw", BEHIND, [(-66, "4.4.6"), (-66, "4.3.6"), (-66, "4.3.6")]),
        ("defenders_resigned", OPEN | {"agreeing": 1}, [(22, "4.4.3"), (22, "4.3.3"), (CONTINUES, "4.3.3")]),
        ("defenders_resigned", OPEN | {"agreeing": 2}, [(22, "4.1.4"), (22, "4.1.4"), (33, "4.3.7")]),
        ("defender_threw", OPEN, [(33, "4.4.6"), (33, "4.3.6"), (REFUSED, "4.3.6")]),
        ("defender_threw", UNTOUCHED | {"matadors": -1}, [(33, "4.4.6"), (44, "4.3.6"), (REFUSED, "4.3.6")]),
        (
            "declarer_showed",
            OPEN | {"agreeing": 2, "claim_holds": False},
            [(22, "4.4.4"), (-44, "4.3.4"), (CONTINUES, "4.3.4")],
        ),
        ("declarer_showed", OPEN | {"claim_holds": True}, [(CONTINUES, "4.4.4"), (33, "4.3.4"), (CONTINUES, "4.3.4")]),
        ("defender_showed", BEHIND | {"claim_holds": True}, [(-66, "4.4.5"), (-66, "4.3.5"), (REFUSED, "4.3.5")]),
        ("defender_showed", OPEN | {"claim_holds": False}, [(22, "4.4.5"), (22, "4.3.5"), (REFUSED, "4.3.5")]),
        ("declarer_fault", OPEN, [(-44, "4.1.4")] * 3),
        ("declarer_fault", SECURED, [(22, "4.1.3")] * 3),
        ("defender_fault", OPEN | {"play_on": True}, [(CONTINUES, "4.1.6")] * 3),
    ],
)
def test_each_ending_under_the_three_books(ending, facts, by_book):
    for book, (result, clause) in zip(("isko-2018", "isko-1999", "osko-2005"), by_book, strict=True):
        answer = verdict(facts, rules=book, ending=ending)
        assert (answer.score or answer.status) == result
        assert (book, clause) in [(reason.book, reason.clause) for reason in answer.reasons]


@pytest.mark.parametrize(
    ("facts", "score"),
    [
        (BEHIND | {"ending": "declarer_left"}, -66),
        (SECURED | {"ending": "declarer_left"}, 22),
        (UNTOUCHED | {"ending": "defender_left"}, 44),
        ({"ending": "left_during_bidding"}, -36),
        ({"ending": "left_during_bidding", "bid": 35}, -70),
        ({"ending": "left_before_bidding"}, -96),
    ],
)
def test_leaving_is_scored_only_online(facts, score):
    assert verdict(facts, ONLINE).score == score
    assert "Freiflug" in clauses(verdict(facts, ONLINE))
    assert refused(verdict(facts)) == refused(verdict(facts, OLD)) == "ending"


@pytest.mark.parametrize(
    ("facts", "score", "clause"),
    [
        ({"defender_points": 59}, 22, "4.1.4"),
        ({"defender_points": 60}, -44, "4.1.3"),
        ({"defender_points": 90}, -66, "4.1.3"),
        ({"declarer_points": 90}, 33, "4.1.3"),
        ({"bid": 33, "defender_points": 30}, 33, "4.1.5"),
        ({"bid": 33, "defender_points": 31}, -66, "4.1.3"),
        ({"bid": 44}, 44, "4.1.5"),
        ({"bid": 44, "defender_tricks": 1}, -88, "4.1.3"),
        ({"bid": 44, "defender_points": 2}, -88, "4.1.3"),
        ({"bid": 44, "matadors": -1}, -88, "4.1"),
        ({"bid": 44, "matadors": -1, "schwarz_possible": True}, 44, "4.1.5"),
        ({"bid": 45}, -110, "4.1.3"),
    ],
)
def test_a_stop_against_the_defenders(facts, score, clause):
    answer = verdict(SPADES, facts, ending="defender_fault")
    assert answer.score == score
    assert clause in clauses(answer)


@pytest.mark.parametrize(
    ("points", "bid", "score"), [(60, 18, -44), (61, 18, 22), (89, 33, -66), (90, 33, 33), (120, 44, -88)]
)
def test_a_stop_against_the_declarer_leaves_him_what_he_has_secured(points, bid, score):
    assert verdict(SPADES, ending="declarer_fault", declarer_points=points, bid=bid).score == score


@pytest.mark.parametrize(
    ("facts", "score"),
    [(UNTOUCHED, 44), (UNTOUCHED | {"matadors": -1}, 33), (OPEN, 33), (BEHIND, 22)],
)
def test_a_claimed_schwarz_counts_as_far_as_it_is_within_reach(facts, score):
    assert verdict(facts, ending="declarer_showed", agreeing=2, claimed="schwarz").score == score


def test_nobody_plays_on_after_agreeing_or_after_a_hand_over():
    assert verdict(BEHIND, ending="declarer_resigned", agreeing=1, play_on=True).score == -44
    assert verdict(OPEN, ending="declarer_showed", agreeing=2, play_on=True).score == 22
    assert verdict(OPEN, ending="defender_threw", play_on=True).score == 33


def test_in_null_the_side_at_fault_loses_unless_the_declarer_has_a_trick():
    null = {"game": "null"}
    assert verdict(null, ending="defender_fault", defender_points=95).score == 23
    assert verdict(null, ending="defender_threw").score == 23
    assert verdict(null, OLD, ending="declarer_showed", claim_holds=True).score == 23
    assert verdict(null, ending="declarer_fault").score == -46
    assert verdict(null, ending="defender_fault", declarer_tricks=1).score == -46
    assert verdict(null, ending="defender_threw", declarer_tricks=1).score == -46


@pytest.mark.parametrize(
    ("facts", "applied", "other"),
    [
        (BEHIND | ONLINE | {"ending": "declarer_resigned"}, -66, None),
        (SPADES | ONLINE | standing((4, 0), (10, 1)) | {"ending": "declarer_left"}, -88, -44),
        (SECURED | {"ending": "declarer_resigned", "agreeing": 1}, 22, -44),
        (OPEN | {"ending": "defender_showed", "claim_holds": False}, 22, 33),
    ],
)
def test_the_other_reading_is_shown_and_can_be_chosen(facts, applied, other):
    assert (verdict(facts).score, verdict(facts).other_reading.score) == (applied, other)
    chosen = verdict(facts, other_reading=True)
    assert (chosen.score or chosen.status) == (other or CONTINUES)


def test_a_game_can_touch_two_open_points():
    facts = SECURED | ONLINE | {"ending": "declarer_resigned"}
    assert [(other.point, other.score) for other in verdict(facts).readings] == [
        ("secured_game", -44),
        ("consent_online", None),
    ]
    assert verdict(facts, other_reading="consent_online").status == CONTINUES


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        (standing((70, 4), (51, 4)), "defender_points"),
        (standing((50, 6), (50, 5)), "defender_tricks"),
        (standing((50, 5), (50, 5)), "ending"),
        ({"declarer_points": 23, "declarer_tricks": 0}, "declarer_points"),
        ({"defender_points": 34, "defender_tricks": 1}, "defender_points"),
        (OPEN | {"cards_held": 7}, "cards_held"),
        (OPEN | {"cards_held": 4}, "cards_held"),
        (OPEN | {"won": False}, "won"),
        ({"ending": "declarer_resigned"}, "cards_held"),
        ({"ending": "defenders_resigned", "agreeing": 0}, "agreeing"),
        ({"ending": "defender_showed"}, "claim_holds"),
        ({"ending": "defender_showed", "game": "null", "matadors": None, "claim_holds": True}, "ending"),
        ({"ending": "defender_threw", "defender_points": 10}, "defender_tricks"),
    ],
)
def test_facts_that_cannot_be(facts, field):
    assert refused(verdict(SPADES, {"ending": "defender_fault"}, facts)) == field


@pytest.mark.parametrize(("book", "status", "score"), [("isko-2018", "scored", 72), ("osko-2005", "continues", 0)])
def test_giving_up_without_a_number_is_one_defender(book, status, score):
    verdict = judge(Facts(rules=book, ending="defenders_resigned", game="grand", matadors=2))
    assert (verdict.status, verdict.score) == (status, score)


SHOWS_ACE = SPADES | standing((50, 4), (49, 4)) | {"ending": "defender_showed", "secures_sixty": True}
NEEDS_SCHNEIDER = {"bid": 33}


@pytest.mark.parametrize(("book", "section"), [("isko-2018", "4.4"), ("isko-1999", "4.3")])
def test_a_defender_who_secures_sixty_beats_the_declarer_and_the_letter_is_the_other_reading(book, section):
    answer = verdict(SHOWS_ACE, rules=book)
    assert (answer.score, answer.reasons[0].book, answer.reasons[0].clause) == (-44, book, section)
    assert [(reading.point, reading.score) for reading in answer.readings] == [("secures_sixty", 22)]
    by_the_letter = verdict(SHOWS_ACE, rules=book, other_reading=True)
    assert (by_the_letter.score, clauses(by_the_letter)[0]) == (22, f"{section}.5")


@pytest.mark.parametrize(
    ("facts", "score", "other"),
    [
        ({"claim_holds": False}, -44, 22),
        (standing((40, 4), (60, 4)), -44, -44),
        (NEEDS_SCHNEIDER | standing((70, 5), (25, 2)), -66, 33),
        ({"hand": True, "schwarz_announced": True} | standing((95, 8), (0, 0)), -154, 77),
        ({"bid": 60} | standing((70, 5), (25, 2)), -132, -132),
    ],
)
def test_securing_sixty_against_what_the_declarer_needs(facts, score, other):
    answer = verdict(SHOWS_ACE | facts)
    assert (answer.score, answer.other_reading.score) == (score, other)


def test_a_defender_who_takes_all_the_rest_gets_it_although_he_also_secures_sixty():
    answer = verdict(SHOWS_ACE | standing((15, 1), (49, 4)), claim_holds=True)
    assert (answer.score, answer.other_reading) == (-66, None)


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        (standing((61, 4), (49, 4)), "secures_sixty"),
        (NEEDS_SCHNEIDER | standing((90, 6), (15, 2)), "secures_sixty"),
        ({"game": "null", "matadors": None}, "ending"),
        (ONLINE, "ending"),
        ({"secures_sixty": False}, "claim_holds"),
        (OLD | {"ending": "declarer_showed"}, "claim_holds"),
    ],
)
def test_where_nobody_can_secure_sixty(facts, field):
    assert [error.field for error in verdict(SHOWS_ACE | facts).errors] == [field]
