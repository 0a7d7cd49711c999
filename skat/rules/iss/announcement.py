"""A record's announcement, such as `GHS`, as facts."""

import re
from typing import Any

from skat.rules.cards import TRUMP_SUIT, Card, GameType
from skat.rules.facts import ChargedAs
from skat.rules.iss.bidding import IllegalMove
from skat.rules.iss.play import matadors
from skat.rules.phrases import phrase
from skat.rules.value import BASE_VALUES, Contract

GAMES = {suit: game for game, suit in TRUMP_SUIT.items()} | {"G": GameType.GRAND, "N": GameType.NULL}
ANNOUNCEMENT = re.compile(r"[CSHDGN][HSZO]{0,4}")


def announcement(word: str, twelve: list[Card], picked_up: bool, bid: int) -> dict[str, Any]:
    if not ANNOUNCEMENT.fullmatch(word):
        raise IllegalMove(phrase("Erwartet wird die Ansage eines Spiels."))
    game, flags = GAMES[word[0]], set(word[1:])
    null = game is GameType.NULL
    if flags - set(("O" if null else "") if picked_up else ("HO" if null else "HSZO")):
        raise IllegalMove(phrase("Diese Ansage ist nicht erlaubt."))
    announced = {"game": game, "hand": not picked_up, "ouvert": "O" in flags}
    if null:
        overbid = Contract(game, hand=not picked_up, ouvert="O" in flags).value() < bid
        return announced | {"charged_as": _cheapest_loss(twelve, not picked_up, bid) if overbid else None}
    return announced | {
        "matadors": matadors(game, twelve),
        "schneider_announced": bool(flags - {"H"}),
        "schwarz_announced": bool(flags & {"Z", "O"}),
    }


def _cheapest_loss(twelve: list[Card], hand: bool, bid: int) -> ChargedAs:
    """A record does not say what an overbid null is lost as, so the declarer gets the choice that he would make."""
    contracts = [Contract(game, matadors(game, twelve), hand, bid=bid) for game in BASE_VALUES]
    cheapest = min(contracts, key=lambda contract: max(contract.value(), contract.raised))
    return ChargedAs(game=cheapest.game, matadors=cheapest.matadors)
