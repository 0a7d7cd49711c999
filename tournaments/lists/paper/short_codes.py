"""A line of a paper list in a few keys: seat, game, matadors, ticks and result, as in "2h-1sv".

A Ramsch begins like the passed deal that it was: "023-50" for seats 2 and 3 with 50 points each. Whatever a house adds
also has a sign on the numeric keypad.
"""

import re
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from skat.rules.cards import GameType
from skat.rules.facts import Ending, Facts
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.judge import read_facts
from skat.rules.verdict import Verdict
from tournaments.core.refusals import NotScored, Refused
from tournaments.lists.base_values import games_by_value

MAX_CODE = 30
LEFT_OPEN = "?"  # instead of a code, for a line that somebody has to be asked about
LETTERS = {
    "ka": GameType.DIAMONDS,
    "h": GameType.HEARTS,
    "p": GameType.SPADES,
    "kr": GameType.CLUBS,
    "g": GameType.GRAND,
    "n": GameType.NULL,
}
Signs = Mapping[str, dict[str, Any]]
IN_A_ROUND: Signs = {
    "bb": {"bock": True, "rounds_called": 1},
    "b": {"bock": True},
}
TICKS: Signs = {
    "sa": {"hand": True, "schneider_announced": True},
    "za": {"hand": True, "schwarz_announced": True},
    "h": {"hand": True},
    "s": {"schneider": True},
    "z": {"schwarz": True},
    "o": {"ouvert": True},
    "v": {"won": False},
    "-": {"won": False},
    **{sign: {"kontra": True, "re": True} for sign in ("kk", "**", "re")},
    **{sign: {"kontra": True} for sign in "k*"},
    **IN_A_ROUND,
}
IN_A_RAMSCH: Signs = {
    **{sign: {"jungfrau": True} for sign in "j,."},
    **{sign: {"durchmarsch": True} for sign in "d+"},
    **IN_A_ROUND,
}
PASSED = re.compile("[0e](b*)")
RAMSCH = re.compile("[0r]([1-5]+)(?:-([0-9]+))?(.*)")
PUSH = re.compile("[s*]")
MATADORS = re.compile(r"(?:([-o])|[+m])?([0-9]{1,2})(.*)")
BID = re.compile("r([0-9]{1,3})")


def read_code(code: str, house: House = BY_THE_BOOK) -> tuple[int | None, Facts]:
    """The seat of the declarer, or of a Ramsch's loser, and the facts. Whether they can be is for the rules to say."""
    if len(code) > MAX_CODE:
        raise Refused(_("Ein Kürzel hat höchstens %(count)s Zeichen.") % {"count": MAX_CODE})
    code = "".join(code.lower().split())
    if house.has_rounds:
        code = code.replace("/", "b")
    if passed := PASSED.fullmatch(code):
        return None, Facts(ending=Ending.PASSED, **_signs(passed[1], IN_A_ROUND))
    if house.ramsch and (ramsch := RAMSCH.fullmatch(code)):
        return _ramsch(*ramsch.groups())
    return _game(code, house)


def write_code(seat: int | None, facts: Facts) -> str:
    """What `read_code` reads as this game, for the facts that a paper list can show."""
    in_round = "b" * facts.bock + "b" * bool(facts.rounds_called)
    if facts.ending is Ending.PASSED:
        return f"0{in_round}"
    if facts.ending is Ending.RAMSCH:
        seats = "".join(map(str, (seat, *facts.tied_with)))
        points = "" if facts.loser_points is None else f"-{facts.loser_points}"
        return f"0{seats}{points}{'s' * facts.pushes}{'j' * facts.jungfrau}{'d' * facts.durchmarsch}{in_round}"
    game = next((letters for letters, each in LETTERS.items() if each is facts.game), "")
    ticks = {
        "h": facts.hand,
        "s": facts.schneider,
        "sa": facts.schneider_announced,
        "z": facts.schwarz,
        "za": facts.schwarz_announced,
        "o": facts.ouvert,
        "kk" if facts.re else "k": facts.kontra,
        in_round: True,
        f"r{facts.bid}": facts.bid != Facts().bid,
        "v": facts.won is False,
    }
    return f"{seat}{game}{facts.matadors or ''}{''.join(sign for sign, is_set in ticks.items() if is_set)}"


def _game(code: str, house: House) -> tuple[int, Facts]:
    games = {letters: {"game": game} for letters, game in LETTERS.items()}
    games |= {str(value): game for value, game in games_by_value(house).items()}
    if not (found := re.fullmatch(f"([1-5])({'|'.join(games)})?(.*)", code)):
        raise Refused(_("Am Anfang steht der Platz des Alleinspielers, oder 0 für eingepasst."))
    seat, game, rest = found.groups()
    if not game:
        raise Refused(_("Nach dem Platz kommt das Spiel: ka, h, p, kr, g, n oder der Grundwert."))
    facts: dict[str, Any] = {"won": True, **games[game]}
    if matadors := MATADORS.fullmatch(rest):
        without, count, rest = matadors.groups()
        facts["matadors"] = -int(count) if without else int(count)
    if bids := BID.findall(rest):
        facts["bid"] = int(bids[-1])
    facts |= _signs(BID.sub("", rest), TICKS)
    if facts.get("ouvert") and facts["game"] is not GameType.NULL:
        facts["hand"] = True
    return int(seat), Facts(**facts)


def _ramsch(seats: str, points: str | None, rest: str) -> tuple[int, Facts]:
    first, *others = map(int, seats)
    if len(others) > 2:
        raise Refused(_("Im Ramsch spielen drei. Nach ihren Plätzen kommt ein Minus, dann die Augen."))
    rest, pushes = PUSH.subn("", rest)
    told = {"ending": Ending.RAMSCH, "tied_with": others, "loser_points": points and int(points), "pushes": pushes}
    facts = read_facts(told | _signs(rest, IN_A_RAMSCH))
    if isinstance(facts, Verdict):
        raise NotScored(facts)
    return first, facts


def _signs(text: str, known: Signs) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for sign in re.findall("|".join([*map(re.escape, known), "."]), text):
        if sign not in known:
            raise Refused(_("„%(sign)s“ ist an dieser Stelle unbekannt.") % {"sign": sign})
        facts |= known[sign]
    return facts
