"""A short run seldom gets as far as the prizes, so these steps also start from a closed series."""

from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.machine.hall import Hall
from tests.machine.invariants import check_all
from tests.machine.steps.entering import play_on
from tests.machine.steps.event import archive_and_restore, punish, take_money
from tests.machine.steps.prizes import all_have_paid, count_the_box, prize_money, prize_table
from tests.machine.steps.series import close, next_series, start

STEPS = [*[prize_table] * 3, *[prize_money] * 2, count_the_box, all_have_paid, punish, take_money, archive_and_restore]


@settings(max_examples=1, phases=[Phase.generate])
@given(st.just(1))  # the steps leave notes, which only a Hypothesis test takes
def play_the_end(seed):
    hall, dice = Hall(9), Random(seed)
    for step in (next_series, start, play_on):
        step(hall, dice)
    while hall.model.states[1] != "closed":
        close(hall, dice)
    for step in dice.sample(STEPS * 3, len(STEPS) * 3):
        step(hall, dice)
        check_all(hall)
    assert hall.model.calls and hall.model.count


def test_money_and_calls_hold_whatever_comes_between(transactional_db):
    play_the_end()
