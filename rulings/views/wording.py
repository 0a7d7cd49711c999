"""What the templates of this app use to put cases into words."""

from typing import Any

from rulings.book import citations
from rulings.history import fate_of, remarks_on
from rulings.sentences import tell_facts, tell_players, tell_ruling, tell_story
from skat.rules.cards import DECK
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES
from skat.rules.disputes.names import SUIT_GAMES, card_name, rank_sign
from skat.rules.value import BIDS

WORDS: dict[str, Any] = {
    "citations": citations,
    "fate_of": fate_of,
    "remarks_on": remarks_on,
    "tell_facts": tell_facts,
    "tell_players": tell_players,
    "tell_story": tell_story,
    "tell_ruling": tell_ruling,
    "card_name": card_name,
    "rank_sign": rank_sign,
    "DECK": DECK,
    "HANDS": HANDS,
    "PLAYER_NAMES": PLAYER_NAMES,
    "SUIT_GAMES": SUIT_GAMES,
    "BIDS": BIDS,
}
