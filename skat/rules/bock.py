"""Which deals lie in a Bock round, or in the round of Ramsch that some houses play instead.

This only proposes. A game counts as its own `bock` says, so correcting one game never rescores another.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from skat.rules.house import House, Trigger
from skat.rules.statements import Line, State, Statement

OF_THE_ROUND = ("bock", "rounds_called")
# As data, so that a phone can match them offline. `won` is the verdict's, since a bid can overturn the table's word.
PATTERNS: dict[Trigger, dict[str, Any]] = {
    Trigger.GRAND_HAND: {"game": "grand", "hand": True},
    Trigger.LOST_ON_SIXTY: {"declarer_points": 60, "won": False},
    Trigger.LOST_KONTRA: {"kontra": True, "won": False},
    Trigger.FAILED_KONTRA: {"kontra": True, "won": True},
    Trigger.RE: {"re": True},
}


def triggers_of(house: House) -> list[dict[str, Any]]:
    return [PATTERNS[each] for each in house.bock_after] if house.has_rounds else []


def starts_round(house: House, said: Statement) -> bool:
    """A game starts one round, however many triggers it meets."""
    if said.state != State.SCORED or not (triggers := triggers_of(house)):
        return False
    game = vars(said.facts) | {"won": said.score > 0}
    return any(all(game[name] == value for name, value in pattern.items()) for pattern in triggers)


def round_facts(line: Line) -> dict[str, Any]:
    """The latest word on its round, which outlasts a ruling or an undo that opens the line. Empty if there is none."""
    said = [each for each in line.statements if each.facts_json]
    taken = [each for each in said if not each.objects] or said
    return {name: getattr(taken[-1].facts, name) for name in OF_THE_ROUND} if taken else {}


def deals_due(house: House, lines: Iterable[Line], number: int | None = None) -> int:
    """How many of the deals after these lines, or from that number on, lie in a round.

    One lasts until each has dealt, and rounds queue. Deals that have no line, as under paper sums, use them up too.
    """
    due = reached = 0
    for line in lines if house.has_rounds else ():
        due, reached = _left_at(line.number, due, reached), line.number or 0
        due = max(due + round_facts(line).get("rounds_called", 0) * line.deal.size - 1, 0)
        due += starts_round(house, line.standing) * line.deal.size
    return _left_at(number, due, reached)


def _left_at(number: int | None, due: int, reached: int) -> int:
    return max(due - max((number or 0) - reached - 1, 0), 0)


def is_bock_due(house: House, lines: Iterable[Line], number: int) -> bool:
    """As the games before that number have it."""
    before = (line for line in lines if line.number and line.number < number)
    return house.bock and not house.plays_ramsch_rounds and deals_due(house, before, number) > 0


def round_at(house: House, lines: Iterable[Line], number: int, line: Line | None) -> dict[str, Any]:
    """The facts that place a deal in its round: as they were entered, or else as the games before it have it."""
    return (round_facts(line) if line else {}) or {"bock": is_bock_due(house, lines, number)}


def lies_in_bock(house: House, lines: Sequence[Line], number: int) -> bool:
    line = next((each for each in lines if each.number == number), None)
    return bool(round_at(house, lines, number, line)["bock"])
