"""A short run with fixed seeds. A long one counts its seeds up from SEED, and prints what it did:

VORHAND_MACHINE=SEED:EVENTS pytest tests/machine/test_machine.py -s
"""

import os
from itertools import groupby

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.machine.hall import counts
from tests.machine.machine import Tournament

SEED, EVENTS = map(int, os.environ.get("VORHAND_MACHINE", "2:2").split(":"))
STEPS = 100


def test_every_total_is_right_or_provisional(transactional_db):
    # Shrinking replays an event hundreds of times. The notes of a failure name each call instead.
    run = settings(
        max_examples=1,
        stateful_step_count=STEPS,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    counts.clear()
    # A seed for each event, as Hypothesis would make the later ones from pieces of the first.
    for number in range(SEED, SEED + EVENTS):
        print(f"VORHAND_MACHINE={number}:1")
        run_state_machine_as_test(seed(number)(Tournament), settings=run)
    for subject, found in groupby(sorted(counts), key=lambda key: key[0]):
        print(f"{subject}:", ", ".join(f"{counts[key]} {key[1]}" for key in found))
    assert counts["totals", "final, equal"] > 3 * counts["totals", "not compared"]
