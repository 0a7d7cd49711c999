"""A paper list names a game by its base value, and a null by its fixed one."""

from functools import lru_cache
from typing import Any

from skat.rules.cards import GameType
from skat.rules.house import House
from skat.rules.value import BASE_VALUES, NULL_VALUES, OLD_GRAND_OUVERT


@lru_cache(maxsize=64)
def games_by_value(house: House) -> dict[int, dict[str, Any]]:
    """The facts that each value tells. If a house gives its grand another game's value, that game keeps it."""
    games: dict[int, dict[str, Any]] = {}
    if house.grand_ouvert_36:
        games[OLD_GRAND_OUVERT] = {"game": GameType.GRAND, "hand": True, "ouvert": True}
    games[house.grand_base] = {"game": GameType.GRAND}
    games |= {value: {"game": game} for game, value in BASE_VALUES.items() if game is not GameType.GRAND}
    for (hand, ouvert), value in NULL_VALUES.items():
        games[value] = {"game": GameType.NULL} | dict.fromkeys(["hand"] * hand + ["ouvert"] * ouvert, True)
    return games
