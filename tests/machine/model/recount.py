"""Seeger-Fabian: game points, 50 for a game won or lost, and 40, 30 or 24 for another's lost game."""

from collections import Counter

from tests.machine.model.deal import ENTRY

OTHERS_LOSS = {3: 40, 4: 30, 5: 24}


def recount(table):
    """Each seat's total, won and lost."""
    figures = {seat: Counter(total=0, won=0, lost=0) for seat in table.seats}
    for deal in table.held:
        _count(figures, table, deal, deal.outcome, +1)
        if sheet := table.sheet_with(deal):
            company = deal if deal in sheet.own else sheet.own[0]
            _count(figures, table, company, sheet.lines[deal], +1)
            _count(figures, table, company, _taken_off(sheet, deal), -1)
    return figures


def _taken_off(sheet, deal):
    """The paper counts instead of the entries before it. Anything later or higher counts instead of its paper line."""
    if deal.outcome is None:
        return None
    if deal in sheet.read:
        return sheet.read[deal]
    overrules = deal.rank > ENTRY or deal.word.time > sheet.time
    return sheet.lines[deal] if overrules and deal.word.time not in sheet.waived else deal.outcome


def _count(figures, table, company, game, times):
    for seat in table.credited(company) if game and game.declarer else ():
        if seat == game.declarer:
            figures[seat]["total"] += times * (game.score + (50 if game.score > 0 else -50))
            figures[seat]["won" if game.score > 0 else "lost"] += times
        elif game.score < 0:
            figures[seat]["total"] += times * OTHERS_LOSS[table.size(company)]
