"""The field changes: people are entered and go home, drafts come and go, and somebody has to leave a table."""

from tests.machine.model.table import ROUNDS, Stretch
from tests.machine.steps import somewhere, step
from tests.machine.steps.people import look_again
from tournaments.core.results import progress_seen
from tournaments.events.entries import enter_players, withdraw
from tournaments.events.length import set_length
from tournaments.lists.leaving import move_leave
from tournaments.seating.drawing import seat_series
from tournaments.seating.leavers import bring_over, end_without, go_on_without, take_back_leave
from tournaments.seating.starting import discard


def _has_a_series_ahead(model):
    return len(model.states) < 2 or "seated" in model.states.values()


@step(often=2, when=_has_a_series_ahead)
def come_or_go(hall, dice):
    """Visitors come and go by the door."""
    model = hall.model
    if dice.random() < 0.5 and (entered := sorted(model.entered.difference(hall.visitors))):
        name = dice.choice(entered)
        if hall.send("withdraw a player", None, withdraw, hall.entry(name), hall.director, must_work=True):
            model.entered.discard(name)
    else:
        name = dice.choice([name for name in (*hall.guests, *model.seated_in(1)) if name not in hall.visitors])
        if hall.send("enter a player", None, enter_players, hall.event, [hall.player(name)], hall.director):
            model.enter(name)


@step()
def draft_by_mistake(hall, dice):
    if drawn := hall.send("draft", None, seat_series, hall.event, hall.director, seed=dice.randint(1, 99)):
        hall.send("discard", None, discard, drawn.result, hall.director, must_work=True)


@step(when=lambda model: len(model.states) > 1)
def discard_published_tables(hall, dice):
    model, number = hall.model, max(hall.model.states)
    if hall.send("discard, published", None, discard, hall.event.series.get(number=number), hall.director):
        assert model.states.pop(number) == ("seated" if model.free.pop(number, None) is None else "running")
        assert not any(table.begun for table in model.tables_in(number))
        model.tables = [table for table in model.tables if table.series != number]


@step()
def change_the_rounds(hall, dice):
    number, rounds = hall.table(dice).series, dice.choice([ROUNDS - 1, ROUNDS, ROUNDS])
    series = hall.event.series.get(number=number)
    if hall.send("rounds", None, set_length, series, hall.director, rounds=rounds, minutes=series.minutes):
        hall.model.rounds[number] = rounds
        for table in hall.model.tables_in(number):
            games, table.rounds = table.games, rounds
            assert table.games >= games or all(table.number(deal) <= table.games for deal in table.held)


def _about_now(dice, page):
    return max(page.next_number + dice.choice([-2, -1, 0, 0, 0, 0, 1, 2]), 1)


def _can_spare_one(table):
    return len(table.players) > 3 and not table.leaver


@step(often=2, when=somewhere(_can_spare_one))
def leave(hall, dice):
    page = hall.page(dice, _can_spare_one)
    table, seat, first = page.table, dice.randint(1, len(page.players)), _about_now(dice, page)
    if hall.send("leave", page, go_on_without, page.row, seat, first, hall.director, seen=progress_seen(page.row)):
        page.check_still_shows(first)
        assert _can_spare_one(table)
        table.leaver = Stretch("leaver", seat, table.between(first))
        assert all(seat not in deal.outcome.seats for deal in table.leaver.deals if deal.outcome), "he had declared"
        look_again(table)


def leave_moved(table, first):
    if table.handed_over:
        table.fourth.deals = table.between(first)
    table.leaver.deals = table.between(first)
    look_again(table)


@step(when=somewhere(lambda table: table.leaver))
def move_the_leave(hall, dice):
    page = hall.page(dice, lambda table: table.leaver)
    first = _about_now(dice, page)
    if hall.send("move the leave", page, move_leave, page.row, first, hall.director, seen=progress_seen(page.row)):
        page.check_still_shows(first)
        leave_moved(page.table, first)


@step(when=somewhere(lambda table: table.leaver))
def stay_after_all(hall, dice):
    page = hall.page(dice, lambda table: table.leaver)
    if hall.send("take the leave back", page, take_back_leave, page.row, hall.director, seen=page.seen):
        assert not page.table.leaver.deals.intersection(page.table.held), "they had played without him"
        page.table.leaver = None
        look_again(page.table)


def _is_a_three_at_play(table):
    return len(table.players) == 3 and table.begun


@step(when=somewhere(_is_a_three_at_play))
def come_over(hall, dice):
    page = hall.page(dice, _is_a_three_at_play)
    table, seat, first = page.table, dice.randint(1, 3), _about_now(dice, page)
    if table not in hall.model.tables:
        return
    tables = hall.model.tables_in(table.series)
    other = dice.choice([each for each in tables if len(each.players) > 3 and not each.begun] or tables)
    name = dice.choice(other.players)
    if hall.send(
        "bring over", page, bring_over, page.row, seat, hall.entry(name), first, hall.director, seen=page.seen
    ):
        page.check_still_shows(first)
        assert not other.begun and len(other.players) > 3 and name in hall.model.playing
        other.players = [each for each in other.players if each != name]
        table.players = [*table.players, name]
        table.fourth = Stretch("fourth", 4, table.between(first))
        table.leaver = Stretch("leaver", seat, table.between(first))
        look_again(table)


def somebody_must_go(hall, dice):
    (come_over if somewhere(_is_a_three_at_play)(hall.model) else leave)(hall, dice)


@step()
def end_early(hall, dice):
    page = hall.page(dice)
    table, last = page.table, _about_now(dice, page)
    if hall.send("end early", page, end_without, page.row, 1, last, hall.director, seen=page.seen):
        page.check_still_shows(last)
        assert all(table.number(deal) <= last for deal in table.held), "a game has been cut off"
        table.limit = "known"
