"""Games come in by phone, at the desk, in short codes and from a file."""

from uuid import UUID

from tests.machine.hall import Page, facts
from tests.machine.model.deal import REFEREE
from tests.machine.model.games import HEADINGS, as_code, as_row, some_game
from tests.machine.steps import step
from tournaments.lists.games import enter_game
from tournaments.lists.paper.typed_lists import enter_codes
from tournaments.lists.sheets.importing import import_games
from tournaments.lists.sheets.reading import read_game_list


def new_uid(hall, dice):
    hall.memory["ids"].append(None)  # Hypothesis gives many steps the same dice
    return UUID(int=len(hall.memory["ids"]) << 32 | dice.getrandbits(32))


def any_game(dice, table, deal):
    """Now and then by one who sat out or is barred."""
    seats = table.seats if deal.struck or dice.random() < 0.15 else table.with_cards(deal)
    return some_game(dice, deal.barred if deal.barred and dice.random() < 0.4 else seats, table.house)


def is_open_to_the_table(hall, table):
    return hall.model.states[table.series] == "running" and not Page(table).row.confirmed


def _enter(hall, dice, page, number, game, by, *, waited=False, must_work=False):
    table, deal = page.table, page.table.deal(number)
    sent = page.row, new_uid(hall, dice), number, *facts(game), by
    label = "enter, waited" if waited else "enter"
    if not (done := hall.send(label, page, enter_game, *sent, waited=waited, must_work=must_work)):
        return False
    hall.memory["sent"].append((page, sent))
    assert number <= table.next_number or not deal.blank or table.on_paper(deal), "a game was skipped"
    if by is None:
        assert is_open_to_the_table(hall, table) or (waited and table.on_paper(deal)), "the list was locked"
        table.limit = table.limit and "known"  # it may have been the last game in time
    if waited:
        deal.waited = True
        table.arrive(deal, game, counted=bool(done.result.standing.outcome))
    else:
        table.enter(deal, game)
    return True


@step(often=4)
def play_on(hall, dice):
    """An ordinary game on an ordinary list is never refused."""
    table = hall.table(dice, lambda table: table.next_number <= table.games)
    page, is_open = Page(table), is_open_to_the_table(hall, table)
    for _ in range(dice.randint(1, 3)):
        number = table.next_number
        deal = table.deal(number)
        ordinary = is_open and number <= table.games and not table.limit and deal.blank
        _enter(
            hall, dice, page, number, some_game(dice, table.may_declare(deal), table.house), None, must_work=ordinary
        )


@step(often=2)
def enter(hall, dice):
    page = hall.page(dice)
    open_lines = [page.number(deal) for deal in page.words if deal.outcome is None and not deal.struck]
    number = dice.choice([page.next_number, dice.randint(1, page.next_number + 1), *open_lines * 3])
    _enter(hall, dice, page, number, any_game(dice, page.table, page.deals[number - 1]), hall.anyone(dice))


@step(often=2)
def reconnect(hall, dice):
    """A phone goes on from its own last game, and knows of no paper sums."""
    page = hall.page(dice)
    first = next(n for n, deal in enumerate(page.deals, 1) if deal not in page.words)
    for number in range(first, first + dice.randint(1, 4)):
        game = any_game(dice, page.table, page.deals[number - 1])
        if not _enter(hall, dice, page, number, game, None, waited=True):
            break


@step()
def resend(hall, dice):
    """Whatever has become of the game since."""
    if hall.memory["sent"]:
        page, sent = dice.choice(hall.memory["sent"][-12:])
        assert not hall.send("resend", page, enter_game, *sent, waited=dice.random() < 0.5), "stored twice"


def paper_list(dice, page):
    """By number. It agrees with the phone, and may know nothing of a ruling."""
    table, games = page.table, {}
    for number, deal in enumerate(page.deals[: min(page.next_number + dice.randint(0, 4), page.games)], 1):
        agrees = deal.outcome and dice.random() < (0.5 if deal.rank >= REFEREE else 0.98)
        seats = () if deal.struck else table.with_cards(deal)
        games[number] = deal.outcome if agrees else some_game(dice, seats, table.house)
    return games


@step(often=2)
def type_codes(hall, dice):
    page = hall.page(dice)
    table = page.table
    games = {n: game for n, game in paper_list(dice, page).items() if not table.on_paper(page.deals[n - 1])}
    codes = {number: as_code(game) for number, game in games.items()}
    options = {"plays_on": dice.random() < 0.8, "seen": page.seen}
    if hall.send("type codes", page, enter_codes, page.row, codes, hall.at_the_desk(dice), **options):
        if new := [number for number, game in games.items() if game != table.deal(number).outcome]:
            page.check_still_shows(*new)
        for number, game in games.items():
            table.enter(table.deal(number), game)


def _import(row, text, by):
    import_games(row, read_game_list(text.encode(), row.rota, house=row.series.event.house)[0], by)


@step()
def import_a_file(hall, dice):
    page = hall.page(dice, lambda table: not table.sheets)
    games = paper_list(dice, page)
    text = "\n".join([HEADINGS, *(as_row(*each) for each in games.items())])
    if hall.send("import", page, _import, page.row, text, hall.at_the_desk(dice)):
        for number, game in games.items():
            deal = page.table.deal(number)
            if game not in deal.objections + deal.dismissed:
                page.table.enter(deal, game)
