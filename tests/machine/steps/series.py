"""Time limits, confirming lists, and the life of a series."""

from tests.machine.invariants import holds_exactly_those_who_play
from tests.machine.model.deal import CORRECTION
from tests.machine.steps import somewhere, step
from tournaments.events.series import close_series, reopen_series, start_series
from tournaments.lists.locks import confirm_list, reopen_list
from tournaments.lists.time_limit import end_all_lists, end_list, lift_limit
from tournaments.seating import starting
from tournaments.seating.drawing import seat_series

SERIES = 2


def _with_series(state):
    return lambda model: state in model.states.values()


def _series(hall, dice, state):
    """Mostly one in that state."""
    states = hall.model.states
    number = dice.choice([n for n in states if states[n] == state or dice.random() < 0.1])
    return hall.recall(dice, ("series", number), lambda: hall.event.series.get(number=number))


@step()
def time_is_up_at_one_table(hall, dice):
    page = hall.page(dice)
    table, last = page.table, max(page.next_number + dice.randint(-3, 2), 0)
    if hall.send("time limit", page, end_list, page.row, last, hall.director, seen=page.seen):
        page.check_still_shows(last)
        table.limit = "known"
        for deal in reversed(table.deals[last:]):
            if not deal.blank:
                assert not deal.was_ruled, "a ruling has been struck"
                table.strike(deal, CORRECTION)


@step(when=_with_series("running"))
def time_is_up(hall, dice):
    series, finish = _series(hall, dice, "running"), dice.random() < 0.5
    if hall.send("time limit for all", None, end_all_lists, series, hall.director, finish_current=finish):
        for table in hall.model.tables_in(series.number):
            table.limit = table.limit or ("guessed" if table.held else None)


@step(often=3, when=somewhere(lambda table: table.limit))
def lift_the_limit(hall, dice):
    page = hall.page(dice, lambda table: table.limit)
    if hall.send("lift the limit", page, lift_limit, page.row, hall.director):
        page.table.limit = None


@step()
def confirm(hall, dice):
    page = hall.page(dice)
    hall.send("confirm", page, confirm_list, page.row, hall.anyone(dice))


@step(often=2)
def reopen_a_list(hall, dice):
    confirmed = set(hall.event.series.filter(lists__confirmed=True).values_list("lists__code", flat=True))
    page = hall.page(dice, lambda table: table.code in confirmed)
    hall.send("reopen a list", page, reopen_list, page.row, hall.at_the_desk(dice))


def _move(hall, dice, label, verb, source, target, **options):
    series = _series(hall, dice, source)
    if hall.send(label, None, verb, series, hall.director, **options):
        assert hall.model.states[series.number] == source
        hall.model.states[series.number] = target
        return series.number
    return None


@step(often=2, when=_with_series("running"))
def close(hall, dice):
    _move(hall, dice, "close", close_series, "running", "closed", despite_unsettled=dice.random() < 0.7)


@step(often=3, when=lambda model: model.states[max(model.states)] == "closed")
def reopen(hall, dice):
    _move(hall, dice, "reopen", reopen_series, "closed", "running")


@step(often=6, when=lambda model: "seated" in model.states.values() and "running" not in model.states.values())
def start(hall, dice):
    label, verb = dice.choice([("start as it is", start_series), *[("start", starting.start)] * 3])
    if number := _move(hall, dice, label, verb, "seated", "running"):
        hall.follow_seating(number)
        holds_exactly_those_who_play(hall.model, number)


@step(often=3, when=lambda model: len(model.states) < SERIES and "closed" in model.states.values())
def next_series(hall, dice):
    if drawn := hall.send("seat", None, seat_series, hall.event, hall.director, seed=dice.randint(1, 99)):
        hall.send("publish", None, starting.publish, drawn.result, hall.director, must_work=True)
        hall.model.states[drawn.result.number] = "seated"
        hall.model.rounds.pop(drawn.result.number, None)
        hall.follow_seating(drawn.result.number)
        holds_exactly_those_who_play(hall.model, drawn.result.number)
