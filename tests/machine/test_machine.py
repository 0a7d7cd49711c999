"""A short run with a fixed seed. For a long one, which prints what it did:

VORHAND_MACHINE=SEED:EVENTS pytest tests/machine/test_machine.py -s
"""

import os
from itertools import groupby

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.machine.hall import counts
from tests.machine.machine import Tournament

SEED, EVENTS = map(int, os.environ.get("VORHAND_MACHINE", "1:3").split(":"))
STEPS = 70


def test_every_total_is_right_or_provisional(transactional_db):
    # Shrinking replays an event hundreds of times. The notes of a failure name each call instead.
    run = settings(
        max_examples=EVENTS,
        stateful_step_count=STEPS,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    counts.clear()
    run_state_machine_as_test(seed(SEED)(Tournament), settings=run)
    for subject, found in groupby(sorted(counts), key=lambda key: key[0]):
        print(f"{subject}:", ", ".join(f"{counts[key]} {key[1]}" for key in found))
    assert counts["totals", "final, equal"] > 3 * counts["totals", "not compared"]
