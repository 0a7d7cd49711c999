"""What the table of everyday faults is made of."""

from dataclasses import dataclass
from enum import StrEnum

from skat.rules.facts import Book
from skat.rules.phrases import Phrase


class By(StrEnum):
    DECLARER = "declarer"
    DEFENDER = "defender"
    DEALER = "dealer"  # anyone who sits out
    PLAYER = "player"  # one of the three, where his side makes no difference


class Outcome(StrEnum):
    ASK = "ask"
    NO_FAULT = "no_fault"
    STOP = "stop"
    REDEAL = "redeal"
    CORRECT = "correct"
    REFEREE = "referee"


class Source(StrEnum):
    """How well a rule is known."""

    SEEN = "seen"
    SECOND_HAND = "second_hand"
    UNCHECKED = "unchecked"


@dataclass(frozen=True)
class Basis:
    source: Source
    clause: str = ""
    book: Book = Book.ISKO_1999


@dataclass(frozen=True)
class End:
    """Its sentences begin with `%(who)s`, and need no pronoun, so that a name or a role fits."""

    outcome: Outcome
    basis: Basis
    happened: Phrase
    follows: Phrase | None = None  # where there is more to say than the outcome


@dataclass(frozen=True)
class Ask:
    name: str
    text: Phrase
    yes: "Step"
    no: "Step"


Step = Ask | End


@dataclass(frozen=True)
class Row:
    """Without a step of his own, one who sits out counts as a defender."""

    declarer: Step | None = None
    defender: Step | None = None
    dealer: Step | None = None

    def start(self, by: By) -> Step | None:
        return {By.DECLARER: self.declarer, By.DEFENDER: self.defender, By.DEALER: self.dealer or self.defender}[by]
