"""Random legal deals, stopped anywhere with any ending."""

from random import Random

import pytest

from skat.rules.clauses import CLAUSES
from skat.rules.facts import Book, Ending
from tests.rules.deals import BASES, random_deal
from tests.rules.judging import verdict

IN_PLAY = [ending for ending in Ending if ending.startswith(("declarer", "defender"))]
ANNOUNCEMENTS = [None, None, None, "schneider_announced", "schwarz_announced", "ouvert"]


@pytest.fixture(scope="module")
def stopped():
    """The announced game, and the facts at the moment when it stops."""
    random, games = Random(1813), []
    for _ in range(600):
        deal = random_deal(random)
        game = {"game": deal.game, "matadors": deal.matadors, "hand": deal.hand}
        game["bid"] = random.choice([18, 18, 18, 23, 24, 30, 36, 48, 60])
        if deal.game == "null":
            game["charged_as"] = {"game": "clubs", "matadors": 1}
        elif deal.hand and (announcement := random.choice(ANNOUNCEMENTS)):
            game[announcement] = True
        for cards in random.sample(range(30), 3):
            games.append((game, deal.counts(cards) | {"cards_held": deal.cards_held(cards)}))
    return games


@pytest.fixture(scope="module")
def scored(stopped):
    random, answers = Random(1886), []
    for game, moment in stopped * 3:
        circumstances = {
            "rules": random.choice(list(Book)),
            "ending": random.choice(IN_PLAY),
            "agreeing": random.choice([1, 2]),
            "claim_holds": random.random() < 0.5,
            "claimed": None if game["game"] == "null" else random.choice([None, "schneider", "schwarz"]),
        }
        answer = verdict(game, moment, circumstances)
        # A real position is never refused for its counts, only for an ending that the book does not know.
        assert {error.field for error in answer.errors} <= {"ending"}
        if answer.status == "scored":
            answers.append((game | moment | circumstances, answer))
    assert len(answers) > 3000
    return answers


def test_a_hand_over_equals_playing_the_rest_out_that_way(stopped):
    for game, moment in stopped:
        if game["game"] == "null":
            continue
        to_declarer = (120 - moment["defender_points"], 10 - moment["defender_tricks"])
        to_defenders = (moment["declarer_points"], moment["declarer_tricks"])
        for ending, (points, tricks) in (("defender_left", to_declarer), ("declarer_left", to_defenders)):
            played = verdict(game, declarer_points=points, declarer_tricks=tricks, schwarz_possible=True)
            assert verdict(game, moment, rules="osko-2005", ending=ending).score == played.score != 0


def test_a_score_is_a_possible_game_value(scored):
    for facts, answer in scored:
        value = answer.score if answer.won else -answer.score / 2
        if facts["game"] == "null" and not answer.overbid:
            assert value == (35 if facts["hand"] else 23)
            continue
        multiplier, rest = divmod(value, BASES.get(facts["game"], 12))
        matadors = abs(facts["matadors"] or 1)
        assert rest == 0
        assert multiplier > matadors
        assert answer.overbid or multiplier <= matadors + 7


def test_every_game_covers_the_bid(scored):
    for facts, answer in scored:
        assert answer.score >= facts["bid"] if answer.won else answer.score <= -2 * facts["bid"]


def test_a_decided_game_never_changes_hands(scored):
    decided = 0
    for facts, answer in scored:
        plain = facts["bid"] == 18 and not any(facts.get(name) for name in ANNOUNCEMENTS)
        if facts["declarer_tricks"] if facts["game"] == "null" else facts["defender_points"] >= 60:
            assert not answer.won
        elif plain and facts["game"] != "null" and facts["declarer_points"] >= 61:
            assert answer.won
            decided += 1
    assert decided > 20


def test_every_cited_clause_is_explained(scored):
    for _, answer in scored:
        assert answer.reasons
        assert all((reason.book, reason.clause) in CLAUSES for reason in answer.reasons)
