"""What was read from a photo. It can be stored as JSON."""

from collections.abc import Mapping
from enum import StrEnum

from pydantic import BaseModel

from skat.rules.facts import Ending, Facts
from skat.rules.house import House
from skat.rules.lists import Rota
from skat.rules.phrases import Phrase
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Outcome

Band = tuple[int, int]  # from which row of pixels to which, on the straightened sheet


class Unreadable(Exception):
    """The cause says what to do."""

    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause)
        self.cause = cause


class Cause(StrEnum):
    UNCLEAR = "unclear"  # the line may say something else
    MISTAKE = "mistake"  # the writer's: the line contradicts the rules or the one before it


class ReadGame(BaseModel, frozen=True):
    """One that is not sure is the best guess. Its score is what the rules give for its facts, whatever was written."""

    number: int
    declarer: int | None
    facts: Facts
    score: int
    sure: bool
    band: Band

    @property
    def outcome(self) -> Outcome:
        if self.declarer and self.facts.ending is Ending.RAMSCH:
            return Outcome(None, self.score, (self.declarer,))
        return Outcome(self.declarer, self.score)


class Doubt(BaseModel, frozen=True):
    number: int | None  # none is the footer
    cause: Cause
    text: Phrase
    band: Band


class Reading(BaseModel, frozen=True):
    games: tuple[ReadGame, ...]  # without struck lines, and numbered as they were dealt
    doubts: tuple[Doubt, ...]
    written_totals: dict[int, int]  # by seat, where the footer's can be read
    head: Band  # the headings of the columns. The names stand above them
    footer: Band


def totals_after(outcomes: Mapping[int, Outcome], rota: Rota, house: House) -> dict[int, SeatTotal]:
    totals = {seat: SeatTotal(house=house) for seat in rota.seats}
    for number, outcome in outcomes.items():
        for seat in (deal := rota.deal(number)).seats:
            totals[seat].add_game(seat, outcome, deal)
    return totals
