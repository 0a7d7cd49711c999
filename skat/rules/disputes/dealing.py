"""Slips in dealing: wrong card counts, and the wrong dealer."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from skat.rules.cards import DECK
from skat.rules.clauses import as_numbered_in
from skat.rules.disputes.advice import NO_REDEAL, Advice, Dispute, cite
from skat.rules.facts import Book, Tricks
from skat.rules.lists import Rota
from skat.rules.phrases import Phrase, phrase
from skat.rules.verdict import Cited, Impossible

CardCount = Annotated[StrictInt, Field(ge=0, le=len(DECK))]
GameNumber = Annotated[StrictInt, Field(ge=1, le=999)]
FULL_HAND = 10
MOST_CARDS_OFF = 2
WRONG_COUNT = Cited(Book.ISKO_1999, "3.2.9")


class Misdeal(Dispute, frozen=True):
    """The counts are the cards held now. One that lies in the unfinished trick is still held."""

    kind: Literal["misdeal"] = "misdeal"
    noticed: Literal["during_auction", "after_auction"]
    declarer_cards: CardCount
    defender_cards: tuple[CardCount, CardCount]
    tricks_played: Tricks = 0
    dealt_correctly: StrictBool = False

    @property
    def surplus(self) -> tuple[int, ...]:
        """How many cards each has too many, the declarer first."""
        return tuple(held + self.tricks_played - FULL_HAND for held in (self.declarer_cards, *self.defender_cards))

    @property
    def in_skat(self) -> int:
        return len(DECK) - 3 * FULL_HAND - sum(self.surplus)


class MisdealOutcome(StrEnum):
    REDEAL = "redeal"
    DECLARER_WINS = "declarer_wins"
    DECLARER_LOSES = "declarer_loses"
    NO_FAULT = "no_fault"
    CORRECT = "correct"


class MisdealAdvice(Advice, frozen=True):
    outcome: MisdealOutcome
    redeal: bool


def advise_misdeal(misdeal: Misdeal) -> MisdealAdvice:
    _check_counts(misdeal)
    if misdeal.dealt_correctly and misdeal.noticed == "during_auction" and sorted(misdeal.surplus) == [-1, 0, 0]:
        text = phrase(
            "Es wurde richtig gegeben. Wer nur neun Karten hat, bekommt eine der drei aus dem Skat und darf reizen."
        )
        return MisdealAdvice(outcome=MisdealOutcome.CORRECT, redeal=False, reasons=(cite("3.2", text),))
    outcome, text = _weigh(misdeal)
    clause = as_numbered_in(misdeal.rules, WRONG_COUNT)
    reasons = [clause.because(text)]
    if clause != WRONG_COUNT:
        reasons.append(WRONG_COUNT.because(phrase("Ältere Urteile nennen diese Regel unter ihrer früheren Nummer.")))
    if outcome is MisdealOutcome.NO_FAULT:
        reasons.append(NO_REDEAL)
    elif outcome is not MisdealOutcome.REDEAL and misdeal.in_skat == 3:
        reasons.append(clause.because(phrase("Liegen drei Karten im Skat, zählen die Spitzen allein aus der Hand.")))
    return MisdealAdvice(outcome=outcome, redeal=outcome is MisdealOutcome.REDEAL, reasons=tuple(reasons))


def _check_counts(misdeal: Misdeal) -> None:
    if misdeal.tricks_played and misdeal.noticed == "during_auction":
        raise Impossible("tricks_played", phrase("Vor dem Ende des Reizens ist noch kein Stich gespielt."))
    if all(abs(cards) > MOST_CARDS_OFF for cards in misdeal.surplus):
        text = phrase(
            "Keine Kartenzahl passt: Jeder müsste etwa %(cards)s halten. Wie viele Stiche sind schon gespielt?",
            cards=FULL_HAND - misdeal.tricks_played,
        )
        raise Impossible("tricks_played", text)
    if misdeal.in_skat < 0:
        raise Impossible("defender_cards", phrase("Zusammen wären das mehr als 32 Karten."))


def _weigh(misdeal: Misdeal) -> tuple[MisdealOutcome, Phrase]:
    declarer_wrong, defenders_wrong = bool(misdeal.surplus[0]), any(misdeal.surplus[1:])
    if not declarer_wrong and not defenders_wrong:
        return MisdealOutcome.NO_FAULT, phrase("Bei allen stimmt die Kartenzahl. Es wurde richtig gegeben.")
    if misdeal.noticed == "during_auction":
        return MisdealOutcome.REDEAL, phrase("Die falsche Kartenzahl fiel beim Reizen auf. Es wird neu gegeben.")
    if declarer_wrong and defenders_wrong:
        return MisdealOutcome.REDEAL, phrase("Beide Parteien haben eine falsche Kartenzahl. Es wird neu gegeben.")
    if declarer_wrong:
        return MisdealOutcome.DECLARER_LOSES, phrase(
            "Nur der Alleinspieler hat eine falsche Kartenzahl. Gewertet wird wie nach einem Fehler des Alleinspielers."
        )
    return MisdealOutcome.DECLARER_WINS, phrase(
        "Nur die Gegenpartei hat eine falsche Kartenzahl. Gewertet wird wie nach einem Fehler der Gegenpartei."
    )


class WrongDealer(Dispute, frozen=True):
    kind: Literal["wrong_dealer"] = "wrong_dealer"
    seats: Literal[3, 4, 5]
    noticed_in: GameNumber
    began_in: GameNumber | None = None  # None: it cannot be traced
    fourth_joins_at: GameNumber | None = None
    leaver: Literal[1, 2, 3, 4, 5] | None = None
    leaves_at: GameNumber | None = None


class WrongDealerAdvice(Advice, frozen=True):
    replay: tuple[int, ...]
    dealer: int  # the seat that deals the first of them


def advise_wrong_dealer(slip: WrongDealer) -> WrongDealerAdvice:
    if slip.began_in and slip.began_in > slip.noticed_in:
        raise Impossible("began_in", phrase("Der Fehler kann nicht später beginnen, als er bemerkt wurde."))
    rota = Rota(slip.seats, 0, slip.fourth_joins_at, slip.leaver, slip.leaves_at)
    if (slip.leaver or slip.leaves_at) and not (slip.leaves_at and slip.leaver in rota.seats and 4 in rota.seats):
        raise Impossible("leaver", phrase("Wer geht, braucht einen Platz und ein Spiel, und drei müssen bleiben."))
    first = rota.round_begins(slip.noticed_in)
    if slip.began_in and slip.began_in >= first:
        first = slip.began_in
        text = phrase("Der Fehler liegt in der laufenden Runde. Ab Spiel %(first)s wird neu gespielt.", first=first)
        reason = cite("3.2", text)
    else:
        text = phrase("Beendete Runden bleiben gültig. Die laufende beginnt neu mit Spiel %(first)s.", first=first)
        reason = cite("3.2.13", text)
    replay = tuple(range(first, slip.noticed_in + 1))
    return WrongDealerAdvice(replay=replay, dealer=rota.deal(first).dealer, reasons=(reason,))
