"""Seeger-Fabian: game points, 50 for a game won or lost, and 40, 30 or 24 for another's lost game; or the house's."""

from collections import Counter

from tests.machine.model.deal import ENTRY
from tests.machine.model.games import counted

OTHERS_LOSS = {"3": 40, "4": 30, "5": 24}


def recount(table):
    """Each seat's total, won and lost."""
    figures = {seat: Counter(total=0, won=0, lost=0) for seat in table.seats}
    for deal in table.held:
        _count(figures, table, deal, deal, deal.outcome, +1)
        if sheet := table.sheet_with(deal):
            company = deal if deal in sheet.own else sheet.own[0]
            _count(figures, table, deal, company, sheet.lines[deal], +1, sheet.roles[deal])
            _count(figures, table, deal, company, _taken_off(sheet, deal), -1)
    return figures


def _taken_off(sheet, deal):
    """The paper counts instead of the entries before it. Anything later or higher counts instead of its paper line."""
    if deal.outcome is None:
        return None
    if deal in sheet.read:
        return sheet.read[deal]
    overrules = deal.rank > ENTRY or deal.word.time > sheet.time
    return sheet.lines[deal] if overrules and deal.word.time not in sheet.waived else deal.outcome


def _count(figures, table, deal, company, game, times, roles=None):
    house, (dealer, with_cards) = table.house, roles or table.roles(deal)
    game, bonus = counted(game, house), house.get("game_bonus", 50)
    for seat in table.credited(company) if game else ():
        if not game.declarer:
            credit = house.get("dealer_credit", 0) * (seat == dealer)
            figures[seat]["total"] += times * (credit + game.score * (seat in game.ramsch))
        elif seat == game.declarer:
            figures[seat]["total"] += times * (game.score + (bonus if game.score > 0 else -bonus))
            figures[seat]["won" if game.score > 0 else "lost"] += times
        elif game.score < 0 and (house.get("dealer_shares", True) or seat in with_cards):
            figures[seat]["total"] += times * house.get("loss_bonus", OTHERS_LOSS)[str(table.size(company))]
