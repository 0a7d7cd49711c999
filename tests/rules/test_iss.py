from random import Random

import pytest

from skat.rules.facts import Book
from skat.rules.iss.records import BadRecord, read_record
from skat.rules.iss.replay import replay
from skat.rules.judge import judge
from tests.rules.deals import random_deal, record

DEAL = (
    "w CJ.SJ.CA.CT.CK.SA.ST.HA.D7.D8"  # forehand
    ".HJ.CQ.C9.SK.SQ.HT.HK.DA.DT.DK"  # middlehand
    ".DJ.C8.C7.S9.S8.S7.HQ.H9.DQ.D9"  # rearhand
    ".H8.H7"
)
AUCTION = f"{DEAL} 1 18 0 y 1 20 0 y 1 p 2 p"
GRAND = f"{AUCTION} 0 s w H8.H7 0 G.D7.D8"
TWO_TRICKS = f"{GRAND} 0 CJ 1 HJ 2 DJ 0 H7 1 HT 2 H9"


def replayed(moves, book=Book.OSKO_2005):
    return replay(read_record(record(moves), 1), book)


def complaint(line):
    with pytest.raises(BadRecord) as bad:
        replay(read_record(line, 3), Book.OSKO_2005)
    return bad.value.text.render()


def test_random_games_replay_to_their_matadors_and_counts():
    random = Random(32)
    for _ in range(200):
        deal, cards = random_deal(random), random.randrange(31)
        game = replayed(deal.moves(cards) + (f" w LE.{deal.declarer}" if cards < 30 else ""))
        facts, counts = game.facts, deal.counts(cards)
        assert (game.declarer, facts.game, facts.matadors) == (deal.declarer, deal.game, deal.matadors)
        assert (facts.declarer_points, facts.declarer_tricks) == (counts["declarer_points"], counts["declarer_tricks"])
        assert facts.cards_held == (deal.cards_held(cards) if cards < 30 else None)


@pytest.mark.parametrize(
    ("moves", "declarer", "ending", "score"),
    [
        (f"{DEAL} 1 p 2 p 0 p", None, "passed", 0),
        (f"{DEAL} w LE.2", 2, "left_before_bidding", -96),
        (f"{DEAL} 1 p w TI.2", 2, "left_during_bidding", -36),
        (f"{AUCTION} 0 s w H8.H7 w LE.1", 1, "left_during_bidding", -40),
        (f"{AUCTION} 0 s w H8.H7 0 G 0 D7.D8 0 RE", 0, "declarer_resigned", -144),
        (f"{GRAND} 0 ?? w LE.1", 0, "defender_left", 120),
        (f"{TWO_TRICKS} 0 SC 1 RE 1 DA 2 RE", 0, "defenders_resigned", 96),
        (f"{TWO_TRICKS} 0 RE", 0, "declarer_resigned", -192),
        (f"{AUCTION} 0 GO 0 D7 1 DA 2 D9", 0, "played", -432),
        (f"{AUCTION} 0 NH 0 CA 1 C9 2 C7", 0, "played", -70),
        (f"{DEAL} 1 24 0 y 1 p 2 p 0 s w H8.H7 0 N.CA.SA 1 RE 2 RE", 0, "defenders_resigned", -54),
    ],
)
def test_the_ending_is_derived_from_the_moves(moves, declarer, ending, score):
    game = replayed(moves)
    assert (game.declarer, game.facts.ending, judge(game.facts).score) == (declarer, ending, score)


def test_a_record_is_scored_under_the_events_book():
    assert judge(replayed(f"{TWO_TRICKS} 1 RE 2 RE", Book.ISKO_2018).facts).score == 72
    assert judge(replayed(f"{TWO_TRICKS} 0 RE", Book.ISKO_2018).facts).score == -144
    assert judge(replayed(f"{TWO_TRICKS} 1 RE").facts).status == "continues"


@pytest.mark.parametrize(
    ("moves", "named"),
    [
        (DEAL.replace("H7", "H8"), "Zug 1 "),
        (f"{DEAL} 2 18", "Zug 2 („2 18“): Dieser Spieler ist nicht an der Reihe"),
        (f"{DEAL} 1 20 0 y 1 18", "Zug 4 („1 18“): Erwartet wird ein höherer Reizwert"),
        (f"{AUCTION} 0 s w H8.H7 0 GS.D7.D8", "Zug 10 („0 GS.D7.D8“): Diese Ansage ist nicht erlaubt"),
        (f"{AUCTION} 0 s w H8.H7 0 G.D7.DA", "zwei seiner zwölf Karten"),
        (f"{GRAND} 0 D7", "Zug 11 („0 D7“): Diese Karte hat der Spieler nicht"),
        (f"{GRAND} 0 CJ 1 CQ", "Zug 12 („1 CQ“): Der Spieler hätte bedienen müssen"),
        (f"{GRAND} 0 RE 0 CJ", "schon zu Ende"),
        (TWO_TRICKS, "bricht nach Zug 16 ab"),
    ],
)
def test_an_illegal_move_is_named_by_game_and_move(moves, named):
    assert complaint(record(moves)).startswith("Spiel 7")
    assert named in complaint(record(moves))


def test_a_line_that_is_cut_off_or_no_record_is_named():
    assert complaint(record(GRAND).partition(" ]")[0]) == "Spiel 7: Das Protokoll bricht nach Zug 10 ab."
    assert complaint("Name;Punkte") == "Zeile 3 ist kein Spielprotokoll des Skat-Servers."
