"""From one row of a game list to the facts that the rules judge."""

import re
from typing import Any

from django.utils.translation import gettext as _

from skat.rules.cards import GameType
from skat.rules.facts import Book, ChargedAs, Ending, Facts, OpenPoint
from skat.rules.house import House
from tournaments.exchange.reading.problems import FileRefused
from tournaments.exchange.reading.row import Row
from tournaments.exchange.reading.values import keyword, vocabulary, whole_number
from tournaments.lists.base_values import games_by_value
from tournaments.lists.paper.sum_checks import MOST_SCORE
from tournaments.lists.sheets import game_words as words
from tournaments.lists.sheets.house_facts import RAMSCH, read_house_facts, says_ramsch, with_points_of

GAMES, RESULTS, ENDINGS = vocabulary(words.GAMES), vocabulary(words.RESULTS), vocabulary(words.ENDINGS)
MATADOR_SIGNS, CLAIMS, BOOKS = vocabulary(words.MATADOR_SIGNS), vocabulary(words.CLAIMS), vocabulary(words.BOOKS)
READINGS = vocabulary({point: point.value for point in OpenPoint})
GAME_SUFFIXES = vocabulary({key: words.HEADINGS[key] for key in ("hand", "ouvert")})
TICKS = ("hand", "schneider", "schneider_announced", "schwarz", "schwarz_announced", "ouvert")
ANSWERS = ("play_on", "with_reservation", "schwarz_possible", "claim_holds", "secures_sixty")
COUNTS = {
    "bid": 396,
    "declarer_points": 120,
    "declarer_tricks": 10,
    "defender_points": 120,
    "defender_tricks": 10,
    "cards_held": 10,
    "agreeing": 2,
}


def read_facts(row: Row, book: Book, house: House) -> Facts:
    rules = row.choice("rules", BOOKS, ", ".join(Book)) or book
    ending = row.choice("ending", ENDINGS, _("nichts, oder ein Ende wie „Alleinspieler gibt auf“")) or Ending.PLAYED
    told = {"rules": rules, "house": house, **read_house_facts(row)}
    if ending is Ending.RAMSCH or says_ramsch(row):
        return _ramsch(row, told)
    if ending is Ending.PASSED or _says_passed(row):
        if _names_game(row, house):
            raise FileRefused(_("Das Spiel steht als eingepasst da, nennt aber eine Spielart."))
        return Facts(ending=Ending.PASSED, **told)
    facts: dict[str, Any] = {
        **{key: row.tick(key) or None for key in TICKS},
        **{key: row.tick(key) for key in ANSWERS},
        **{key: row.number(key, 0, highest) for key, highest in COUNTS.items()},
        **_game(row, house),
        "matadors": _written_matadors(row),
        "claimed": row.choice("claimed", CLAIMS, _("Schneider oder Schwarz")),
        "charged_as": _charged_as(row, house),
        "other_reading": READINGS.get(keyword(row.text("other_reading"))) or row.tick("other_reading"),
    }
    if ending is Ending.PLAYED and facts["declarer_tricks"] is None:
        facts["won"] = written_result(row)
    return Facts(ending=ending, **told, **{key: value for key, value in facts.items() if value is not None})


def written_score(row: Row) -> int | None:
    minus = row.number("minus", -MOST_SCORE, MOST_SCORE)
    scores = {row.number("score", -MOST_SCORE, MOST_SCORE), row.number("plus", 0, MOST_SCORE), minus and -abs(minus)}
    if len(written := scores - {None, 0}) > 1:
        raise FileRefused(_("Es stehen zwei verschiedene Werte da."))
    return written.pop() if written else 0 if 0 in scores else None


def written_result(row: Row) -> bool | None:
    """Whether the game is written down as won: in words, by a tick, or else by its value's sign."""
    said = {row.choice("result", RESULTS | RAMSCH, _("gewonnen, verloren oder eingepasst"))} & {"won", "lost"}
    said |= {key for key in ("won", "lost") if row.tick(key)}
    if len(said) > 1:
        raise FileRefused(_("Das Spiel steht zugleich als gewonnen und als verloren da."))
    if said:
        return "won" in said
    if score := written_score(row):
        return score > 0
    return False if row.tick("won") is False else None


def _says_passed(row: Row) -> bool:
    cells = (row.cells.get(key, "") for key in ("game", "base_value", "result", "declarer"))
    return bool(row.tick("passed")) or any(RESULTS.get(keyword(cell)) == "passed" for cell in cells)


def _names_game(row: Row, house: House) -> bool:
    text = row.text("game") or row.text("base_value")
    return keyword(text) in GAMES or whole_number(text) in games_by_value(house)


def _ramsch(row: Row, told: dict[str, Any]) -> Facts:
    if any(keyword(word) in GAMES for word in re.split("[ -]", row.text("game"))) or _written_matadors(row):
        raise FileRefused(_("Das Spiel steht als Ramsch da, nennt aber eine Spielart oder Spitzen."))
    points = {} if told["house"].ramsch_reward else {"loser_points": row.number("declarer_points", 0, 120)}
    return with_points_of(Facts(ending=Ending.RAMSCH, **points | told), written_score(row))


def _game(row: Row, house: House) -> dict[str, GameType | bool]:
    """Also "Grand Hand" and "Null ouvert"."""
    key = "game" if row.text("game") else "base_value"
    if not (text := row.text(key)):
        return {}
    name, *suffixes = text.replace("-", " ").split() or [""]
    game = _game_called(name, house)
    if not game and whole_number(text):
        values = ", ".join(map(str, sorted(games_by_value(house))))
        raise row.refusal(key, _("Die Grundwerte sind hier %(values)s.") % {"values": values})
    if not game or any(keyword(suffix) not in GAME_SUFFIXES for suffix in suffixes):
        raise row.refusal(key, _("Erwartet wird Karo, Herz, Pik, Kreuz, Grand, Null oder eingepasst."))
    return game | {GAME_SUFFIXES[keyword(suffix)]: True for suffix in suffixes}


def _game_called(name: str, house: House) -> dict[str, Any]:
    word = keyword(name)
    return {"game": GAMES[word]} if word in GAMES else games_by_value(house).get(whole_number(name) or 0, {})


def _written_matadors(row: Row) -> int | None:
    counts = {_matadors(row, "matadors"), row.number("with", 0, 11), -(row.number("without", 0, 11) or 0)} - {None, 0}
    if len(counts) > 1:
        raise FileRefused(_("Die Spitzen stehen zugleich unter „mit“ und unter „ohne“."))
    return next(iter(counts), None)


def _matadors(row: Row, key: str) -> int | None:
    if not (text := row.text(key)):
        return None
    if (signed := whole_number(text)) is not None:
        return signed
    parts = re.fullmatch(r"(\D+)(\d\d?)\.?", text)
    if not parts or keyword(parts[1]) not in MATADOR_SIGNS:
        raise row.refusal(key, _("Erwartet wird etwa „mit 2“ oder „ohne 1“."))
    return MATADOR_SIGNS[keyword(parts[1])] * int(parts[2])


def _charged_as(row: Row, house: House) -> ChargedAs | None:
    game = _game_called(row.text("charged_game"), house).get("game")
    game = game or row.choice("charged_game", GAMES, _("Karo, Herz, Pik, Kreuz oder Grand"))
    return ChargedAs(game=game, matadors=_matadors(row, "charged_matadors") or 0) if game else None
