"""A short run seldom gets to a series without tables, so these steps also start from one."""

from random import Random

from tests.machine.hall import Hall
from tests.machine.invariants import check_all
from tests.machine.scripted import close_fully, played_once
from tests.machine.steps.door import let_in
from tests.machine.steps.event import archive_and_restore, punish
from tests.machine.steps.field import come_or_go
from tests.machine.steps.house import change_the_house
from tests.machine.steps.series import next_series, start
from tests.machine.steps.totals import (
    answer_about_a_total,
    name_a_table_by_mistake,
    sit_as_they_like,
    totals_without_tables,
    type_totals,
    withdraw_totals,
)

STEPS = [
    *[totals_without_tables] * 5,
    *[name_a_table_by_mistake] * 2,
    withdraw_totals,
    let_in,
    come_or_go,
    punish,
    change_the_house,
    archive_and_restore,
]


@played_once
def play_by_totals(seed):
    hall, dice = Hall(7), Random(seed)
    for step in (next_series, start, type_totals):
        step(hall, dice)
    for number, begin in (1, sit_as_they_like), (2, answer_about_a_total):
        close_fully(hall, dice, number)
        for step in [begin, *dice.sample(STEPS, len(STEPS)), answer_about_a_total]:
            step(hall, dice)
            check_all(hall)
    assert hall.model.free and hall.model.written


def test_totals_hold_whatever_comes_between(transactional_db):
    play_by_totals()
