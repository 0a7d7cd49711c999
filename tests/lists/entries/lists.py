"""Games and what they give with the 50 points, and short ways to read a list."""

from tests.core.acts import kinds
from tests.support import build
from tournaments.core.audit import audit
from tournaments.core.ledger import current, ledger_of
from tournaments.lists.questions import answer_question, choices_for

HEARTS = {"game": "hearts", "matadors": 1, "won": True}  # 20, so 70
NULL = {"game": "null", "won": True}  # 23, so 73
GRAND = {"game": "grand", "matadors": 2, "won": True}  # 72, so 122
LOST = HEARTS | {"won": False}  # −40, so −90, and 30 for each of the other three
PASSED = {"ending": "passed"}
NOTHING = (0, 0, 0)  # a seat's sums on paper


def scores(game_list):
    """None for an open line."""
    return [line.score if line.standing.outcome else None for line in build.lines(game_list)]


def standing(game_list):
    assert audit().differences == []
    return build.totals(game_list), kinds(game_list)


def history(game_list, number=None):
    """What each statement about that game says, who made it and why. Without a number: the struck one."""
    rows = game_list.games.get(number=number).statements.order_by("position")
    return [("objects: " * row.is_objection + row.state, row.by and row.by.name, row.reason) for row in rows]


def offered(game_list, by):
    """For the first question: what each answer announces, by its name."""
    ledger = ledger_of(current(game_list))
    return {each.name: each.changes for each in choices_for(ledger, ledger.tally.questions[0], by)}


def answer_first(game_list, choice, by):
    answer_question(game_list, build.questions(game_list)[0].key, choice, by)
