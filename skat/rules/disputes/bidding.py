"""The state of an auction, moved on by one event at a time."""

from dataclasses import dataclass, field
from enum import StrEnum

from pydantic import BaseModel, StrictBool, StrictInt

from skat.rules.disputes.advice import HANDS, PLAYER_NAMES, Player
from skat.rules.phrases import Phrase, phrase
from skat.rules.value import BIDS


class Act(StrEnum):
    BID = "bid"
    HOLD = "hold"
    PASS = "pass"
    LOOK_AT_SKAT = "look_at_skat"
    LOOK_AT_CARDS = "look_at_cards"
    TAKE_SKAT = "take_skat"


SPEECH = (Act.BID, Act.HOLD, Act.PASS)


class Event(BaseModel, frozen=True, extra="forbid"):
    who: Player
    does: Act
    value: StrictInt | None = None
    identifiable: StrictBool = True
    noticed_late: StrictBool = False


@dataclass
class Bidding:
    # The other reading of 3.3.9: a pass also binds one who never bid or held, whatever others had bid.
    silent_stay_out: bool
    still_in: set[Player] = field(default_factory=lambda: set(HANDS))
    bid: int | None = None
    bound: set[Player] = field(default_factory=set)  # who has bid or held the highest bid
    ever_bid: set[Player] = field(default_factory=set)
    staying_out: set[Player] = field(default_factory=set)  # whose pass would outlast a new start
    kept_out: set[Player] = field(default_factory=set)  # whose pass did
    barred: set[Player] = field(default_factory=set)
    offences: list[Event] = field(default_factory=list)
    faults: list[Event] = field(default_factory=list)  # after the auction, so faults of play
    choice_open: bool = False

    @property
    def declarer(self) -> Player | None:
        return next(iter(self.still_in)) if len(self.still_in) == 1 and self.still_in <= self.bound else None

    @property
    def ended(self) -> bool:
        return not self.still_in or self.declarer is not None

    def objection(self, event: Event) -> Phrase | None:
        """Why this cannot have happened now. Speaking out of turn can."""
        if event.does not in SPEECH:
            return None
        if self.choice_open and event.who is self.declarer and event.does is Act.PASS:
            return None
        return self._against_speaker(event.who) or self._against_words(event)

    def record(self, event: Event) -> None:
        if event.does is Act.PASS:
            self._pass(event.who)
        elif event.does in SPEECH:
            self._bid(event)
        elif not self.ended or (event.noticed_late and event.who is not self.declarer):
            self._offend(event)
        elif event.who is self.declarer and event.does is not Act.LOOK_AT_CARDS:
            self.choice_open = False
        elif self.declarer:
            self.faults.append(event)

    def _against_speaker(self, who: Player) -> Phrase | None:
        if who is Player.DEALER:
            return phrase("Wer aussetzt, reizt nicht mit.")
        if who in self.barred:
            return phrase("%(who)s ist vom Reizen ausgeschlossen.", who=PLAYER_NAMES[who])
        if who not in self.still_in:
            return phrase("%(who)s hat schon gepasst.", who=PLAYER_NAMES[who])
        return phrase("Das Reizen ist schon beendet.") if self.ended else None

    def _against_words(self, event: Event) -> Phrase | None:
        if event.does is Act.HOLD and self.bid is None:
            return phrase("Es gibt noch kein Gebot, das sich halten ließe.")
        if event.does is Act.PASS and self.bound & self.still_in == {event.who}:
            return phrase("Das höchste Gebot kann nicht zurückgenommen werden (3.3.8).")
        if event.does is Act.BID and event.value not in BIDS:
            return phrase("Ein Gebot braucht einen Reizwert, den ein Spiel haben kann: 18, 20, 22 und so fort bis 264.")
        if event.does is Act.BID and self.bid and (event.value or 0) <= self.bid:
            return phrase("Gebote müssen steigen, und %(bid)s ist schon geboten.", bid=self.bid)
        return None

    def _bid(self, event: Event) -> None:
        if event.does is Act.BID:
            self.bid, self.bound = event.value, set()
        self.bound.add(event.who)
        self.ever_bid.add(event.who)

    def _pass(self, who: Player) -> None:
        self.still_in.remove(who)
        if self.bid is None or (self.silent_stay_out and who not in self.ever_bid):
            self.staying_out.add(who)

    def _offend(self, event: Event) -> None:
        self.offences.append(event)
        if event.noticed_late:
            self.choice_open = True
            return
        self.barred.add(event.who)
        self.kept_out = set(self.staying_out)
        self.still_in = set(HANDS) - self.barred - self.kept_out
        self.bid, self.bound = None, set()
