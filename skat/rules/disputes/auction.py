"""Who is barred, who may still bid and what becomes of the skat, after any number of offences (3.3.9, 3.3.10)."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool

from skat.rules.disputes.advice import NO_REDEAL, PLAYER_NAMES, Advice, Dispute, Player, cite
from skat.rules.disputes.bidding import Act, Bidding, Event
from skat.rules.phrases import Phrase, Translate, phrase
from skat.rules.verdict import Impossible, Reason

MAX_EVENTS = 1000
RESULT = {"outcome", "barred", "may_bid", "declarer", "bid", "skat"}


class Auction(Dispute, frozen=True):
    kind: Literal["auction"] = "auction"
    events: Annotated[tuple[Event, ...], Field(max_length=MAX_EVENTS)]
    other_reading: StrictBool = False


class Outcome(StrEnum):
    OPEN = "open"
    DECLARER = "declarer"
    DECLARER_CHOOSES = "declarer_chooses"
    PASSED_IN = "passed_in"


class AuctionAdvice(Advice, frozen=True):
    outcome: Outcome
    barred: tuple[Player, ...]
    stay_out: tuple[Player, ...]  # no offenders, but bound by their pass
    may_bid: tuple[Player, ...]
    declarer: Player | None
    bid: int | None
    skat: Literal["original", "redrawn"]
    redeal: Literal[False] = False
    other_reading: "AuctionAdvice | None" = None

    def public(self, translate: Translate) -> dict[str, Any]:
        other = self.other_reading and self.other_reading.public(translate)
        return super().public(translate) | {"other_reading": other}


def advise_auction(auction: Auction) -> AuctionAdvice:
    bidding = Bidding(silent_stay_out=auction.other_reading)
    other = Bidding(silent_stay_out=True)
    for step, event in enumerate(auction.events, 1):
        if objection := bidding.objection(event):
            raise Impossible("events", phrase("Schritt %(step)s: %(why)s", step=step, why=objection))
        bidding.record(event)
        # Read the other way, the words of one who is out do not count.
        if not other.objection(event):
            other.record(event)
    advice, other_advice = _advice(bidding), _advice(other)
    if advice.model_dump(include=RESULT) == other_advice.model_dump(include=RESULT):
        return advice
    return advice.model_copy(update={"other_reading": other_advice})


def _advice(bidding: Bidding) -> AuctionAdvice:
    return AuctionAdvice(
        outcome=_outcome(bidding),
        barred=_in_order(bidding.barred),
        stay_out=_in_order(bidding.kept_out - bidding.barred),
        may_bid=() if bidding.ended else _in_order(bidding.still_in),
        declarer=bidding.declarer,
        bid=bidding.bid if bidding.still_in else None,
        skat="redrawn" if any(map(_mixes_skat, bidding.offences)) else "original",
        reasons=tuple({reason.model_dump_json(): reason for reason in _reasons(bidding)}.values()),
    )


def _in_order(players: set[Player]) -> tuple[Player, ...]:
    return tuple(player for player in Player if player in players)


def _mixes_skat(offence: Event) -> bool:
    return offence.does is Act.TAKE_SKAT and not offence.identifiable


def _outcome(bidding: Bidding) -> Outcome:
    if bidding.declarer:
        return Outcome.DECLARER_CHOOSES if bidding.choice_open else Outcome.DECLARER
    return Outcome.OPEN if bidding.still_in else Outcome.PASSED_IN


def _reasons(bidding: Bidding) -> Iterator[Reason]:
    yield from map(_on_offence, bidding.offences)
    if bidding.barred:
        yield from (cite("3.3.9", text) for text in _on_new_auction(bidding))
    yield from (cite("3.3.10", text) for text in _on_skat(bidding.offences))
    yield _on_outcome(bidding)
    yield from map(_on_fault, bidding.faults)
    if bidding.offences or not bidding.still_in:
        yield NO_REDEAL


def _on_offence(offence: Event) -> Reason:
    who = PLAYER_NAMES[offence.who]
    if offence.noticed_late:
        text = phrase("%(who)s: Der Verstoß fiel erst nach dem Reizen auf und schließt niemanden aus.", who=who)
        return cite("3.3.10", text)
    texts = {
        Act.LOOK_AT_SKAT: phrase("%(who)s sah den Skat vor dem Ende des Reizens an und ist ausgeschlossen.", who=who),
        Act.TAKE_SKAT: phrase("%(who)s nahm den Skat vor dem Ende des Reizens auf und ist ausgeschlossen.", who=who),
        Act.LOOK_AT_CARDS: phrase("%(who)s sah beim Reizen in fremde Karten und ist ausgeschlossen.", who=who),
    }
    return cite("3.3.9", texts[offence.does])


def _on_new_auction(bidding: Bidding) -> Iterator[Phrase]:
    yield phrase("Die anderen sind an Gebote und Passen nicht mehr gebunden. Das Reizen beginnt neu bei 18.")
    for player in _in_order(bidding.kept_out - bidding.barred):
        who = PLAYER_NAMES[player]
        if bidding.silent_stay_out:
            yield phrase(
                "%(who)s hat gepasst, ohne selbst geboten oder gehalten zu haben, und bleibt draußen.", who=who
            )
        else:
            yield phrase("%(who)s hat vor dem ersten Gebot gepasst und bleibt draußen.", who=who)


def _on_skat(offences: list[Event]) -> Iterator[Phrase]:
    mixers = [PLAYER_NAMES[offence.who] for offence in offences if _mixes_skat(offence)]
    for who in mixers:
        yield phrase("Der Skat ist nicht zu erkennen: %(who)s mischt die zwölf Karten, der Geber zieht zwei.", who=who)
    if not mixers and any(offence.does is not Act.LOOK_AT_CARDS for offence in offences):
        yield phrase("Solange alle die beiden Karten erkennen können, bleiben sie der Skat.")


def _on_outcome(bidding: Bidding) -> Reason:
    if bidding.declarer and bidding.bid:
        who = PLAYER_NAMES[bidding.declarer]
        if bidding.choice_open:
            return cite("3.3.10", phrase("%(who)s wählt vor der Skataufnahme: spielen oder einpassen.", who=who))
        return cite("3.3.8", phrase("%(who)s spielt und ist an %(bid)s gebunden.", who=who, bid=bidding.bid))
    if not bidding.still_in:
        return cite("3.2.16", phrase("Niemand ist mehr im Reizen. Das Spiel ist eingepasst."))
    if len(bidding.still_in) == 1:
        who = PLAYER_NAMES[_in_order(bidding.still_in)[0]]
        return cite("3.3.9", phrase("Nur %(who)s ist übrig und muss vor der Skataufnahme bieten oder passen.", who=who))
    return cite("3.3.8", phrase("Das Reizen läuft noch. Gebote steigen und können nicht zurückgenommen werden."))


def _on_fault(fault: Event) -> Reason:
    text = phrase(
        "%(who)s: Das geschah nach dem Reizen. Ob es ein Spielfehler ist, entscheidet der Schiedsrichter.",
        who=PLAYER_NAMES[fault.who],
    )
    return cite("4.1.4", text)
