"""What a walk can end on: the next question, or the ruling."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulings.guide.scene import Answers
from rulings.models import Action
from skat.rules.clauses import CLAUSES, cited_by
from skat.rules.disputes.claim import ClaimAdvice
from skat.rules.disputes.fault_steps import Source
from skat.rules.disputes.faults import in_a_row
from skat.rules.facts import Book, Ending, Facts
from skat.rules.phrases import Phrase
from skat.rules.verdict import Cited, Reason, Verdict

Words = Phrase | str


class Option(NamedTuple):
    value: str
    text: Words
    note: Words = ""


class OtherReading(NamedTuple):
    result: Words
    text: Phrase  # of the unusual one
    choice: str  # the answer to `reading` that applies it; empty for the usual one


@dataclass(frozen=True)
class Ruling:
    happened: Phrase
    follows: Phrase
    action: Action | None = None  # none if the guide cannot end the matter
    finding: Mapping[str, Any] = field(default_factory=dict)
    reasons: tuple[Reason, ...] = ()
    source: Source | None = None
    barred: tuple[int, ...] = ()
    declarer: int | None = None
    game: Facts | None = None
    verdict: Verdict | None = None
    readings: tuple[OtherReading, ...] = ()
    claim: ClaimAdvice | None = None  # to show how it fails
    other_bock: Mapping[str, str] = field(default_factory=dict)  # the answers that move it into Bock, or out of it

    @property
    def sentence(self) -> Phrase:
        return in_a_row(self.happened, self.follows)

    @property
    def explained(self) -> tuple[Reason, ...]:
        return self.reasons + (self.verdict.reasons if self.verdict else ())

    @property
    def rests_on_house(self) -> bool:
        return any(not reason.cited for reason in self.explained)

    def cited(self, book: Book) -> list[Cited]:
        return cited_by(book, self.explained)

    @property
    def entry(self) -> dict[str, Any]:
        """The game as a table would enter it."""
        return as_told(self.game or Facts(ending=Ending.PASSED))


def as_told(game: Facts) -> dict[str, Any]:
    """Without the event's book and house. "No Bock" is said too, or the deal's round would decide."""
    told = game.model_dump(mode="json", exclude={"rules", "house"}, exclude_defaults=True)
    return told | ({"bock": game.bock} if game.house.bock else {})


def source_of(reasons: Sequence[Reason]) -> Source | None:
    if reasons and not any(reason.cited for reason in reasons):
        return None  # they are all the house's
    reported = any(CLAUSES[reason.cited].second_hand for reason in reasons if reason.cited)
    return Source.SECOND_HAND if reported else Source.SEEN


@dataclass(frozen=True)
class Question:
    key: str
    text: Phrase
    options: Sequence[Option] = ()
    form: str = "choice"  # the template that asks it
    parts: Mapping[str, Any] = field(default_factory=dict)  # what that template needs
    read_out: Ruling | None = None  # what is settled already, so that the table need not wait
    problem: Phrase | None = None  # with the last answer


class Answered(NamedTuple):
    question: Question
    answer: Words
    before: Answers  # those that lead to this question again
