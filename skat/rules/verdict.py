"""What the rules say about one game, and why."""

from enum import StrEnum
from typing import Any, Final, Literal, NamedTuple

from pydantic import BaseModel

from skat.rules.facts import Book, OpenPoint
from skat.rules.names import BOOK_ABBREVIATIONS
from skat.rules.phrases import Phrase, Translate, phrase

HOUSE: Final = "house"
HOUSE_RULE = phrase("Hausregel")


class Status(StrEnum):
    SCORED = "scored"
    PASSED = "passed"
    CONTINUES = "continues"
    INVALID = "invalid"


class Cited(NamedTuple):
    """Which clause. The number alone does not say, since the editions give some numbers to different rules."""

    book: Book
    number: str

    @property
    def citation(self) -> str:
        return self.number if self.number.startswith("SkWO") else f"{BOOK_ABBREVIATIONS[self.book]}, {self.number}"

    def is_within(self, section: str) -> bool:
        return f"{self.number}.".casefold().startswith(f"{section}.".casefold())

    def because(self, text: Phrase) -> "Reason":
        return Reason(book=self.book, clause=self.number, text=text)


class Reason(BaseModel, frozen=True):
    book: Book | Literal["house"]
    clause: str  # none for the house's
    text: Phrase

    @property
    def cited(self) -> Cited | None:
        return None if self.book == HOUSE else Cited(self.book, self.clause)

    def source(self, translate: Translate) -> str:
        return self.cited.citation if self.cited else HOUSE_RULE.render(translate)

    def public(self, translate: Translate) -> dict[str, str]:
        return {
            "book": self.book,
            "clause": self.clause,
            "citation": self.source(translate),
            "text": self.text.render(translate),
        }


def house_rule(text: Phrase) -> Reason:
    return Reason(book=HOUSE, clause="", text=text)


class Problem(BaseModel, frozen=True):
    field: str
    text: Phrase

    def public(self, translate: Translate) -> dict[str, str]:
        return {"field": self.field, "text": self.text.render(translate)}


class Reading(BaseModel, frozen=True):
    """The other way to read the book. Without a score, the game would go on."""

    text: Phrase
    score: int | None
    point: OpenPoint | None = None

    def public(self, translate: Translate) -> dict[str, Any]:
        return {"text": self.text.render(translate), "score": self.score, "point": self.point}


class Verdict(BaseModel, frozen=True):
    status: Status
    won: bool | None = None
    score: int = 0
    schneider: bool = False
    schwarz: bool = False
    overbid: bool = False
    calculation: Phrase | None = None
    reasons: tuple[Reason, ...] = ()
    errors: tuple[Problem, ...] = ()
    other_reading: Reading | None = None
    further_readings: tuple[Reading, ...] = ()  # for the rare game that touches several open points

    @property
    def readings(self) -> tuple[Reading, ...]:
        return (self.other_reading, *self.further_readings) if self.other_reading else ()

    def public(self, translate: Translate) -> dict[str, Any]:
        """The shape that commands and the API print."""
        answer: dict[str, Any] = {"status": self.status}
        if self.status is Status.INVALID:
            answer["errors"] = [error.public(translate) for error in self.errors]
        elif self.status is not Status.CONTINUES:
            answer |= self.model_dump(include={"won", "score", "schneider", "schwarz", "overbid"})
        if self.calculation:
            answer["calculation"] = self.calculation.render(translate)
        answer["reasons"] = [reason.public(translate) for reason in self.reasons]
        if self.other_reading:
            answer["other_reading"] = self.other_reading.public(translate)
        if self.further_readings:
            answer["further_readings"] = [reading.public(translate) for reading in self.further_readings]
        return answer


class Impossible(Exception):
    """Facts that cannot be. `judge` turns this into an invalid verdict."""

    def __init__(self, field: str, text: Phrase, *reasons: Reason) -> None:
        self.verdict = Verdict(status=Status.INVALID, errors=(Problem(field=field, text=text),), reasons=reasons)
