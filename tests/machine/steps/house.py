"""The director changes the scoring. What the preview announces is what then happens."""

from skat.rules.house import House
from tests.machine.model.games import HOUSE_RULES
from tests.machine.steps import step
from tournaments.events.house import change_house, effect_of
from tournaments.models import Event, Result

KEYS_ON_THE_PAD = ("kontra", "bock", "ramsch")  # the model has no word for a game that has lost one


def choose_house(hall, dice):
    _change(hall, {name: value for name, value in HOUSE_RULES.items() if dice.random() < 0.5})


@step(often=2)
def change_the_house(hall, dice):
    house, name = dict(hall.model.house), dice.choice(list(HOUSE_RULES))
    if name in KEYS_ON_THE_PAD or house.pop(name, None) is None:
        house[name] = HOUSE_RULES[name]
    _change(hall, house)


def _scores():
    return {
        (entry, series): score
        for entry, series, score in Result.objects.values_list("entry", "series__number", "score")
    }


def _change(hall, house):
    before, shown = _scores(), effect_of(Event.objects.get(), House(**house))
    hall.send("house", None, change_house, hall.event, House(**house), hall.director, seen=shown.seen, must_work=True)
    assert _scores() == before | {(each.entry_id, each.series): each.after.score for each in shown.totals}
    hall.model.house.clear()
    hall.model.house.update(house)
