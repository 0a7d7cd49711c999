"""Facts and verdicts as they are stored: with a version, and with the rule book even where it is the default."""

import json
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel

from skat.rules.facts import Book, Facts
from skat.rules.verdict import Verdict

VERSION = 1


class StoredFacts(Facts, frozen=True):
    v: Literal[1]
    rules: Book


class StoredVerdict(Verdict, frozen=True):
    v: Literal[1]


def stored_facts(facts: Facts) -> dict[str, Any]:
    return _versioned(facts) | {"rules": facts.rules.value}


def stored_verdict(verdict: Verdict) -> dict[str, Any]:
    return _versioned(verdict)


def _versioned(value: BaseModel) -> dict[str, Any]:
    return {"v": VERSION} | value.model_dump(mode="json", exclude_defaults=True)


def _unversioned(text: str) -> dict[str, Any]:
    return {name: value for name, value in json.loads(text).items() if name != "v"}


# A few hundred games make up nearly all that are played, so each is parsed once.
@lru_cache(maxsize=4096)
def facts_from(text: str) -> Facts:
    return Facts.model_validate(_unversioned(text))


@lru_cache(maxsize=4096)
def verdict_from(text: str) -> Verdict:
    return Verdict.model_validate(_unversioned(text))
