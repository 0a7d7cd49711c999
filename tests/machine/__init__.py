"""A state machine that plays events through the product's verbs, and holds every total against a recount.

`model/` is what the people at the tables meant. `steps/` has a function for each thing that they do, `hall` is their
way to the product, and `invariants` compares the two after every step.
"""

import pytest

pytest.register_assert_rewrite(*(f"{__name__}.{name}" for name in ("hall", "invariants", "model", "steps")))
