"""What the rules say about one game, and why."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel

from skat.rules.facts import Book
from skat.rules.phrases import Phrase, Translate


class Status(StrEnum):
    SCORED = "scored"
    PASSED = "passed"
    CONTINUES = "continues"
    INVALID = "invalid"


class Reason(BaseModel, frozen=True):
    book: Book
    clause: str
    text: Phrase

    def public(self, translate: Translate) -> dict[str, str]:
        return {"book": self.book, "clause": self.clause, "text": self.text.render(translate)}


class Problem(BaseModel, frozen=True):
    field: str
    text: Phrase

    def public(self, translate: Translate) -> dict[str, str]:
        return {"field": self.field, "text": self.text.render(translate)}


class Reading(BaseModel, frozen=True):
    """The other way to read the book. Without a score, the game would go on."""

    text: Phrase
    score: int | None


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

    def public(self, translate: Translate) -> dict[str, Any]:
        """The shape that commands and the API print."""
        if self.status is Status.INVALID:
            return {"status": self.status, "errors": [error.public(translate) for error in self.errors]}
        answer: dict[str, Any] = {"status": self.status}
        if self.status is not Status.CONTINUES:
            answer |= self.model_dump(include={"won", "score", "schneider", "schwarz", "overbid"})
        if self.calculation:
            answer["calculation"] = self.calculation.render(translate)
        answer["reasons"] = [reason.public(translate) for reason in self.reasons]
        if other := self.other_reading:
            answer["other_reading"] = {"text": other.text.render(translate), "score": other.score}
        return answer
