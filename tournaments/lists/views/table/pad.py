"""All that the phone knows of the rules: tables that the server generates."""

from functools import cache
from typing import Any

from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from skat.rules.cards import GameType
from skat.rules.choices import value_table
from skat.rules.facts import Book
from skat.rules.names import FIELD_NAMES, GAME_NAMES, with_matadors
from skat.rules.questions import END, questions


@cache
def pad_tables(book: str, language: str) -> SafeString:
    """The active language is an argument only so that each gets a cache entry of its own."""
    values, asked = value_table(), questions(Book(book), _)
    nodes = asked["nodes"] | _count_question() | _overbid_null_questions(values["games"])
    names = {game: name.render(_) for game, name in GAME_NAMES.items()}
    return json_script({**values, "endings": asked["endings"], "nodes": nodes, "names": names}, "pad-tables")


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
                "text": with_matadors(game, count).render(_),
                "facts": {"charged_as": {"game": game, "matadors": count}},
                "next": END,
            }
            for count in counts
        ]
        nodes[game] = {"text": _("Mit oder ohne wie viele Spitzen?"), "answers": answers}
    return nodes
