"""Cards and the events of an auction, in words."""

from skat.rules.cards import TRUMP_SUIT, Card
from skat.rules.disputes.advice import PLAYER_NAMES
from skat.rules.disputes.bidding import SPEECH, Act, Event
from skat.rules.names import GAME_NAMES
from skat.rules.phrases import Phrase, phrase

SUIT_GAMES = {suit: game for game, suit in TRUMP_SUIT.items()}
RANK_NAMES = {"A": phrase("Ass"), "K": phrase("König"), "Q": phrase("Dame"), "J": phrase("Bube")}
RANK_LETTERS = {"Q": phrase("D"), "J": phrase("B")}  # the others are the same in every language


def rank_sign(card: Card) -> Phrase:
    """What the card shows in its corner."""
    return RANK_LETTERS.get(card[1]) or Phrase(text=card[1].replace("T", "10"))


def card_name(card: Card) -> Phrase:
    rank = RANK_NAMES.get(card[1]) or rank_sign(card)
    return phrase("%(suit)s-%(rank)s", suit=GAME_NAMES[SUIT_GAMES[card[0]]], rank=rank)


def tell_event(event: Event) -> Phrase:
    who = PLAYER_NAMES[event.who]
    text = {
        Act.BID: phrase("%(who)s reizt %(bid)s.", who=who, bid=event.value or 0),
        Act.HOLD: phrase("%(who)s hält.", who=who),
        Act.PASS: phrase("%(who)s passt.", who=who),
        Act.LOOK_AT_SKAT: phrase("%(who)s sieht den Skat an.", who=who),
        Act.LOOK_AT_CARDS: phrase("%(who)s sieht in fremde Karten.", who=who),
        Act.TAKE_SKAT: phrase("%(who)s nimmt den Skat auf.", who=who),
    }[event.does]
    if event.does is Act.TAKE_SKAT and not event.identifiable:
        text = phrase("%(event)s Die beiden Karten sind nicht mehr zu erkennen.", event=text)
    if event.noticed_late and event.does not in SPEECH:
        text = phrase("%(event)s Das fällt erst nach dem Reizen auf.", event=text)
    return text
