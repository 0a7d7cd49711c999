"""Which deals lie in a Bock round, or in the round of Ramsch that some houses play instead.

This only proposes. A game counts as its own `bock` says, so correcting one game never rescores another.
"""

from collections.abc import Iterable
from typing import Any

from skat.rules.house import House, Trigger
from skat.rules.statements import Line, State, Statement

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


def deals_due(house: House, lines: Iterable[Line]) -> int:
    """How many of the deals after these lines lie in a round. One lasts until each has dealt, and rounds queue."""
    due = 0
    for line in lines if house.has_rounds else ():
        due = max(due + line.facts.rounds_called * line.deal.size - 1, 0)
        due += starts_round(house, line.standing) * line.deal.size
    return due


def lies_in_bock(house: House, lines: Iterable[Line], number: int) -> bool:
    """As that game was entered, or else as the games before it have it."""
    games = [line for line in lines if line.number and line.number <= number]
    said = [each for line in games if line.number == number for each in line.statements if each.facts_json]
    if taken := [each for each in said if not each.objects] or said:
        return taken[-1].facts.bock
    before = [line for line in games if line.number != number]
    return house.bock and not house.plays_ramsch_rounds and deals_due(house, before) > 0
