"""A short run seldom gets as far as the prizes, so these steps also start from a closed series."""

from random import Random

from tests.machine.hall import Hall
from tests.machine.invariants import check_all
from tests.machine.scripted import close_fully, played_once
from tests.machine.steps.entering import play_on
from tests.machine.steps.event import archive_and_restore, punish, take_money
from tests.machine.steps.prizes import all_have_paid, count_the_box, prize_money, prize_table
from tests.machine.steps.series import next_series, start

STEPS = [*[prize_table] * 3, *[prize_money] * 2, count_the_box, all_have_paid, punish, take_money, archive_and_restore]


@played_once
def play_the_end(seed):
    hall, dice = Hall(9), Random(seed)
    for step in (next_series, start, play_on):
        step(hall, dice)
    close_fully(hall, dice, 1)
    for step in dice.sample(STEPS * 3, len(STEPS) * 3):
        step(hall, dice)
        check_all(hall)
    assert hall.model.calls and hall.model.count


def test_money_and_calls_hold_whatever_comes_between(transactional_db):
    play_the_end()
