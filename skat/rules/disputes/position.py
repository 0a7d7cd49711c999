"""The cards that are left when someone claims the rest."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from skat.rules.cards import DECK, Card, GameType, playable
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES, Dispute, Player
from skat.rules.phrases import phrase
from skat.rules.verdict import Impossible

Hand = Annotated[tuple[Annotated[Card, Field(max_length=10)], ...], Field(max_length=10)]
Hands = dict[Player, Hand]


class Claim(Dispute, frozen=True):
    kind: Literal["claim"] = "claim"
    game: GameType
    declarer: Player
    claimant: Player
    lead: Player
    hands: Hands
    trick: Annotated[Hand, Field(max_length=2)] = ()

    @property
    def on_table(self) -> dict[Player, Card]:
        return dict(zip(clockwise_from(self.lead), self.trick, strict=False))

    def held(self, player: Player) -> Hand:
        return self.hands.get(player, ())


def clockwise_from(player: Player) -> tuple[Player, ...]:
    place = HANDS.index(player)
    return HANDS[place:] + HANDS[:place]


def check_position(claim: Claim) -> None:
    _check_players(claim)
    _check_cards(claim)
    _check_counts(claim)
    for player, card in claim.on_table.items():
        if card not in playable(claim.game, (*claim.held(player), card), claim.trick):
            text = phrase("%(who)s hat nicht bedient. Das ist ein Spielfehler und geht vor.", who=PLAYER_NAMES[player])
            raise Impossible("trick", text)


def _check_players(claim: Claim) -> None:
    for field in ("declarer", "claimant", "lead"):
        if getattr(claim, field) is Player.DEALER:
            raise Impossible(field, phrase("Wer aussetzt, spielt nicht mit."))
    if claim.held(Player.DEALER):
        raise Impossible("hands", phrase("Wer aussetzt, spielt nicht mit."))
    if claim.game is GameType.NULL and claim.claimant is not claim.declarer:
        raise Impossible("claimant", phrase("Ein Gegenspieler kann nur im Farbspiel oder Grand den Rest beanspruchen."))


def _check_cards(claim: Claim) -> None:
    for card, count in Counter(sum(claim.hands.values(), claim.trick)).items():
        field = "trick" if card in claim.trick else "hands"
        if card not in DECK:
            raise Impossible(field, phrase("„%(card)s“ ist keine Skatkarte.", card=card))
        if count > 1:
            raise Impossible(field, phrase("Die Karte %(card)s kommt mehrmals vor.", card=card))


def _check_counts(claim: Claim) -> None:
    counts = {len(claim.held(player)) + (player in claim.on_table) for player in HANDS}
    if len(counts) > 1:
        raise Impossible("hands", phrase("Alle drei brauchen gleich viele Karten, den laufenden Stich mitgezählt."))
    if not 1 <= counts.pop() <= 10:
        raise Impossible("hands", phrase("Jeder braucht eine bis zehn Karten, den laufenden Stich mitgezählt."))
