"""Totals from the desk, on lists and in a series without tables."""

from tests.machine.model.recount import recount
from tests.machine.steps import step
from tournaments.lists.totals.entering import enter_total, leave_out, withdraw_total
from tournaments.lists.totals.tables import name_table, unname_table
from tournaments.lists.unseated_questions import answer_unseated, asked_about, seats_in_question
from tournaments.models import WrittenTotal
from tournaments.seating.starting import start_without_tables


def _write(hall, dice, name, number, total):
    model, lost = hall.model, dice.choice([None, None, 0, 5])
    said = hall.event.series.get(number=number), hall.entry(name), total, hall.at_the_desk(dice)
    if hall.send("total", None, enter_total, *said, lost=lost):
        assert model.states[number] != "seated"
        before = model.written.get((name, number))
        if not (before and before[0] == total and lost is None):
            model.written[name, number] = total, lost
        model.free.get(number, set()).add(name)


@step(often=2)
def type_totals(hall, dice):
    """Often the very ones that the list has."""
    table = hall.table(dice)
    for seat, figures in list(recount(table).items())[: dice.choice([1, 5])]:
        _write(hall, dice, table.players[seat - 1], table.series, figures["total"] + dice.choice([0, 0, -40, 9000]))


@step(often=4, when=lambda model: model.written)
def withdraw_totals(hall, dice):
    for name, number in dice.sample(sorted(hall.model.written), min(len(hall.model.written), 4)):
        rows = WrittenTotal.objects.filter(entry__player__last_name=name, series__number=number, withdrawn=False)
        row = hall.recall(dice, ("total", name, number), rows.get)
        if hall.send("total, withdrawn", None, withdraw_total, row, hall.at_the_desk(dice)):
            del hall.model.written[name, number]


@step(often=2, when=lambda model: model.states == {1: "closed"})
def sit_as_they_like(hall, dice):
    if hall.send("free seating", None, start_without_tables, hall.event, hall.director):
        hall.model.states[2], hall.model.free[2] = "running", set(hall.model.playing)


@step(often=6, when=lambda model: model.free)
def totals_without_tables(hall, dice):
    model, (number,) = hall.model, hall.model.free
    name = dice.choice(sorted(hall.event.entries.values_list("player__last_name", flat=True)))
    if dice.random() < 0.8:
        _write(hall, dice, name, number, dice.choice([0, 500, 500, -70]))
    elif hall.send("left out", None, leave_out, hall.event.series.get(number=number), hall.entry(name), hall.desk):
        assert (name, number) not in model.written
        model.free[number].remove(name)


@step(often=4, when=lambda model: model.free)
def answer_about_a_total(hall, dice):
    for asked in asked_about(list(seats_in_question(hall.event)[:2]), hall.director):
        series, name, choice = asked.seat.series, asked.seat.entry.player.last_name, dice.choice(asked.choices).name
        said = series, asked.question.key, choice, hall.director
        hall.send(f"answer {asked.question.kind}: {choice}", None, answer_unseated, *said, must_work=True)
        if choice == "absent":
            hall.model.free[series.number].remove(name)
        else:
            hall.model.written.setdefault((name, series.number), (0, None))


@step(often=2, when=lambda model: model.free)
def name_a_table_by_mistake(hall, dice):
    """The model knows no table that is named afterwards, so it is dissolved at once."""
    ((number, players),) = hall.model.free.items()
    names, series = (
        dice.sample(sorted(players), min(len(players), dice.choice([2, 3, 4]))),
        hall.event.series.get(number=number),
    )
    results = series.results.order_by("entry").values_list("entry", "total", "provisional")
    before = list(results)
    numbers = [hall.entry(name).start_number for name in names]
    if table := hall.send("table, named", None, name_table, series, numbers, hall.at_the_desk(dice)):
        assert len(names) > 2 and list(results.all()) == before
        hall.send("table, dissolved", None, unname_table, table.result, hall.director, must_work=True)
