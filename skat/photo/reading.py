"""What was read from a photo. It can be stored as JSON."""

from enum import StrEnum

from pydantic import BaseModel

from skat.rules.facts import Facts
from skat.rules.phrases import Phrase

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


class Doubt(BaseModel, frozen=True):
    number: int | None  # none is the footer
    cause: Cause
    text: Phrase
    band: Band


class Reading(BaseModel, frozen=True):
    games: tuple[ReadGame, ...]  # without struck lines, and numbered as they were dealt
    doubts: tuple[Doubt, ...]
    written_totals: dict[int, int]  # by seat, where the footer's can be read
    head: Band  # the headings of the columns
    footer: Band
