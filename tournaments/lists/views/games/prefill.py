"""Stored facts as the game form would have had them typed."""

from collections.abc import Mapping
from typing import Any

from skat.rules.cards import GameType
from skat.rules.choices import ANNOUNCEMENTS, LEVELS, NULL_ANNOUNCEMENTS, Ticks
from skat.rules.facts import Facts
from skat.rules.questions import questions
from tournaments.lists.views.games.fields import question_name


def as_typed(facts: Facts) -> dict[str, Any]:
    given = facts.model_dump(mode="json")
    null = facts.game is GameType.NULL
    charged = given["charged_as"] or {}
    asked = [node for node in questions(facts.rules)["nodes"].values() if "answers" in node]
    return {
        **given,
        **{question_name(node): _answer(node["answers"], given) for node in asked},
        "announcement": "none" if null else _highest(ANNOUNCEMENTS, given),
        "null_announcement": _null_announcement(facts) if null else "none",
        "level": _highest(LEVELS, given),
        "charged_game": charged.get("game"),
        "charged_matadors": charged.get("matadors"),
    }


def _highest(steps: Ticks, given: Mapping[str, Any]) -> str:
    """Each step includes those before it, so its last tick tells it."""
    return [name for name, ticks in steps.items() if not ticks or given[list(ticks)[-1]]][-1]


def _null_announcement(facts: Facts) -> str:
    return [name for name, ticks in NULL_ANNOUNCEMENTS.items() if all(getattr(facts, tick) for tick in ticks)][-1]


def _answer(answers: list[dict[str, Any]], given: Mapping[str, Any]) -> int | None:
    """The most exact answer that fits, or else the nearest: six cards are "eight or fewer"."""
    facts = [answer["facts"] for answer in answers]
    if fitting := [each for each in facts if each.items() <= given.items()]:
        return facts.index(max(fitting, key=len))
    field = next(iter(facts[0]))
    if given[field] is None:
        return None
    return facts.index(min(facts, key=lambda each: abs(each[field] - given[field])))
