"""The one way from the facts of a game to its verdict."""

from pydantic import ValidationError

from skat.rules.clauses import cite
from skat.rules.contracts import check_bid, contract_of
from skat.rules.doubling import check_doublings
from skat.rules.endings import apply, rule_for
from skat.rules.facts import Ending, Facts
from skat.rules.phrases import phrase
from skat.rules.played import check_tick, played
from skat.rules.problems import refusal
from skat.rules.ramsch import check_no_ramsch, ramsch
from skat.rules.readings import TEXTS, other_readings
from skat.rules.scoring import score
from skat.rules.verdict import Impossible, Reading, Status, Verdict


def read_facts(data: object) -> Facts | Verdict:
    """Facts from parsed JSON, or the invalid verdict that names each bad field. A null counts as left out."""
    if isinstance(data, dict):
        data = {name: value for name, value in data.items() if value is not None or name not in Facts.model_fields}
    try:
        return Facts.model_validate(data)
    except ValidationError as error:
        return refusal(error)


def judge(facts: Facts) -> Verdict:
    try:
        check_bid(facts)
        check_doublings(facts)
        if facts.ending is Ending.RAMSCH:
            return ramsch(facts)
        check_no_ramsch(facts)
        if facts.ending is Ending.PASSED:
            return _passed(facts)
        return _with_readings(facts, _played(facts) if facts.ending is Ending.PLAYED else _ended_early(facts))
    except Impossible as impossible:
        return impossible.verdict


def _passed(facts: Facts) -> Verdict:
    reason = cite(facts.rules, "3.2.16", phrase("Alle haben gepasst. Das Spiel zählt, bringt aber keine Punkte."))
    return Verdict(status=Status.PASSED, reasons=(reason,))


def _played(facts: Facts) -> Verdict:
    contract = contract_of(facts)
    return score(facts, contract, played(facts, contract))


def _ended_early(facts: Facts) -> Verdict:
    verdict = apply(facts, rule_for(facts))
    if verdict.status is Status.SCORED and not facts.other_reading:
        # Ticks decide nothing here, but one that says otherwise must not be dropped in silence.
        check_tick(facts, "won", bool(verdict.won), bool(verdict.won) or verdict.overbid)
        check_tick(facts, "schneider", False, verdict.schneider)
        check_tick(facts, "schwarz", False, verdict.schwarz)
    return verdict


def _with_readings(facts: Facts, applied: Verdict) -> Verdict:
    others = other_readings(facts, applied)
    if not others:
        return applied
    for point, other in others.items():
        if facts.other_reading in (True, point):
            return other
    first, *further = (
        Reading(text=TEXTS[point], score=other.score if other.status is Status.SCORED else None, point=point)
        for point, other in others.items()
    )
    return applied.model_copy(update={"other_reading": first, "further_readings": tuple(further)})
