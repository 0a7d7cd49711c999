"""What the templates of this app use to put cases into words."""

from typing import Any

from django.utils.translation import gettext as _

from rulings.book import grounds
from rulings.effects import replayed_by
from rulings.history import fate_of, remarks_on
from rulings.impartiality import players_at
from rulings.models import Action, Decision
from rulings.sentences import orders_ramsch, tell_facts, tell_players, tell_ruling, tell_story
from skat.rules.cards import DECK
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES
from skat.rules.disputes.names import SUIT_GAMES, card_name, rank_sign
from skat.rules.value import BIDS


def tell_table(decision: Decision) -> str:
    """With the names and numbers that the public is not told."""
    if decision.barred and not orders_ramsch(decision):
        players = players_at(decision.case)
        names = ", ".join(players[seat].shown_name for seat in decision.barred)
        return _("Es wird weitergespielt. Nicht mehr reizen dürfen: %(players)s.") % {"players": names}
    if decision.action == Action.REPLAY:
        numbers = ", ".join(map(str, replayed_by(decision)))
        return _("Der Falsche hat gegeben. Neu gespielt wird Spiel %(numbers)s.") % {"numbers": numbers}
    return tell_ruling(decision)


WORDS: dict[str, Any] = {
    "grounds": grounds,
    "fate_of": fate_of,
    "remarks_on": remarks_on,
    "tell_facts": tell_facts,
    "tell_players": tell_players,
    "tell_story": tell_story,
    "tell_ruling": tell_ruling,
    "tell_table": tell_table,
    "card_name": card_name,
    "rank_sign": rank_sign,
    "DECK": DECK,
    "HANDS": HANDS,
    "PLAYER_NAMES": PLAYER_NAMES,
    "SUIT_GAMES": SUIT_GAMES,
    "BIDS": BIDS,
}
