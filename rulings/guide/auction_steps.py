"""The taps of an auction. Each names its player, and the page sends all of them each time, so none can go astray.

A tap is a seat and a letter: `3b` bids, `2h` holds, `2p` passes, `4x` offends. `u` takes the last step back, and `v30`
says how high the last bid was.
"""

from collections.abc import Iterable, Iterator, Sequence

from rulings.guide.scene import Scene
from skat.rules.disputes.auction import Auction, AuctionAdvice, advise_auction
from skat.rules.disputes.bidding import SPEECH, Act, Bidding, Event
from skat.rules.disputes.names import tell_event
from skat.rules.phrases import Phrase, phrase
from skat.rules.value import BIDS
from skat.rules.verdict import Impossible

MAX_TAPS = 150
# Which offence it was is asked later. None of them changes who may speak in another way.
ACTS = {"b": Act.BID, "h": Act.HOLD, "p": Act.PASS, "x": Act.LOOK_AT_SKAT}
VALUES = {f"v{bid}": bid for bid in BIDS}


def noticed_late(events: Iterable[Event]) -> list[Event]:
    return [each if each.does in SPEECH else each.model_copy(update={"noticed_late": True}) for each in events]


def as_advised(events: Sequence[Event]) -> AuctionAdvice | Impossible:
    try:
        return advise_auction(Auction(events=tuple(events)))
    except Impossible as impossible:
        return impossible


class Steps:
    def __init__(self, scene: Scene, taps: str) -> None:
        self.scene = scene
        self.tapped: list[tuple[int, Event]] = []
        self.refusal: Phrase | None = None  # of the last tap
        self.keys = {f"{seat}{letter}": (seat, act) for seat in scene.everyone for letter, act in ACTS.items()}
        for tap in taps.split()[:MAX_TAPS]:
            self.refusal = self._tap(tap)
        if len(taps.split()) > MAX_TAPS:
            self.refusal = phrase("Mehr als %(count)s Eingaben gehen nicht. Bitte beginnen Sie neu.", count=MAX_TAPS)

    @property
    def story(self) -> Iterator[Phrase]:
        yield from map(tell_event, self.scene.auction_so_far)
        for seat, event in self.tapped:
            offends = phrase("%(who)s: Verstoß.", who=self.scene.names[seat])
            yield tell_event(event) if event.does in SPEECH else offends

    @property
    def last_bid(self) -> int | None:
        """Its value, while the last step is a bid."""
        return self.tapped[-1][1].value if self.tapped else None

    def seat_of(self, event: Event) -> int:
        """At a table of five, two sit out."""
        seats = (seat for seat, each in self.tapped if each.who is event.who)
        return next(seats, self.scene.seat_of(event.who))

    def _tap(self, tap: str) -> Phrase | None:
        if tap == "u":
            del self.tapped[-1:]
        elif tap in VALUES and self.last_bid:
            seat, event = self.tapped[-1]
            return self._become([*self.tapped[:-1], (seat, event.model_copy(update={"value": VALUES[tap]}))])
        elif tap in self.keys:
            seat, act = self.keys[tap]
            # Nobody does the same twice running, so that was one tap too many.
            if not self.tapped or (self.tapped[-1][0], self.tapped[-1][1].does) != (seat, act):
                event = Event(
                    who=self.scene.hand_of(seat), does=act, value=self._next_bid() if act is Act.BID else None
                )
                return self._become([*self.tapped, (seat, event)])
        return None

    def _readings(self, events: Sequence[Event]) -> Iterator[tuple[Bidding, Phrase | None]]:
        """If the offences were noticed at once, and if only later: how far the auction gets, and what stops it."""
        for told in (events, noticed_late(events)):
            bidding, objection = Bidding(silent_stay_out=False), None
            for event in (*self.scene.auction_so_far, *told):
                if objection := bidding.objection(event):
                    break
                bidding.record(event)
            yield bidding, objection

    def _next_bid(self) -> int:
        readings = self._readings([event for _, event in self.tapped])
        highest = max(bidding.bid or 0 for bidding, objection in readings if not objection)
        return next((bid for bid in BIDS if bid > highest), BIDS[-1])

    def _become(self, tapped: list[tuple[int, Event]]) -> Phrase | None:
        objections = [objection for _, objection in self._readings([event for _, event in tapped])]
        if all(objections):
            return objections[0]
        self.tapped = tapped
        return None
