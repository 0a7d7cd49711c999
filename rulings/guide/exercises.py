"""Cases to practise on. Each is a way through the guide, so its solution is the guide's own."""

import json
from enum import StrEnum

from rulings.guide.scene import Answers
from rulings.guide.screens import Ruling
from rulings.models import Action
from skat.rules.phrases import Phrase, phrase


class Solution(StrEnum):
    PLAY_ON = "play_on"
    WINS = "wins"
    LOSES = "loses"
    REDEAL = "redeal"
    PASS = "pass"


SOLUTIONS = {
    Solution.PLAY_ON: phrase("Es wird weitergespielt"),
    Solution.WINS: phrase("Der Alleinspieler gewinnt"),
    Solution.LOSES: phrase("Der Alleinspieler verliert"),
    Solution.REDEAL: phrase("Es wird neu gegeben"),
    Solution.PASS: phrase("Das Spiel ist eingepasst"),
}


def solution_of(ruling: Ruling) -> Solution:
    if ruling.action is Action.SCORE and ruling.verdict:
        return Solution.WINS if ruling.verdict.won else Solution.LOSES
    return Solution(str(ruling.action))


def _forehand_plays(game: str, matadors: int, **facts: object) -> Answers:
    return {"plays": "1", "play_on": "no", "facts": json.dumps({"game": game, "matadors": matadors, **facts})}


# Seats 1, 2 and 3 are forehand, middlehand and rearhand, and 4 deals. None rests on an unchecked rule.
EXERCISES: list[tuple[Phrase, Answers]] = [
    (
        phrase("Vorhand spielt Herz mit 1. Im dritten Stich wirft Mittelhand ab, obwohl sie noch Trumpf hat."),
        {"what": "revoke", "who": "2", "could_follow": "yes", **_forehand_plays("hearts", 1)},
    ),
    (
        phrase("Vorhand spielt Kreuz mit 2 und hat 64 Augen liegen. Dann bedient sie nicht, obwohl sie könnte."),
        {"what": "revoke", "who": "1", "could_follow": "yes", **_forehand_plays("clubs", 2, declarer_points=64)},
    ),
    (
        phrase(
            "Mittelhand reizt 18, Vorhand passt. Mittelhand steckt den Skat ein, ehe Hinterhand etwas gesagt hat. "
            "Der Geber zieht einen neuen, und den steckt Hinterhand wortlos ein."
        ),
        {"what": "auction", "steps": "2b 1p 2x 3x", "told": "1", "did3": "mixes", "did4": "mixes"},
    ),
    (
        phrase("Vorhand spielt Pik ohne 2. Die Gegenpartei hat 60 Augen, als Hinterhand ausspielt, ohne dran zu sein."),
        {"what": "lead_out_of_turn", "who": "3", "trick_complete": "no"}
        | _forehand_plays("spades", -2, defender_points=60),
    ),
    (
        phrase("Noch beim Reizen zählt Mittelhand nach: Sie hat elf Karten, Hinterhand neun."),
        {"what": "misdeal", "noticed": "during_auction", "held": "10 11 9"},
    ),
    (
        phrase(
            "Vorhand spielt Grand mit 1. Nach acht Stichen hat sie zwei Karten, Mittelhand drei und Hinterhand eine. "
            "Entschieden ist noch nichts."
        ),
        {"what": "misdeal", "noticed": "after_auction", "tricks": "8", "held": "2 3 1", "score": "yes"}
        | _forehand_plays("grand", 1),
    ),
    (
        phrase("Vorhand hat Karo angesagt. Nach dem ersten Stich sieht sie nach, was sie gedrückt hat."),
        {"what": "discard_changed", "announced": "yes", "true_claim": "no", **_forehand_plays("diamonds", 1)},
    ),
    (
        phrase("Vorhand nimmt den Skat auf, drückt und sagt „Kreuz Hand“ an."),
        {"what": "bad_announcement", "plays": "1", "impossible": "yes"},
    ),
    (
        phrase("Der Geber teilt aus, ohne abheben zu lassen. Alle nehmen auf, erst dann beschwert sich Mittelhand."),
        {"what": "bad_cut", "before_pickup": "no"},
    ),
    (
        phrase("Vorhand und Mittelhand passen, bevor jemand gereizt hat. Hinterhand nimmt wortlos den Skat auf."),
        {"what": "auction", "steps": "1p 2p 3x", "told": "1", "did3": "takes"},
    ),
    (
        phrase("Vorhand spielt Herz mit 2 und will nach drei Stichen aufgeben. Beide Gegenspieler lehnen ab."),
        {"what": "resigned", "who": "1", **_forehand_plays("hearts", 2, cards_held=7, defender_tricks=3, agreeing=0)},
    ),
    (
        phrase("Dem Geber rutscht beim Austeilen ein Ass aus der Hand und bleibt offen liegen."),
        {"what": "card_turned_up", "dealer_to_blame": "yes"},
    ),
]
