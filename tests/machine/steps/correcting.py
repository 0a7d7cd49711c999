"""Changing a list after the fact."""

from tests.machine.hall import facts
from tests.machine.model.deal import CORRECTION, ENTRY
from tests.machine.steps import somewhere, step
from tests.machine.steps.entering import any_game, is_open_to_the_table, new_uid
from tournaments.lists.corrections import correct_game, insert_game, object_to_game, strike_game


def has_games(table):
    return any(deal.words for deal in table.deals)


def some_deal(dice, page):
    """One with a history is likelier, and so is one that is on paper too."""
    weights = [min(words, 3) ** 2 + 6 * bool(page.table.sheet_with(deal)) for deal, words in page.words.items()]
    return dice.choices(list(page.words), weights)[0]


def rank_of(hall, table, by):
    assert by or is_open_to_the_table(hall, table), "the list was locked"
    return CORRECTION if by else ENTRY


def _change(hall, label, verb, page, deal, by, game=None):
    number = page.number(deal)
    said = (page.game_rows[number], *(facts(game) if game else ()), by, f"game {number}")
    if done := hall.send(label, page, verb, *said, seen=page.ledger.line(number).corrections):
        assert len(deal.words) == page.words[deal], "the game had changed since he saw it"
    return done


@step(often=4, when=somewhere(has_games))
def correct(hall, dice):
    page, by = hall.page(dice, has_games), hall.anyone(dice)
    if page.words:
        deal = some_deal(dice, page)
        game = any_game(dice, page.table, deal)
        if _change(hall, "correct", correct_game, page, deal, by, game):
            page.table.check_declarer(deal, game)
            deal.say(game, rank_of(hall, page.table, by))


@step(often=2, when=somewhere(has_games))
def object_to(hall, dice):
    page = hall.page(dice, has_games)
    if page.words:
        deal = some_deal(dice, page)
        game = any_game(dice, page.table, deal)
        if _change(hall, "object", object_to_game, page, deal, hall.anyone(dice), game):
            deal.contest(game)


def _strike(hall, label, page, deal, by):
    if _change(hall, label, strike_game, page, deal, by):
        rank = rank_of(hall, page.table, by)
        if deal.was_ruled:  # and handed back: only the entry goes
            deal.say(None, rank)
        else:
            page.table.strike(deal, rank)


@step(often=3, when=somewhere(has_games))
def strike(hall, dice):
    page = hall.page(dice, has_games)
    if page.words:
        _strike(hall, "strike", page, some_deal(dice, page), hall.anyone(dice))


@step(when=somewhere(has_games))
def undo(hall, dice):
    page = hall.page(dice, has_games)
    if page.words:
        _strike(hall, "undo", page, list(page.words)[-1], None)


@step(often=3)
def insert(hall, dice):
    page, by = hall.page(dice), hall.anyone(dice)
    table, number = page.table, dice.randint(1, page.next_number)
    displaced = page.deals[number - 1]
    game = any_game(dice, table, displaced)
    said = page.row, new_uid(hall, dice), number, *facts(game), by, "forgotten"
    if hall.send("insert", page, insert_game, *said, seen=page.seen):
        page.check_still_shows(number)
        assert game.declarer not in displaced.barred, "slipped in before his bar"
        deal = table.insert(number)
        table.check_declarer(deal, game)
        deal.say(game, rank_of(hall, table, by))
