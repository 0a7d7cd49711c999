"""House scoring of single games. Every score is worked out by hand."""

import pytest

from skat.rules.judge import read_facts
from tests.rules.judging import clauses, refused, verdict

PUB = {"kontra": True, "bock": True, "ramsch": True}
HEARTS = {"game": "hearts", "matadors": 1}
RAMSCH = {"ending": "ramsch", "house": PUB}
REWARD = {"ending": "ramsch", "house": PUB | {"ramsch_reward": 20}}
GRAND_OUVERT = {"game": "grand", "hand": True, "ouvert": True}
SINGLE = {"won": False, "hand": True, "house": {"lost_hand_single": True}}
LEFT = {"rules": "osko-2005", "ending": "left_before_bidding"}


@pytest.mark.parametrize(
    ("facts", "score"),
    [
        (HEARTS | {"won": True, "kontra": True, "house": PUB}, 40),
        (HEARTS | {"won": False, "kontra": True, "re": True, "bock": True, "house": PUB}, -320),
        # Kontra does not help to reach the bid: raised to 40, lost, and then doubled.
        (HEARTS | {"won": True, "bid": 33, "kontra": True, "house": PUB}, -160),
        (HEARTS | {"ending": "declarer_resigned", "cards_held": 10, "bock": True, "house": PUB}, -80),
        (LEFT | {"bock": True, "house": PUB | {"grand_base": 20}}, -160),
        (HEARTS | SINGLE, -30),
        (HEARTS | SINGLE | {"hand": False}, -40),
        (HEARTS | SINGLE | {"won": True, "bid": 36}, -40),
        (SINGLE | {"game": "null"}, -35),
        ({"game": "grand", "matadors": 2, "won": True, "house": {"grand_base": 20}}, 60),
        ({"game": "grand", "matadors": 1, "won": True, "bid": 48, "house": {"grand_base": 20}}, -120),
        (GRAND_OUVERT | {"matadors": 4, "won": True, "bid": 220, "house": {"grand_base": 20}}, 220),
        (GRAND_OUVERT | {"matadors": 1, "won": True, "house": {"grand_ouvert_36": True, "grand_base": 20}}, 252),
        (GRAND_OUVERT | {"matadors": 1, "won": True, "bid": 264, "house": {"grand_ouvert_36": True}}, -576),
        ({"game": "clubs", "matadors": -7, "won": True, "house": {"jacks_only": True}}, 60),
        ({"game": "clubs", "matadors": 5, "won": True, "bid": 72, "house": {"jacks_only": True}}, -144),
        (RAMSCH | {"loser_points": 41}, -41),
        (RAMSCH | {"loser_points": 50, "tied_with": [3]}, -50),
        (RAMSCH | {"loser_points": 70, "jungfrau": True, "pushes": 2, "bock": True}, -1120),
        (RAMSCH | {"loser_points": 70, "pushes": 1, "house": PUB | {"ramsch_floor": 100}}, -100),
        (RAMSCH | {"durchmarsch": True, "jungfrau": True, "bock": True, "house": PUB | {"ramsch_floor": 100}}, 240),
        (REWARD, 20),
        (REWARD | {"tied_with": [2, 3]}, 6),
        (REWARD | {"tied_with": [2], "bock": True}, 20),
    ],
)
def test_a_game_scores_as_the_house_has_it(facts, score):
    answer = verdict(facts)
    assert (answer.status, answer.score, answer.won) == ("scored", score, score > 0)
    assert answer.calculation.render().endswith(str(score).replace("-", "−"))


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        (HEARTS | {"won": True, "kontra": True}, "kontra"),
        (HEARTS | {"won": True, "re": True, "house": PUB}, "re"),
        (HEARTS | {"won": True, "bock": True, "house": {"kontra": True}}, "bock"),
        (HEARTS | {"won": True, "rounds_called": 1}, "rounds_called"),
        (HEARTS | {"won": True, "pushes": 1, "house": PUB}, "pushes"),
        (HEARTS | {"won": True, "bid": 220}, "bid"),
        ({"ending": "passed", "kontra": True, "house": PUB}, "kontra"),
        ({"ending": "ramsch", "loser_points": 60}, "ending"),
        (RAMSCH, "loser_points"),
        (RAMSCH | {"loser_points": 39}, "loser_points"),
        (RAMSCH | {"loser_points": 59, "jungfrau": True}, "loser_points"),
        (RAMSCH | {"loser_points": 80, "tied_with": [2]}, "loser_points"),
        (RAMSCH | {"loser_points": 40, "tied_with": [2, 2]}, "tied_with"),
        (RAMSCH | {"loser_points": 60, "kontra": True}, "kontra"),
        (RAMSCH | {"loser_points": 60, "won": True}, "won"),
        (RAMSCH | {"loser_points": 60, "game": "grand"}, "game"),
        (RAMSCH | {"durchmarsch": True, "tied_with": [2]}, "durchmarsch"),
        (REWARD | {"loser_points": 60}, "loser_points"),
    ],
)
def test_what_the_house_does_not_allow_is_refused(facts, field):
    assert refused(verdict(facts)) == field


@pytest.mark.parametrize("house", [{"kontar": True}, {"loss_bonus": {"6": 20}}, {"game_bonus": -1}, {"bock": 1}, []])
def test_a_house_of_the_wrong_shape_is_refused(house):
    assert refused(read_facts(HEARTS | {"won": True, "house": house})) == "house"


def test_a_verdict_says_which_part_is_the_houses_and_cites_nothing_for_it():
    answer = verdict(HEARTS, SINGLE, kontra=True, house={"lost_hand_single": True, "kontra": True})
    assert answer.calculation.render() == "Herz mit 1, Spiel 2, Hand 3 × 10 = 30, verloren −30, Kontra −60"
    assert clauses(answer) == ["5.2", "", ""]
    shown = answer.public(str)["reasons"]
    assert [reason["citation"] for reason in shown[1:]] == ["Hausregel"] * 2
    assert "doppelt" not in shown[0]["text"]


def test_the_other_reading_is_doubled_too():
    secured = {"ending": "declarer_resigned", "agreeing": 1, "cards_held": 4, "declarer_points": 70}
    answer = verdict(HEARTS, secured, declarer_tricks=5, defender_tricks=1, kontra=True, house=PUB)
    assert (answer.score, answer.other_reading.score) == (40, -80)


def test_a_nulls_calculation_names_each_doubling_once():
    answer = verdict(game="null", won=True, kontra=True, bock=True, house=PUB)
    assert answer.calculation.render() == "Null = 23, Kontra 46, Bock 92"
