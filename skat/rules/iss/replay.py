"""From a record's moves to the facts of its game."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from skat.rules.cards import DECK, Card, GameType
from skat.rules.counts import ALL_POINTS
from skat.rules.facts import Book, Ending, Facts
from skat.rules.iss.announcement import announcement
from skat.rules.iss.bidding import OUT_OF_TURN, Bidding, IllegalMove
from skat.rules.iss.play import Play
from skat.rules.iss.records import BadRecord, Record, cut_off
from skat.rules.phrases import phrase
from skat.rules.played import SCHNEIDER_POINTS
from skat.rules.value import BIDS

SERVER = "w"
SEATS = {"0": 0, "1": 1, "2": 2}
LEAVING = re.compile(r"(?:LE|TI)\.([012])")
UNEXPECTED = phrase("Dieser Zug ist hier nicht möglich.")


@dataclass(frozen=True)
class Replayed:
    record: Record
    facts: Facts
    declarer: int | None  # 0 is forehand. Who leaves before the announcement is charged as the declarer


def replay(record: Record, book: Book) -> Replayed:
    table = _Table()
    for number, (who, move) in enumerate(record.moves, 1):
        try:
            table.move(who, move)
        except IllegalMove as illegal:
            text = phrase(
                "Spiel %(game)s, Zug %(number)s („%(move)s“): %(why)s",
                game=record.id,
                number=number,
                move=f"{who} {move}"[:24],
                why=illegal.text,
            )
            raise BadRecord(text) from illegal
    facts = table.facts(book)
    if facts is None:
        raise cut_off(record.id, len(record.moves))
    return Replayed(record, facts, table.declarer)


class _Table:
    """`expect` is the method that takes a player's next move."""

    def __init__(self) -> None:
        self.hands: list[list[Card]] = []
        self.skat: list[Card] = []
        self.bidding = Bidding()
        self.declarer: int | None = None
        self.picked_up = False
        self.announced: dict[str, Any] = {}
        self.play: Play | None = None
        self.resigned: set[int] = set()
        self.ending: Ending | None = None
        self.expect: Callable[[int, str], None] = self._bid

    def move(self, who: str, move: str) -> None:
        leaving = LEAVING.fullmatch(move) if who == SERVER else None
        if self.ending:
            if not leaving and move not in ("RE", "SC"):
                raise IllegalMove(phrase("Das Spiel ist schon zu Ende."))
        elif not self.hands:
            self._deal(move.split(".") if who == SERVER else [])
        elif leaving:
            self._leave(int(leaving[1]))
        elif who in SEATS:
            self.expect(SEATS[who], move)
        elif not (who == SERVER and self.picked_up and sorted(move.split(".")) == sorted(self.skat)):
            raise IllegalMove(UNEXPECTED)

    def facts(self, book: Book) -> Facts | None:
        """None if the record stops in the middle of the game."""
        facts = {"rules": book, "bid": self.bidding.bid or BIDS[0], **self.announced}
        if self.play is None:
            return Facts(**facts, ending=self.ending) if self.ending else None
        counts = self.play.counts()
        if self.ending is Ending.PLAYED:
            return Facts(**facts, declarer_points=counts["declarer_points"], declarer_tricks=counts["declarer_tricks"])
        if self.ending is None and self._has_failed(counts):
            return Facts(**facts, won=False)
        if self.ending is None and not self.resigned:
            return None
        ending = self.ending or Ending.DEFENDERS_RESIGNED
        facts |= {"ending": ending, "cards_held": self.play.cards_held, **counts}
        if ending in (Ending.DEFENDERS_RESIGNED, Ending.DECLARER_RESIGNED):
            # The server asks nobody's consent to the declarer's resignation, and nobody played on.
            facts["agreeing"] = (
                len(self.resigned) if ending is Ending.DEFENDERS_RESIGNED else int(book is not Book.OSKO_2005)
            )
        return Facts(**facts)

    def _has_failed(self, counts: dict[str, int]) -> bool:
        """The server stops a game as soon as a null or an announced level has failed."""
        if self.announced["game"] is GameType.NULL:
            return counts["declarer_tricks"] > 0
        if self.announced["schwarz_announced"]:
            return counts["defender_tricks"] > 0
        return self.announced["schneider_announced"] and ALL_POINTS - counts["defender_points"] < SCHNEIDER_POINTS

    def _deal(self, cards: list[Card]) -> None:
        if sorted(cards) != sorted(DECK):
            raise IllegalMove(phrase("Am Anfang müssen alle 32 Karten offen und je einmal verteilt werden."))
        self.hands, self.skat = [cards[:10], cards[10:20], cards[20:30]], cards[30:]

    def _leave(self, seat: int) -> None:
        if self.play:
            self.ending = Ending.DECLARER_LEFT if seat == self.declarer else Ending.DEFENDER_LEFT
        else:
            self.ending = Ending.LEFT_DURING_BIDDING if self.bidding.begun else Ending.LEFT_BEFORE_BIDDING
            self.declarer = seat

    def _bid(self, seat: int, move: str) -> None:
        self.bidding.say(seat, move)
        self.declarer = self.bidding.declarer
        if self.declarer is not None:
            self.expect = self._announce
        elif self.bidding.passed_in:
            self.ending = Ending.PASSED

    def _announce(self, seat: int, move: str) -> None:
        if seat != self.declarer:
            raise IllegalMove(OUT_OF_TURN)
        if move == "s" and not self.picked_up:
            self.picked_up = True
            return
        word, *cards = move.split(".")
        self.announced = announcement(word, self.hands[seat] + self.skat, self.picked_up, self.bidding.bid)
        self.play = Play(self.announced["game"], self.hands, seat, self.skat)
        self.expect = self._discard if self.picked_up else self._play
        if self.picked_up and cards:
            self._discard(seat, ".".join(cards))

    def _discard(self, seat: int, move: str) -> None:
        if move == "RE":
            self._play(seat, move)
            return
        twelve, discards = self.hands[seat] + self.skat, move.split(".")[:2]  # ouvert may go on to list the hand
        kept = [card for card in twelve if card not in discards]
        if seat != self.declarer or len(kept) != 10:
            raise IllegalMove(phrase("Der Alleinspieler muss zwei seiner zwölf Karten drücken."))
        self.hands[seat], self.skat[:] = kept, discards
        self.expect = self._play

    def _play(self, seat: int, move: str) -> None:
        assert self.play
        if move == "RE":
            self._resign(seat)
        elif move.split(".")[0] != "SC":
            self.play.put(seat, move)
            self.ending = Ending.PLAYED if self.play.finished else None

    def _resign(self, seat: int) -> None:
        if seat == self.declarer:
            self.ending = Ending.DECLARER_RESIGNED
        else:
            self.resigned.add(seat)
            self.ending = Ending.DEFENDERS_RESIGNED if len(self.resigned) == 2 else None
