"""Sums from a paper list: for all games or a stretch, carried over or not, replaced and withdrawn."""

from skat.rules.paper import SeatSums, Sums
from tests.machine.model.deal import ENTRY, clock
from tests.machine.model.games import counted, some_game
from tests.machine.model.table import Sheet
from tests.machine.steps import somewhere, step
from tournaments.lists.paper.sums import enter_sums, withdraw_sums


def _stretch(dice, page):
    """Mostly one that ends before the company changes."""
    table, deals = page.table, page.deals
    starts = [page.number(sheet.own[0]) for sheet in page.sheets]
    first = min(dice.choice([1, *[page.next_number] * 3, dice.randint(1, page.next_number), *starts]), page.games)
    last = page.games if dice.random() < 0.2 else first + dice.randint(0, 2)
    if dice.random() < 0.9:
        company = table.credited(deals[first - 1])
        last = next((n - 1 for n in range(first, last + 1) if table.credited(deals[n - 1]) != company), last)
    return first, min(last, page.games)


def _written(dice, table, deal, kept):
    """What the paper has. It may know nothing of a correction or a ruling, and the desk may have mistyped before."""
    if sheet := next((each for each in kept if deal in each.lines), None):
        return sheet.lines[deal]
    if deal.outcome and dice.random() < 0.6:
        return deal.outcome
    said = [word.outcome for word in deal.words if word.outcome]
    return dice.choice([*said, some_game(dice, table.with_cards(deal), table.house)])


def _column(table, seat, games):
    own = [game.score for game in games.values() if game.declarer == seat]
    there = {deal: game for deal, game in games.items() if seat in table.at_table(deal)}
    lost = [deal for deal, game in there.items() if game.declarer not in (None, seat) and game.score < 0]
    passed = [deal for deal, game in games.items() if not game.declarer]
    return SeatSums(
        sum(game.score for game in games.values() if seat in game.seats),
        sum(score > 0 for score in own),
        sum(score < 0 for score in own),
        others_lost=sum(table.shares(seat, deal) for deal in lost) if "dealer_shares" in table.house else None,
        passed_dealt=sum(table.dealer(deal) == seat for deal in passed) if "dealer_credit" in table.house else None,
    )


def _foot(table, first, last, lines):
    games = {deal: counted(game, table.house) for deal, game in lines.items()}
    seats = (_column(table, seat, games) for seat in range(1, table.columns(table.deal(first)) + 1))
    return Sums(first, last, sum(not game.declarer for game in games.values()), tuple(seats))


@step(often=4)
def type_sums(hall, dice):
    page = hall.page(dice)
    table, (first, last) = page.table, _stretch(dice, page)
    own, carried = page.deals[first - 1 : last], page.deals[: first - 1] if dice.random() < 0.6 else []
    if any(deal.struck for deal in carried + own):
        return
    kept = [sheet for sheet in table.sheets if not set(sheet.own) & set(own)]
    lines = {deal: _written(dice, table, deal, kept) for deal in carried + own}
    if any(not game.seats <= set(table.at_table(deal)) for deal, game in lines.items()):
        return
    kind = "replaced" if kept != table.sheets else "carried over" if carried else "stretch"
    label = f"sums, {'whole' if (first, last) == (1, page.games) else kind}"
    said = page.row, _foot(table, first, last, lines), hall.at_the_desk(dice)
    if hall.send(label, page, enter_sums, *said, plays_on=dice.random() < 0.8, seen=page.seen):
        page.check_still_shows(first, last)
        new = Sheet(lines, own, next(clock), dict(table.house), {deal: table.roles(deal) for deal in lines})
        table.sheets = sorted([*kept, new], key=lambda sheet: table.number(sheet.own[0]))


def sums_withdrawn(table, sheet):
    """Where no game lies under them and something follows, a line stays open."""
    table.sheets.remove(sheet)
    entered = [deal for deal in table.held if table.on_paper(deal) or not deal.has_only_rulings]
    for deal in table.deals[: table.number(entered[-1])] if entered else ():
        if not (deal.words or table.on_paper(deal)):
            deal.say(None, ENTRY)


@step(when=somewhere(lambda table: table.sheets))
def withdraw(hall, dice):
    page = hall.page(dice, lambda table: table.sheets)
    if page.sheets:
        row, sheet = dice.choice(list(zip(page.ledger.paper_sums, page.sheets, strict=True)))
        if hall.send("sums, withdrawn", page, withdraw_sums, row, hall.at_the_desk(dice)):
            sums_withdrawn(page.table, sheet)
