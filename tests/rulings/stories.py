"""Cases for tests. In game 1 at a table of four, seats 2, 3 and 4 are forehand, middlehand and rearhand."""

from uuid import uuid4

from rulings.cases import open_case
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.proposals import Order
from skat.rules.facts import Facts
from tests.support.clauses import of_1999

WANDERING_SKAT = {
    "kind": "auction",
    "events": [
        {"who": "middlehand", "does": "bid", "value": 18},
        {"who": "forehand", "does": "pass"},
        {"who": "middlehand", "does": "take_skat", "identifiable": False},
        {"who": "rearhand", "does": "take_skat"},
    ],
}
# No rule book that we have read says what follows from this.
UNCHECKED = {"kind": "fault", "what": "lead_out_of_turn", "by": "defender", "answers": {"trick_complete": True}}
# Seat 2 wins hearts with 1: 20 + 50. If he loses it: −40 − 50, and 30 for each of the others.
WON, LOST = [0, 70, 0, 0], [30, -90, 30, 30]
LOSES = Order(Action.SCORE, declarer=2, facts=Facts(game="hearts", matadors=1, ending="declarer_fault"))
PASSES = Order(Action.PASS, of_1999("3.2.16"))
UPHOLDS = Order(Action.UPHOLD)


def call(game_list, number=1, by=None):
    return open_case(game_list, uuid4(), number, by)[0]


def ruled(game_list, by, order=PASSES, number=1):
    case = call(game_list, number)
    decide(case, Level.REFEREE, order, by)
    return case
