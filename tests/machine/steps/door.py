"""Visitors are announced, let in and sent away again, at two desks."""

from tests.machine.steps import step
from tournaments.door.admission import admit, undo_admission
from tournaments.events.announcements import announce_players, cancel_announcement

FEE = 500


def _status(hall, name):
    return hall.event.entries.filter(player__last_name=name).values_list("status", flat=True).first()


@step(often=2)
def announce_or_cancel(hall, dice):
    name, model, by = dice.choice(hall.visitors), hall.model, hall.at_the_desk(dice)
    if dice.random() < 0.25:
        if hall.send("cancel", None, cancel_announcement, hall.event, hall.player(name), by):
            assert name not in model.arrived
            model.announced.remove(name)
    elif hall.send("announce", None, announce_players, hall.event, [hall.player(name)], by):
        has_a_turn = name in model.announced and name not in model.arrived
        if not has_a_turn and _status(hall, name) != "playing":
            model.announced = [*(each for each in model.announced if each != name), name]
            model.arrived.discard(name)


@step(often=4)
def let_in(hall, dice):
    name, model = dice.choice(hall.visitors), hall.model
    before, options = _status(hall, name), {"take_fee": dice.random() < 0.8, "beyond_limit": dice.random() < 0.7}
    if done := hall.send("admit", None, admit, hall.event, hall.player(name), hall.at_the_desk(dice), **options):
        assert before in (None, "withdrawn"), "he was in already, or is kept out"
        taken = max(FEE - model.paid[name], 0) if options["take_fee"] else 0
        model.paid[name] += taken
        model.arrived.add(name)
        model.enter(name)
        hall.memory["admissions"].append((name, done.result.entry, taken, model.paid[name]))
        if dice.random() < 0.4:
            send_away(hall, dice)


@step(when=lambda model: model.arrived)
def send_away(hall, dice):
    """From the last note, or from one that has been on the other desk's screen for a while."""
    name, entry, taken, seen = dice.choice(hall.memory["admissions"][-2:])
    before, model = _status(hall, name), hall.model
    if hall.send("undo an admission", None, undo_admission, entry, taken, seen, hall.at_the_desk(dice)):
        assert before == "playing" and (seen == model.paid[name] or not taken), "undone twice"
        model.paid[name] -= taken
        model.entered.discard(name)
        for number, players in model.free.items():
            players -= {name} if model.states[number] == "running" else set()
        model.arrived.discard(name)
