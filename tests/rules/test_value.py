import pytest

from skat.rules.facts import Facts
from skat.rules.judge import read_facts
from skat.rules.names import FIELD_NAMES, describe
from skat.rules.value import BIDS
from tests.rules.judging import refused, verdict

HEARTS = {"game": "hearts", "matadors": 2}
ANNOUNCED = HEARTS | {"hand": True, "schneider_announced": True}


def test_the_bids_are_the_values_of_games():
    assert BIDS[:16] == (18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 44, 45, 46, 48, 50)
    assert BIDS[-5:] == (198, 204, 216, 240, 264)
    assert len(BIDS) == 63


@pytest.mark.parametrize(
    ("facts", "calculation"),
    [
        (HEARTS | {"hand": True, "won": True}, "Herz mit 2, Spiel 3, Hand 4 × 10 = 40"),
        ({"game": "spades", "matadors": -3, "won": False}, "Pik ohne 3, Spiel 4 × 11 = 44, verloren −88"),
        (
            {"game": "clubs", "matadors": 2, "hand": True, "ouvert": True, "won": True},
            "Kreuz mit 2, Spiel 3, Hand 4, Schneider 5, angesagt 6, Schwarz 7, angesagt 8, ouvert 9 × 12 = 108",
        ),
        (HEARTS | {"bid": 33, "won": True}, "Herz mit 2, Spiel 3 × 10 = 30, überreizt: 4 × 10 = 40, verloren −80"),
        ({"game": "null", "hand": True, "ouvert": True, "won": True}, "Null ouvert Hand = 59"),
    ],
)
def test_the_calculation_reads_as_it_is_spoken(facts, calculation):
    answer = verdict(facts)
    assert answer.calculation.render() == calculation
    assert answer.score == int(calculation.split()[-1].replace("−", "-"))


@pytest.mark.parametrize(
    ("points", "tricks", "score"),
    [(0, 0, -100), (0, 1, -80), (30, 2, -80), (31, 2, -60), (60, 5, -60), (61, 5, 30), (89, 7, 30), (90, 7, 40)],
)
def test_the_count_decides_at_30_60_and_90(points, tricks, score):
    assert verdict(HEARTS, declarer_points=points, declarer_tricks=tricks).score == score


def test_schwarz_goes_by_tricks_not_points():
    assert verdict(HEARTS, declarer_points=120, declarer_tricks=9).score == 40
    assert verdict(HEARTS, declarer_points=120, declarer_tricks=10).score == 50
    assert verdict(HEARTS, declarer_points=22, declarer_tricks=0).score == -100


def test_an_announced_level_counts_won_or_lost_but_never_twice():
    assert verdict(ANNOUNCED, won=True).score == 60
    assert verdict(ANNOUNCED, declarer_points=89, declarer_tricks=8).score == -120
    assert verdict(ANNOUNCED, declarer_points=20, declarer_tricks=1).score == -120


def test_schwarz_is_added_to_an_announced_schneider_and_not_by_the_other_reading():
    trickless = ANNOUNCED | {"declarer_points": 10, "declarer_tricks": 0}
    assert (verdict(trickless).score, verdict(trickless).other_reading.score) == (-140, -120)
    assert verdict(trickless, other_reading=True).score == -120


def test_a_level_that_is_reached_rescues_the_bid():
    assert verdict(HEARTS, bid=40, won=True, schneider=True).score == 40
    overbid = verdict(HEARTS, bid=44, won=True, schneider=True)
    assert (overbid.won, overbid.score, overbid.overbid) == (False, -100, True)


@pytest.mark.parametrize(("book", "cited"), [("isko-2018", ("isko-2018", "3.6")), ("osko-2005", ("isko-1999", "5.4"))])
def test_overbidding_is_cited_by_the_edition_that_numbers_it(book, cited):
    reason = verdict(HEARTS, rules=book, bid=33, won=True).reasons[-1]
    assert (reason.book, reason.clause) == cited


def test_an_overbid_null_is_lost_as_the_chosen_game_with_hand_carried_over():
    null = {"game": "null", "hand": True, "bid": 36, "won": True}
    assert verdict(null, charged_as={"game": "spades", "matadors": -2}).score == -88
    assert verdict(null, charged_as={"game": "diamonds", "matadors": 1}).score == -72
    assert refused(verdict(null)) == "charged_as"
    assert refused(verdict(null, charged_as={"game": "null", "matadors": 0})) == "charged_as"


def test_the_defenders_are_never_schwarz_with_the_club_jack():
    without = {"game": "hearts", "matadors": -1, "won": True, "schwarz": True}
    assert refused(verdict(without)) == "schwarz"
    assert verdict(without, schwarz_possible=True).score == 40
    assert verdict(HEARTS, won=False, schwarz=True).score == -100


def test_of_an_overbid_game_the_table_may_say_won_or_lost():
    for won in (True, False):
        assert verdict(HEARTS, bid=33, won=won, declarer_points=70, declarer_tricks=6).score == -80


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        ({"won": True}, "game"),
        (HEARTS, "won"),
        (HEARTS | {"matadors": 12, "won": True}, "matadors"),
        (HEARTS | {"matadors": 0, "won": True}, "matadors"),
        ({"game": "grand", "matadors": -5, "won": True}, "matadors"),
        ({"game": "null", "matadors": 1, "won": True}, "matadors"),
        ({"game": "null", "hand": True, "schwarz_announced": True, "won": True}, "schwarz_announced"),
        ({"game": "null", "won": True, "declarer_tricks": 1}, "won"),
        (HEARTS | {"ouvert": True, "won": True}, "ouvert"),
        (HEARTS | {"bid": 21, "won": True}, "bid"),
        (HEARTS | {"declarer_points": 70}, "declarer_tricks"),
        (HEARTS | {"declarer_points": 1, "declarer_tricks": 1}, "declarer_points"),
        (HEARTS | {"declarer_points": 110, "declarer_tricks": 10}, "declarer_points"),
        (HEARTS | {"declarer_points": 60, "declarer_tricks": 5, "won": True}, "won"),
        (HEARTS | {"declarer_points": 89, "declarer_tricks": 7, "schneider": True}, "schneider"),
        (HEARTS | {"declarer_points": 120, "declarer_tricks": 9, "schwarz": True}, "schwarz"),
        (HEARTS | {"declarer_points": 70, "declarer_tricks": 5, "defender_points": 40}, "defender_points"),
    ],
)
def test_what_cannot_be_is_refused_by_its_field(facts, field):
    assert refused(verdict(facts)) == field


def test_a_null_counts_as_left_out():
    assert read_facts({"game": "null", "bid": None, "hand": None}) == Facts(game="null")


@pytest.mark.parametrize(
    ("data", "field", "text"),
    [
        ({"matador": None}, "matador", "Das Feld „matador“ gibt es nicht."),
        ({"matadors": True}, "matadors", "Spitzen: Erwartet wird eine ganze Zahl."),
        ({"hand": "yes"}, "hand", "Hand: Erwartet wird true oder false."),
        ({"defender_tricks": 11}, "defender_tricks", "Stiche der Gegenpartei: Der größte mögliche Wert ist 10."),
        ([], "", "Erwartet wird ein JSON-Objekt mit benannten Feldern."),
    ],
)
def test_input_of_the_wrong_shape_is_named(data, field, text):
    assert read_facts(data).public(str)["errors"] == [{"field": field, "text": text}]


def test_every_fact_has_a_name():
    assert set(FIELD_NAMES) == set(Facts.model_fields)


def test_a_game_is_described_as_announced():
    assert describe(Facts(**HEARTS, hand=True)).render() == "Herz mit 2 Hand"
    assert describe(Facts(**ANNOUNCED)).render() == "Herz mit 2 Hand, Schneider angesagt"
    assert describe(Facts(ending="passed")).render() == "Eingepasst"
