"""Facts and verdicts get a version, facts name their rule book, and phrases get keys."""

import json
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from skat.rules.phrases import with_phrase_keys
from tournaments.hosting.first_release.rows import Row


def facts_of(row: Row) -> Row | None:
    """A line that nobody has filled has neither facts nor a verdict."""
    return _facts(to_json(row["stored_facts"])) if row["stored_verdict"] else None


def verdict_of(row: Row) -> Row | None:
    return _verdict(to_json(row["stored_verdict"])) if row["stored_verdict"] else None


# A few hundred games make up nearly all that are played, so each is converted once and then shared.
@lru_cache(maxsize=16_384)
def _facts(text: bytes) -> Any:
    return {"v": 1, "rules": "isko-2018"} | json.loads(text)


@lru_cache(maxsize=16_384)
def _verdict(text: bytes) -> Any:
    return {"v": 1} | with_phrase_keys(json.loads(text))
