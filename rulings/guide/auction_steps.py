"""The taps of an auction. Each names its player, and the page sends all of them each time, so none can go astray.

A tap is a seat and a letter: `3b` bids, `2h` holds, `2p` passes, `4x` offends. `u` takes the last step back, and `v30`
says how high the last bid was. Otherwise a bid is the next one up.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulings.guide.scene import Scene
from skat.rules.disputes.bidding import SPEECH, Act, Bidding, Event
from skat.rules.disputes.names import tell_event
from skat.rules.phrases import Phrase, phrase
from skat.rules.value import BIDS

MAX_TAPS = 150
# Which offence it was is asked later. They all bar the same players.
ACTS = {"b": Act.BID, "h": Act.HOLD, "p": Act.PASS, "x": Act.LOOK_AT_SKAT}
VALUES = {f"v{bid}": bid for bid in BIDS}


class Course(NamedTuple):
    events: tuple[Event, ...]
    bidding: Bidding
    objection: Phrase | None  # to the step after those


def course(scene: Scene, tapped: Iterable[Event], *, late: bool) -> Course:
    """An offence that is noticed at once starts the auction again. One that is noticed late does not."""
    bidding, events = Bidding(silent_stay_out=False), [*scene.auction_so_far]
    for event in events:
        bidding.record(event)
    for each in tapped:
        next_bid = next((bid for bid in BIDS if bid > (bidding.bid or 0)), BIDS[-1])
        value = (each.value or next_bid) if each.does is Act.BID else None
        event = each.model_copy(update={"value": value, "noticed_late": late and each.does not in SPEECH})
        if objection := bidding.objection(event):
            return Course(tuple(events), bidding, objection)
        bidding.record(event)
        events.append(event)
    return Course(tuple(events), bidding, None)


class Steps:
    def __init__(self, scene: Scene, taps: str) -> None:
        self.scene = scene
        self.tapped: list[tuple[int, Event]] = []
        self.likeliest = course(scene, (), late=False)
        self.refusal: Phrase | None = None  # of the last tap
        self.keys = {f"{seat}{letter}": (seat, act) for seat in scene.everyone for letter, act in ACTS.items()}
        for tap in taps.split()[:MAX_TAPS]:
            self.refusal = self._tap(tap)
        if len(taps.split()) > MAX_TAPS:
            self.refusal = phrase("Mehr als %(count)s Eingaben gehen nicht. Bitte beginnen Sie neu.", count=MAX_TAPS)

    @property
    def story(self) -> Iterator[Phrase]:
        yield from map(tell_event, self.scene.auction_so_far)
        for (seat, _), event in zip(self.tapped, self.likeliest.events[len(self.scene.auction_so_far) :], strict=True):
            offends = phrase("%(who)s: Verstoß.", who=self.scene.names[seat])
            yield tell_event(event) if event.does in SPEECH else offends

    @property
    def last_bid(self) -> int | None:
        """Its value, while the last step is a bid."""
        return self.likeliest.events[-1].value if self.tapped else None

    def seat_of(self, event: Event) -> int:
        """At a table of five, two sit out."""
        seats = (seat for seat, each in self.tapped if each.who is event.who)
        return next(seats, self.scene.seat_of(event.who))

    def _tap(self, tap: str) -> Phrase | None:
        if tap == "u":
            return self._become(self.tapped[:-1])
        if tap in VALUES and self.last_bid:
            seat, event = self.tapped[-1]
            return self._become([*self.tapped[:-1], (seat, event.model_copy(update={"value": VALUES[tap]}))])
        if tap in self.keys:
            seat, act = self.keys[tap]
            # Nobody does the same twice running, so that was one tap too many.
            if not self.tapped or (self.tapped[-1][0], self.tapped[-1][1].does) != (seat, act):
                return self._become([*self.tapped, (seat, Event(who=self.scene.hand_of(seat), does=act))])
        return None

    def _become(self, tapped: list[tuple[int, Event]]) -> Phrase | None:
        events = [event for _, event in tapped]
        at_once = course(self.scene, events, late=False)
        likeliest = course(self.scene, events, late=True) if at_once.objection else at_once
        if likeliest.objection:
            return at_once.objection
        self.tapped, self.likeliest = tapped, likeliest
        return None
