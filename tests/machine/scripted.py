"""For runs that first walk to a state which a short random run seldom reaches."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.machine.steps.series import close


def played_once(play):
    """The steps leave notes, which only a Hypothesis test takes."""
    return settings(max_examples=1, phases=[Phase.generate])(given(st.just(1))(play))


def close_fully(hall, dice, number):
    while hall.model.states[number] != "closed":
        close(hall, dice)
