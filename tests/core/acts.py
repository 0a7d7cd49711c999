"""Short ways to say what people do. Hearts with 1 is worth 20: 70 with the bonus if won, and −90 if lost."""

from uuid import uuid4

from rulings.cases import open_case
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.panel import appeal
from rulings.proposals import Order
from skat.rules.facts import Facts
from skat.rules.paper import SeatSums, Sums
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.refusals import Doubtful
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.questions import answer_question

WON = {"game": "hearts", "matadors": 1, "won": True}
LOST = WON | {"won": False}
PASSED = {"ending": "passed"}
GRAND_LOST = {"game": "grand", "matadors": 2, "won": False}  # −144


def guest(by, name="Gast"):
    return by.club.players.create(last_name=name)


def play(game_list, *games):
    """Each is a declarer's seat and facts."""
    return [build.play(game_list, declarer, **facts) for declarer, facts in games]


def call(game_list, number, by=None):
    return open_case(game_list, uuid4(), number, by)[0]


def rule(case, by, action=Action.SCORE, declarer=None, facts=None, level=Level.REFEREE, **order):
    order = Order(action, of_1999("4.1.4"), "So war es.", declarer=declarer, facts=facts and Facts(**facts), **order)
    return decide(case, level, order, by)


def reverse(case, director, action=Action.STANDS, **order):
    appeal(case, 1, "Einspruch", director)
    return rule(case, director, action, level=Level.PANEL, **order)


def despite_warnings(verb, *arguments, **options):
    try:
        return verb(*arguments, **options)
    except Doubtful as doubt:
        return verb(*arguments, accepted=doubt.warnings, **options)


def type_sums(game_list, by, first, last, passed, *seats, **options):
    sums = Sums(first, last, passed, tuple(SeatSums(*each) for each in seats))
    return despite_warnings(enter_sums, game_list, sums, by, **options)


def kinds(game_list):
    return [question.kind for question in build.questions(game_list)]


def answer(game_list, choice, by):
    (question,) = build.questions(game_list)
    answer_question(game_list, question.key, choice, by)
