"""Games that were entered under another house than their event has now.

Their statements stay as they were made and are judged anew when read, so changing back restores every total.
"""

import json
from functools import lru_cache
from typing import Any

from skat.rules.facts import Ending, Facts
from skat.rules.house import House
from skat.rules.judge import judge
from skat.rules.names import describe
from skat.rules.phrases import phrase
from skat.rules.statements import COUNTED, State, Statement
from skat.rules.stored import facts_from, stored_facts, stored_verdict
from skat.rules.verdict import Problem, Status, Verdict


def under_house(said: Statement, house: House) -> Statement:
    if said.facts_json and said.state == State.OPEN:
        return _in_allowed_round(_with_present_cause(said, house), house)
    if not said.facts_json or not (changes := _changes(said.facts_json, house.of_a_game)):
        return said
    rescored = said._replace(**changes, before_rescoring=said.before_rescoring or said[:5])
    return rescored if said.state in COUNTED else rescored._replace(state=said.state)


def _with_present_cause(said: Statement, house: House) -> Statement:
    """A game that another house refused stays open, since its seats were never checked. But that cause may be gone."""
    refusal, facts = said.verdict, said.facts
    if not (refusal and refusal.errors) or facts.house == house.of_a_game:
        return said
    if judge(facts).errors == judge(facts.model_copy(update={"house": house.of_a_game})).errors:
        return said
    text = phrase("Als „%(game)s“ ankam, galten andere Hausregeln. Bitte noch einmal eintragen.", game=describe(facts))
    verdict = Verdict(status=Status.INVALID, errors=(Problem(field="house", text=text),))
    return said._replace(verdict_json=json.dumps(stored_verdict(verdict)))


def _in_allowed_round(said: Statement, house: House) -> Statement:
    """An open line is not judged anew. But the game that fills it takes over its round."""
    facts = said.facts.model_copy(update=_allowed_round(said.facts, house))
    return said if facts == said.facts else said._replace(facts_json=json.dumps(stored_facts(facts)))


def _allowed_round(facts: Facts, house: House) -> dict[str, Any]:
    return {"bock": facts.bock and house.bock, "rounds_called": facts.rounds_called * house.has_rounds}


@lru_cache(maxsize=4096)
def _changes(facts_json: str, house: House) -> dict[str, Any]:
    earlier = facts_from(facts_json)
    if earlier.house == house:
        return {}
    facts = as_far_as_allowed(earlier, house)
    changes: dict[str, Any] = {"facts_json": json.dumps(stored_facts(facts))}
    # A verdict that the house does not touch stays word for word, even if a later release would judge otherwise.
    if (verdict := judge(facts)) != judge(earlier):
        state = State(verdict.status.value) if verdict.status in (Status.SCORED, Status.PASSED) else State.OPEN
        changes |= {"state": state, "score": verdict.score, "verdict_json": json.dumps(stored_verdict(verdict))}
        changes |= {"declarer": None} if state is State.PASSED else {}
    return changes


def as_far_as_allowed(facts: Facts, house: House) -> Facts:
    """What the house no longer knows does not count. A Ramsch of the other form lacks a fact, and so opens its line."""
    rounds = _allowed_round(facts, house)
    if facts.ending is Ending.RAMSCH and not house.ramsch:
        facts = Facts(rules=facts.rules, ending=Ending.PASSED)
    doubling = {"kontra": facts.kontra and house.kontra, "re": facts.re and house.kontra}
    return facts.model_copy(update={"house": house, **rounds, **doubling})
