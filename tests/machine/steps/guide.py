"""Deciding by the guide. What its last screen announces changes nothing, and is what then happens."""

import json

from rulings import guided
from rulings.guide.screens import Ruling
from rulings.guide.walk import walk
from rulings.previews import tried
from tests.machine.hall import all_rows
from tests.machine.model import cases
from tests.machine.model.deal import PANEL, REFEREE
from tests.machine.model.games import as_facts, seat_of
from tests.machine.steps import somewhere, step
from tests.machine.steps.entering import any_game
from tournaments.core.refusals import Refused


def _has_case(table):
    return any(not case.deal.struck and (case.unsettled or case.ruling) for case in table.cases)


def _incident(dice, table, deal, players):
    """The answers, and what the rules make of them."""
    game, seat = any_game(dice, table, deal), dice.choice(players)
    harmless = {"what": "revoke", "who": str(seat), "could_follow": "no"}
    peek = {"what": "peek", "steps": f"{seat}x", "told": "1", "did1": "peeks"}
    value = {"what": "value", "declarer": str(seat_of(game)), "facts": json.dumps(as_facts(game))}
    return dice.choice(
        [
            (harmless, "stands" if deal.outcome else "play_on", {}),
            ({"what": "bad_cut", "before_pickup": "yes"}, "redeal", {}),
            (peek, "play_on", {"barred": [seat]}),
            (value, "score" if game.seats else "pass", {"game": game}),
        ]
    )


@step(often=3, when=somewhere(_has_case))
def rule_by_the_guide(hall, dice):
    page = hall.page(dice, _has_case)
    table = page.table
    found = [case for case in page.decisions if not case.deal.struck and (case.unsettled or case.ruling)]
    if table not in hall.model.tables or not found:
        return
    case = dice.choice(found)
    row = page.case_rows[case.uid]
    if not type(row).objects.filter(pk=row.pk).exists():
        return
    rank = PANEL if case.appealed else case.ruling.rank if case.ruling else REFEREE
    by = hall.panel if case.appealed else hall.director if case.ruling else hall.referee
    scene = tried(row, guided.scene_of)
    answers, action, details = _incident(dice, table, case.deal, scene.deal.players)
    ruling = walk(scene, answers).screen
    if not isinstance(ruling, Ruling) or ("barred" in details and scene.auction_so_far):
        return
    try:
        announced = tried(row, lambda copy: guided.rule(copy, ruling, answers, by))
    except Refused:
        announced = None
    assert all_rows() == hall.rows, "looking at the effect has changed something"
    done = hall.send(f"guide: {action}", page, guided.rule, row, ruling, answers, by, announced and announced.key)
    assert (done and done.result) == announced
    if done:
        cases.rule(table, case, rank, action, **details)
