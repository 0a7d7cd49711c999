"""Penalties, money, the bin and the archive."""

from copy import deepcopy
from io import BytesIO

from tests.machine.steps import step
from tournaments.events.bin import bring_back, empty_bin, put_in_bin
from tournaments.events.penalties import penalise, revoke_penalty
from tournaments.hosting.archive.export import export_club
from tournaments.hosting.archive.restore import restore_club
from tournaments.models import Penalty
from tournaments.money.cash import pay


def _entry(hall, dice):
    name = dice.choice(sorted(hall.event.entries.values_list("player__last_name", flat=True)))
    return name, hall.entry(name)


@step(often=2)
def punish(hall, dice):
    penalties = hall.model.penalties
    name, entry, seen = hall.recall(dice, "penalties", lambda: (*_entry(hall, dice), len(penalties)))
    kind, points = dice.choice([("points", 30), ("points", 100), ("points", 7), ("warning", 0), ("exclusion", 0)])
    reason = f"Strafe {len(penalties) + 1}"
    if hall.send("penalty", None, penalise, entry, kind, points, reason, hall.director, seen=seen):
        assert seen == len(penalties), "a penalty has been given twice"
        hall.model.penalise(name, points, reason, excludes=kind == "exclusion")


@step(when=lambda model: model.penalties)
def revoke(hall, dice):
    reason = dice.choice(list(hall.model.penalties))
    row = hall.recall(dice, reason, lambda: Penalty.objects.get(reason=reason))
    if hall.send("revoke", None, revoke_penalty, row, hall.director):
        hall.model.penalties[reason].revoked = True


@step()
def take_money(hall, dice):
    paid = hall.model.paid

    def look():
        name, entry = _entry(hall, dice)
        return name, entry, paid[name]

    (name, entry, seen), cents = hall.recall(dice, "cash", look), dice.choice([50, 700, 7000, -50])
    if hall.send("pay", None, pay, entry, cents, seen, hall.at_the_desk(dice)):
        assert seen == paid[name], "booked twice"
        paid[name] += cents


@step(when=lambda model: not model.binned)
def throw_away(hall, dice):
    if hall.send("bin", None, put_in_bin, hall.event, hall.director, with_results=dice.random() < 0.7):
        hall.model.binned = True
        if any(hall.model.paid.values()):  # so the event has to stay
            hall.send("empty the bin", None, empty_bin, hall.club, hall.director)


@step(often=20, when=lambda model: model.binned)
def fetch_from_the_bin(hall, dice):
    hall.send("bring back", None, bring_back, hall.event, hall.director, must_work=True)
    hall.model.binned = False


@step()
def archive_and_restore(hall, dice):
    """The archive just made, or an earlier one. Every page that is open then shows rows that have gone."""

    def archive():
        export_club(hall.club, file := BytesIO())
        return file.getvalue(), deepcopy(hall.model), hall.on_record

    file, model, on_record = hall.recall(dice, "archives", archive)
    if dice.random() < 0.6:
        hall.send("restore", None, restore_club, BytesIO(file), hall.director, must_work=True)
        hall.model, hall.on_record = deepcopy(model), on_record
        vars(hall).pop("event", None)
