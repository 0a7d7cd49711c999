"""The single fields of the game form. A change of an `asks` field redraws the form, a `counts` field only the score."""

from collections.abc import Iterable, Mapping
from typing import Any
from zlib import crc32

from django import forms
from django.utils.translation import gettext as _

from skat.rules.cards import GameType
from skat.rules.choices import matador_choices
from skat.rules.names import FIELD_NAMES
from skat.rules.phrases import Phrase
from skat.rules.questions import Node
from skat.rules.value import BIDS

Choices = Iterable[tuple[Any, str]]


def label(field: str) -> str:
    return FIELD_NAMES[field].render(_)


def named(names: Mapping[Any, Phrase], keys: Iterable[Any]) -> Choices:
    return [(key.value, names[key].render(_)) for key in keys]


def radios(text: str, choices: Choices, *, required: bool = True, coerce: Any = str) -> forms.Field:
    widget = forms.RadioSelect({"class": "asks"})
    return _choice(text, choices, widget, required, coerce)


def menu(text: str, choices: Choices, *, required: bool = True, coerce: Any = str) -> forms.Field:
    return _choice(text, choices, forms.Select({"class": "asks"}), required, coerce)


def _choice(text: str, choices: Choices, widget: forms.Widget, required: bool, coerce: Any) -> forms.Field:
    return forms.TypedChoiceField(
        label=text, choices=list(choices), widget=widget, required=required, coerce=coerce, empty_value=None
    )


def count(text: str, most: int, *, required: bool = False) -> forms.Field:
    # Preserved, so that a redraw cannot swallow what is being typed.
    widget = forms.NumberInput({"class": "counts", "inputmode": "numeric", "hx-preserve": "true"})
    return forms.IntegerField(label=text, min_value=0, max_value=most, required=required, widget=widget)


def bid() -> forms.Field:
    return menu(label("bid"), [(value, str(value)) for value in BIDS], required=False, coerce=int)


def matadors(text: str, game: GameType) -> forms.Field:
    choices = [
        (number, (_("mit %(count)s") if number > 0 else _("ohne %(count)s")) % {"count": abs(number)})
        for number in matador_choices(game)
    ]
    return menu(text, [("", _("bitte wählen")), *choices], coerce=int)


def announcement(*, null: bool) -> forms.Field:
    if null:
        more = [("ouvert", _("Ouvert")), ("hand_ouvert", _("Ouvert Hand"))]
    else:
        more = [
            ("schneider", _("Hand, Schneider angesagt")),
            ("schwarz", _("Hand, Schwarz angesagt")),
            ("ouvert", _("Ouvert")),
        ]
    return menu(_("Ansage"), [("none", _("keine")), ("hand", _("Hand")), *more], required=False)


def won(*, required: bool) -> forms.Field:
    choices = [(True, _("Gewonnen")), (False, _("Verloren"))]
    return radios(_("Ausgang"), choices, required=required, coerce="True".__eq__)


def level() -> forms.Field:
    choices = [("none", _("Nein")), ("schneider", _("Schneider")), ("schwarz", _("Schwarz"))]
    return radios(_("Wurde eine Partei Schneider oder Schwarz?"), choices, required=False)


def schwarz_possible() -> forms.Field:
    choices = [
        ("", _("ergibt sich aus den Spitzen")),
        (True, _("ja, etwa: Kreuz-Bube im Skat")),
        (False, _("nein, etwa: drei Buben dagegen")),
    ]
    return menu(label("schwarz_possible"), choices, required=False, coerce="True".__eq__)


def question(node: Node) -> forms.Field:
    return radios(node["text"], enumerate(answer["text"] for answer in node["answers"]), coerce=int)


def question_name(node: Node) -> str:
    """Named by what it decides, so that an answer outlives a change of game, book or language."""
    return f"ask_{crc32(repr([answer['facts'] for answer in node['answers']]).encode()):x}"
