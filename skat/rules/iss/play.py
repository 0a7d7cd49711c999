"""The play of one announced game, card by card."""

from collections.abc import Collection

from skat.rules.cards import TRUMPS, Card, GameType, playable, points, trick_winner
from skat.rules.counts import ALL_TRICKS
from skat.rules.iss.bidding import FOREHAND, OUT_OF_TURN, IllegalMove
from skat.rules.phrases import phrase

HIDDEN = "??"


def matadors(game: GameType, cards: Collection[Card]) -> int:
    """Of the declarer's hand and the skat, in a suit or grand game."""
    held = [trump in cards for trump in TRUMPS[game]]
    run = [*held, not held[0]].index(not held[0])
    return run if held[0] else -run


class Play:
    def __init__(self, game: GameType, hands: list[list[Card]], declarer: int, skat: list[Card]) -> None:
        self.game, self.hands, self.declarer, self.skat = game, hands, declarer, skat
        self.turn = FOREHAND
        self.trick: list[Card] = []
        self.declarer_cards: list[Card] = []
        self.defender_cards: list[Card] = []
        self.hidden = [0, 0, 0]  # cards that each seat has played unseen

    @property
    def finished(self) -> bool:
        return len(self.declarer_cards) + len(self.defender_cards) == 3 * ALL_TRICKS

    @property
    def cards_held(self) -> int:
        return len(self.hands[self.declarer]) - self.hidden[self.declarer]

    def counts(self) -> dict[str, int]:
        return {
            "declarer_points": points(self.skat + self.declarer_cards),
            "declarer_tricks": len(self.declarer_cards) // 3,
            "defender_points": points(self.defender_cards),
            "defender_tricks": len(self.defender_cards) // 3,
        }

    def put(self, seat: int, card: Card) -> None:
        if seat != self.turn:
            raise IllegalMove(OUT_OF_TURN)
        if card == HIDDEN:
            # The server hides a card that was still on its way when someone left.
            self.hidden[seat] += 1
        else:
            self._take_from_hand(seat, card)
        self.trick.append(card)
        self.turn = (seat + 1) % 3
        if len(self.trick) == 3:
            self._take_trick()

    def _take_from_hand(self, seat: int, card: Card) -> None:
        if card not in self.hands[seat]:
            raise IllegalMove(phrase("Diese Karte hat der Spieler nicht auf der Hand."))
        if card not in playable(self.game, self.hands[seat], self.trick) and HIDDEN not in self.trick:
            raise IllegalMove(phrase("Der Spieler hätte bedienen müssen."))
        self.hands[seat].remove(card)

    def _take_trick(self) -> None:
        if HIDDEN in self.trick:
            raise IllegalMove(phrase("Ein Stich mit einer verdeckten Karte lässt sich nicht werten."))
        self.turn = (self.turn + trick_winner(self.game, self.trick)) % 3
        (self.declarer_cards if self.turn == self.declarer else self.defender_cards).extend(self.trick)
        self.trick = []
