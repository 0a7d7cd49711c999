"""An auction as a server runs it: strictly in turn."""

from skat.rules.phrases import Phrase, phrase
from skat.rules.value import BIDS

FOREHAND, MIDDLEHAND, REARHAND = range(3)
BID_WORDS = {str(bid): bid for bid in BIDS}
OUT_OF_TURN = phrase("Dieser Spieler ist nicht an der Reihe.")


class IllegalMove(Exception):
    def __init__(self, text: Phrase) -> None:
        self.text = text


class Bidding:
    def __init__(self) -> None:
        self.bid = 0
        self.still_in = [FOREHAND, MIDDLEHAND, REARHAND]  # the first listens, and the second bids to him
        self.awaits_answer = False

    @property
    def begun(self) -> bool:
        return self.bid > 0 or len(self.still_in) < 3

    @property
    def declarer(self) -> int | None:
        return self.still_in[0] if len(self.still_in) == 1 and self.bid else None

    @property
    def passed_in(self) -> bool:
        return not self.still_in

    def say(self, seat: int, word: str) -> None:
        if seat != self.still_in[0 if self.awaits_answer or len(self.still_in) == 1 else 1]:
            raise IllegalMove(OUT_OF_TURN)
        if word == "p":
            self.still_in.remove(seat)
        elif self.awaits_answer:
            if word != "y":
                raise IllegalMove(phrase("Auf ein Gebot kann man nur halten oder passen."))
        elif BID_WORDS.get(word, 0) > self.bid:
            self.bid = BID_WORDS[word]
        else:
            raise IllegalMove(phrase("Erwartet wird ein höherer Reizwert oder ein Passen."))
        self.awaits_answer = word in BID_WORDS
