"""The 32 cards, and how they follow and take a trick. A card is suit and rank: `CJ`, `HT`, `D7`."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

Card = str


class GameType(StrEnum):
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"
    CLUBS = "clubs"
    GRAND = "grand"
    NULL = "null"


SUITS = "CSHD"
RANKS = "ATKQJ987"
NULL_RANKS = "AKQJT987"
DECK = tuple(suit + rank for suit in SUITS for rank in RANKS)
JACKS = tuple(suit + "J" for suit in SUITS)
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}
TRUMP_SUIT = {GameType.CLUBS: "C", GameType.SPADES: "S", GameType.HEARTS: "H", GameType.DIAMONDS: "D"}
TRUMP = "trump"


def _trumps(game: GameType) -> tuple[Card, ...]:
    if game is GameType.NULL:
        return ()
    return JACKS + tuple(card for card in DECK if card[0] == TRUMP_SUIT.get(game) and card not in JACKS)


TRUMPS = {game: _trumps(game) for game in GameType}  # highest first


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS[card[1]] for card in cards)


def suit_in(game: GameType, card: Card) -> str:
    """What the card counts as when following: its suit, or trump."""
    return TRUMP if card in TRUMPS[game] else card[0]


def strength(game: GameType, card: Card) -> int:
    """Orders the cards of one suit, with every trump above all others."""
    if card in TRUMPS[game]:
        return 20 - TRUMPS[game].index(card)
    return 8 - (NULL_RANKS if game is GameType.NULL else RANKS).index(card[1])


def playable(game: GameType, hand: Iterable[Card], trick: Sequence[Card]) -> list[Card]:
    cards = list(hand)
    return [card for card in cards if trick and suit_in(game, card) == suit_in(game, trick[0])] or cards


def trick_winner(game: GameType, trick: Sequence[Card]) -> int:
    """The place within the trick of the card that takes it."""
    contenders = [card for card in trick if suit_in(game, card) in (suit_in(game, trick[0]), TRUMP)]
    return trick.index(max(contenders, key=lambda card: strength(game, card)))
