"""What all disputes share: the players, the shape of an answer, and the refusal of facts that cannot be."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel

from skat.rules.facts import Book
from skat.rules.phrases import Phrase, Translate, phrase
from skat.rules.verdict import Reason


class Player(StrEnum):
    FOREHAND = "forehand"
    MIDDLEHAND = "middlehand"
    REARHAND = "rearhand"
    DEALER = "dealer"  # anyone who sits out


HANDS = (Player.FOREHAND, Player.MIDDLEHAND, Player.REARHAND)
PLAYER_NAMES = {
    Player.FOREHAND: phrase("Vorhand"),
    Player.MIDDLEHAND: phrase("Mittelhand"),
    Player.REARHAND: phrase("Hinterhand"),
    Player.DEALER: phrase("Geber"),
}


class Dispute(BaseModel, frozen=True, extra="forbid"):
    rules: Book = Book.ISKO_2018


class Advice(BaseModel, frozen=True):
    reasons: tuple[Reason, ...]

    def public(self, translate: Translate) -> dict[str, Any]:
        reasons = [reason.public(translate) for reason in self.reasons]
        return self.model_dump(mode="json", exclude={"reasons"}) | {"reasons": reasons}


def cite(clause: str, text: Phrase) -> Reason:
    """These clauses are cited from the edition of 1999, since their later numbers are unconfirmed."""
    return Reason(book=Book.ISKO_1999, clause=clause, text=text)


NO_REDEAL = cite(
    "3.2.16",
    phrase("Richtig gegeben heißt: Es gibt ein Spiel, und sei es ein eingepasstes. Neu gegeben wird nicht."),
)
