"""The steps and the invariants as a Hypothesis state machine."""

from importlib import import_module
from pkgutil import iter_modules
from random import Random

from django.core.management import call_command
from hypothesis import assume
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.machine import steps
from tests.machine.hall import Hall, counts
from tests.machine.invariants import check_all
from tests.machine.steps.entering import play_on
from tests.machine.steps.field import somebody_must_go
from tests.machine.steps.house import choose_house
from tests.machine.steps.series import next_series, start

SEEDS = st.integers(0, 2**32)


class Tournament(RuleBasedStateMachine):
    taken = 0

    def dice(self, seed):
        """Hypothesis likes to repeat small numbers, and the same seed is not to make the same game every time."""
        self.taken += 1
        return Random(f"{seed} {self.taken}")

    @initialize(players=st.integers(7, 11), seed=SEEDS)
    def open_the_hall(self, players, seed):
        assume(seed)  # Hypothesis begins with all zeros, which would be one step over and over
        # Nothing is rolled back: a ranking is only updated in place after a commit.
        call_command("flush", interactive=False, inhibit_post_migrate=True)
        self.hall, dice = Hall(players), self.dice(seed)
        if dice.random() < 0.6:
            choose_house(self.hall, dice)
        next_series(self.hall, dice)
        if dice.random() < 0.8:
            start(self.hall, dice)
            play_on(self.hall, dice)
            if dice.random() < 0.4:  # later on there is seldom a four that has not begun
                somebody_must_go(self.hall, dice)
        counts["run", "events"] += 1

    @invariant()
    def all_is_well(self):
        if not self.hall.is_checked:
            check_all(self.hall)
            self.hall.is_checked = True


def _as_rule(name, function, when):
    def take(self, seed):
        counts["run", "steps"] += 1
        function(self.hall, self.dice(seed))

    take.__name__ = name
    return precondition(lambda self: when(self.hall.model))(rule(seed=SEEDS)(take))


for module in iter_modules(steps.__path__):
    import_module(f"{steps.__name__}.{module.name}")
# Hypothesis has no weights, so a step that is to come often is a rule several times.
for place, (function, when) in enumerate(sorted(steps.STEPS, key=lambda each: each[0].__name__)):
    setattr(Tournament, name := f"{function.__name__}_{place}", _as_rule(name, function, when))
