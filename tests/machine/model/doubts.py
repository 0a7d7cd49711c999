"""Which kinds of question a list must have, and which it may have. On an ordinary evening both sets are empty."""

from tests.machine.model.recount import recount

TOTALS = {"totals-differ", "no-total", "total-house", "total-wrong-seat"}


def about_totals(table, written):
    """What must be asked about the totals of these seats. The model cannot add up all sums as the product does."""
    differs = any(recount(table)[seat]["total"] != total for seat, (total, _lost) in written.items())
    has_games = any(deal.outcome for deal in table.held) and not table.sheets
    return {"totals-differ"} if differs and has_games and "totals-differ" not in table.checked else set()


def must_be_asked(table, seated, *, closed_unconfirmed, in_play):
    kinds = {kind for deal in table.deals for kind in _wrong_with(table, deal, in_play) if kind not in deal.checked}
    if any(case.unsettled for case in table.cases):
        kinds.add("case")
    if any(each.stand_in in seated and ("sitting-twice", each.seat) not in table.checked for each in table.stretches):
        kinds.add("sitting-twice")
    if table.waiting:
        kinds.add("second-list")
    if table.doubts:
        kinds.add("doubt")
    if (
        closed_unconfirmed
        and _is_short(table)
        and table.limit != "known"
        and ("short-list", len(table.held)) not in table.checked
    ):
        kinds.add("short-list")
    return kinds


def may_be_asked(table, seated, *, closed_unconfirmed, in_play):
    kinds = {kind for deal in table.all_deals for kind in _wrong_with(table, deal, in_play)}
    for sheet in table.sheets:
        if any(
            word.rank or word.time > sheet.time or deal.was_contested for deal in sheet.lines for word in deal.words
        ):
            kinds |= {"paper-line", "late-games", "open-line"}
    if any(sheet.house != table.house for sheet in table.sheets):
        kinds.add("other-house")
    if table.fourth and any(deal.waited for deal in table.deals):
        kinds.add("offline-join")
    if table.leaver and any(deal.waited for deal in table.deals):
        kinds.add("offline-leave")
    if table.had_replay:
        kinds.add("before-replay")
    if table.may_have_come_back:
        kinds.add("doubt")
    if any(deal.dismissed for deal in table.all_deals):
        kinds.add("objection")
    if closed_unconfirmed and _is_short(table):
        kinds.add("short-list")
    return kinds | must_be_asked(table, seated, closed_unconfirmed=closed_unconfirmed, in_play=in_play)


def _is_short(table):
    return len(table.held) < table.games


def _wrong_with(table, deal, in_play):
    if deal.objections:
        yield "objection"
    if deal.open_complaints:
        yield "complaint"
    if deal.struck or not deal.words:
        return
    if in_play and deal.held_in_vain and table.number(deal) == table.next_number - 1:
        return  # it is being played
    if deal.outcome is None and not table.sheet_with(deal) and not any(case.unsettled for case in deal.cases):
        yield "open-line"
    if deal.outcome and table.sat_out(deal, deal.outcome) and not table.on_paper(deal):
        yield "sat-out"
