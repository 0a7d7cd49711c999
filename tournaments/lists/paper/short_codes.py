"""A line of a paper list in a few keys: seat, game, matadors, ticks and result, as in "2h-1sv"."""

import re
from typing import Any

from django.utils.translation import gettext as _

from skat.rules.cards import GameType
from skat.rules.facts import Ending, Facts
from skat.rules.value import BASE_VALUES, NULL_VALUES
from tournaments.core.refusals import Refused

MAX_CODE = 30
PASSED = ("0", "e")
LETTERS = {
    "ka": GameType.DIAMONDS,
    "h": GameType.HEARTS,
    "p": GameType.SPADES,
    "kr": GameType.CLUBS,
    "g": GameType.GRAND,
    "n": GameType.NULL,
}
# The paper names a game by its base value, so that may be typed as it stands.
GAMES: dict[str, dict[str, Any]] = {
    **{letters: {"game": game} for letters, game in LETTERS.items()},
    **{str(value): {"game": game} for game, value in BASE_VALUES.items()},
    **{str(value): {"game": GameType.NULL, "hand": h, "ouvert": o} for (h, o), value in NULL_VALUES.items()},
}
TICKS: dict[str, dict[str, Any]] = {
    "sa": {"hand": True, "schneider_announced": True},
    "za": {"hand": True, "schwarz_announced": True},
    "h": {"hand": True},
    "s": {"schneider": True},
    "z": {"schwarz": True},
    "o": {"ouvert": True},
    "v": {"won": False},
    "-": {"won": False},
}
GAME = re.compile(f"([1-5])({'|'.join(GAMES)})?(.*)")
MATADORS = re.compile(r"(?:([-o])|[+m])?([0-9]{1,2})(.*)")
TICK = re.compile(f"r[0-9]{{1,3}}|{'|'.join(TICKS)}|.")


def read_code(code: str) -> tuple[int | None, Facts]:
    """The declarer's seat and the facts. Whether they can be is for the rules to say."""
    if len(code) > MAX_CODE:
        raise Refused(_("Ein Kürzel hat höchstens %(count)s Zeichen.") % {"count": MAX_CODE})
    code = "".join(code.lower().split())
    if code in PASSED:
        return None, Facts(ending=Ending.PASSED)
    if not (found := GAME.fullmatch(code)):
        raise Refused(_("Am Anfang steht der Platz des Alleinspielers, oder 0 für eingepasst."))
    seat, game, rest = found.groups()
    if not game:
        raise Refused(_("Nach dem Platz kommt das Spiel: ka, h, p, kr, g, n oder der Grundwert."))
    facts = {"won": True, **GAMES[game]}
    if matadors := MATADORS.fullmatch(rest):
        without, count, rest = matadors.groups()
        facts["matadors"] = -int(count) if without else int(count)
    for tick in TICK.findall(rest):
        facts |= _tick(tick)
    if facts.get("ouvert") and facts["game"] is not GameType.NULL:
        facts["hand"] = True
    return int(seat), Facts(**facts)


def _tick(tick: str) -> dict[str, Any]:
    if tick in TICKS:
        return TICKS[tick]
    if len(tick) > 1:
        return {"bid": int(tick[1:])}
    raise Refused(_("„%(sign)s“ ist an dieser Stelle unbekannt.") % {"sign": tick})
