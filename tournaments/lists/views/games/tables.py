"""All that the keys know of the rules: tables that the server generates."""

from functools import lru_cache
from json import JSONEncoder
from typing import Any

from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from skat.rules.bock import triggers_of
from skat.rules.cards import GameType
from skat.rules.choices import ANNOUNCEMENTS, LEVELS, value_table
from skat.rules.facts import NOTHING_ANNOUNCED, Book
from skat.rules.house import House
from skat.rules.house_words import TRIGGERS
from skat.rules.names import FIELD_NAMES, GAME_NAMES
from skat.rules.played import WINNING_POINTS
from skat.rules.questions import END, questions
from skat.rules.ramsch import OF_A_RAMSCH

# Any other fact is told in words under the keys, so that nothing counts unseen.
ON_KEYS = {
    *("rules", "ending", "game", "matadors", "won", "schwarz_possible", "other_reading"),
    *ANNOUNCEMENTS["ouvert"],
    *LEVELS["schwarz"],
    *("house", "kontra", "re", "bock", "rounds_called"),
    *OF_A_RAMSCH,
}


class Compact(JSONEncoder):
    """Blanks would make up a sixth of the tables."""

    item_separator, key_separator = ",", ":"


@lru_cache(maxsize=32)
def pad_tables(book: str, house: House, language: str) -> SafeString:
    """The active language is an argument only so that each gets a cache entry of its own."""
    values, asked = value_table(house), questions(Book(book), _, house)
    nodes = asked["nodes"] | _count_question() | _overbid_null_questions(values["games"])
    if house.ramsch:
        text = _("Wer hat die wenigsten Augen?") if house.ramsch_reward else _("Wer hat die meisten Augen?")
        nodes["ramsch"] = {"text": text, "ramsch": True, "next": END}
    words = {
        "names": {game: name.render(_) for game, name in GAME_NAMES.items()},
        "fields": {field: name.render(_) for field, name in FIELD_NAMES.items() if field not in ON_KEYS},
        "how_ended": _("Wie ging das Spiel zu Ende?"),
        "who_declared": _("Wer war Alleinspieler?"),
        "who_left": _("Wer hat den Tisch verlassen?"),
    }
    tree = {"endings": asked["endings"], "nodes": nodes, "without_game": NOTHING_ANNOUNCED}
    tree["rounds"] = _rounds(house) if house.has_rounds else None
    return json_script(values | tree | words, "pad-tables", Compact)


def _rounds(house: House) -> dict[str, Any]:
    patterns = zip(house.bock_after, triggers_of(house), strict=True)
    return {
        "of_ramsch": house.plays_ramsch_rounds,
        "has_bock": house.bock,
        "triggers": [{"name": TRIGGERS[each].render(_), "facts": facts} for each, facts in patterns],
        "winning_points": WINNING_POINTS,
    }


def _count_question() -> dict[str, Any]:
    numbers = [
        {"field": field, "text": FIELD_NAMES[field].render(_), "min": 0, "max": most, "required": True}
        for field, most in (("declarer_points", 120), ("declarer_tricks", 10))
    ]
    return {"count": {"text": _("Was hat der Alleinspieler am Ende?"), "numbers": numbers, "next": END}}


def _overbid_null_questions(games: dict[str, Any]) -> dict[str, Any]:
    choices = [game for game in GameType if game is not GameType.NULL]
    nodes = {
        "charge": {
            "text": _("Das Nullspiel ist überreizt. Als welches Spiel wird es verloren?"),
            "answers": [{"text": GAME_NAMES[game].render(_), "facts": {}, "next": game} for game in choices],
        }
    }
    for game in choices:
        counts = sorted(map(int, games[game]), key=lambda count: (abs(count), -count))
        answers = [
            {
                "text": (_("mit %(count)s") if count > 0 else _("ohne %(count)s")) % {"count": abs(count)},
                "facts": {"charged_as": {"game": game, "matadors": count}},
                "next": END,
            }
            for count in counts
        ]
        text = _("%(game)s: mit oder ohne wie viele Spitzen?") % {"game": GAME_NAMES[game].render(_)}
        nodes[game] = {"text": text, "answers": answers}
    return nodes
