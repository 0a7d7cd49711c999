"""The cash box, handing out prizes, and calling names to the prize table."""

from tests.machine.steps import step
from tournaments.events.setup import change_event
from tournaments.money.cash import book_item, cash_sheet, collect_all, count_seen
from tournaments.money.prize_plan import fit_prizes, propose_prizes
from tournaments.money.prize_table import call_back, call_next, calling, mark_returned, set_prize_table
from tournaments.money.prizes import awards, hand_over, take_back
from tournaments.results.ranking import ranking


def ranked(hall):
    names = dict(hall.event.entries.values_list("pk", "player__last_name"))
    return [names[row.entry_id] for row in ranking(hall.event).rows if row.rank]


@step()
def all_have_paid(hall, dice):
    shown = hall.recall(dice, "debts", lambda: cash_sheet(hall.event))
    if hall.send("collect all", None, collect_all, hall.event, shown.debts_seen, hall.at_the_desk(dice)):
        hall.model.paid.update({each.last_name: each.open for each in shown.accounts if each.open > 0})


@step()
def count_the_box(hall, dice):
    model = hall.model
    seen, then = hall.recall(dice, "box", lambda: (count_seen(hall.event, cash_sheet(hall.event)), model.in_box))
    cents = max(0, then + dice.choice([0, 0, -50]))
    if hall.send("count", None, book_item, hall.event, "counted", cents, "", hall.at_the_desk(dice), seen):
        assert then == model.in_box, "money was booked while he counted"
        model.count = cents, then


@step()
def prize_money(hall, dice):
    if not hall.event.prizes.exists():
        hall.send("propose prizes", None, propose_prizes, hall.event, 4, 0, ["Gans"], hall.director, must_work=True)
    award = hall.recall(dice, "prizes", lambda: dice.choice(awards(hall.event)))
    place, cents, seen, by = award.prize.place, award.prize.cents, award.seen, hall.at_the_desk(dice)
    if dice.random() < 0.3:  # while his page is open
        hall.send("donation", None, book_item, hall.event, "pot-added", 700, "", by, must_work=True)
        hall.model.items += 700
        hall.send("fit prizes", None, fit_prizes, hall.event, hall.director)
    if award.prize.paid_at:
        if hall.send("take a prize back", None, take_back, award.prize, by, seen):
            hall.model.prizes.pop(place, None)
    elif hall.send("hand over", None, hand_over, award.prize, seen, by, despite_provisional=True):
        assert place not in hall.model.prizes, "handed over twice"
        assert ranked(hall)[place - 1] == award.holder_name.split()[-1]
        hall.model.prizes[place] = ranked(hall)[place - 1], cents


@step(often=8, when=lambda model: set(model.states.values()) == {"closed"})
def prize_table(hall, dice):
    """The director calls it a day, and calls a few names."""
    model, event = hall.model, hall.event
    hall.send("finish", None, change_event, event, hall.director, planned_series=len(model.states), must_work=True)
    if not model.last_to_choose or dice.random() < 0.2:
        model.last_to_choose = dice.choice([3, 6, 20])
        hall.send("prize table", None, set_prize_table, event, 1, model.last_to_choose, hall.director, must_work=True)
    for _ in range(dice.randint(1, 5)):
        shown = hall.recall(dice, "calls", lambda: _look(hall))
        dice.choice([_next, _next, _next, _back, _returned])(hall, dice, *shown)


def _look(hall):
    now = calling(hall.event)
    return now, now.seen, now.calls_seen, [name for name, _state in hall.model.calls]


def next_to_choose(hall):
    """The best who has not had his turn, or else the best who has missed one call."""
    entitled, calls = ranked(hall)[: hall.model.last_to_choose], hall.model.calls
    states = {name: [state for called, state in calls if called == name] for name in entitled}
    due = [name for name in entitled if states[name][-1:] in ([], ["returned"])]
    return next(iter(due + [name for name in entitled if states[name] == ["absent"]]), None)


def _next(hall, dice, _now, seen, _calls_seen, names):
    calls, absent, following = hall.model.calls, dice.random() < 0.3, next_to_choose(hall)
    by = hall.at_the_desk(dice)
    if hall.send("call next", None, call_next, hall.event, seen, by, absent=absent, despite_provisional=True):
        assert names == [name for name, _state in calls], "a tap from an old page has counted"
        if calls and calls[-1][1] == "called":
            calls[-1][1] = "absent" if absent else "chosen"
        calls += [[following, "called"]] if following else []


def _back(hall, dice, _now, _seen, calls_seen, _names):
    calls = hall.model.calls
    if hall.send("call back", None, call_back, hall.event, calls_seen, hall.at_the_desk(dice)):
        if calls[-1][1] == "called":
            calls.pop()
        if calls:
            calls[-1][1] = "called"


def _returned(hall, dice, now, *_seen):
    if now.absent:
        call = dice.choice(now.absent)
        place = now.calls.index(call)
        if hall.send("is back", None, mark_returned, call, hall.at_the_desk(dice)):
            assert hall.model.calls[place][1] in ("absent", "returned")
            hall.model.calls[place][1] = "returned"
