"""Choosing a player by typing his name. A list to choose from would be too long in a large field."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from tournaments.core.names import name_key, split_name
from tournaments.core.refusals import Refused
from tournaments.events.entries import newcomer
from tournaments.models import Club, Event, Player


class SuggestingInput(forms.TextInput):
    def __init__(self, suggestions: Iterable[str]) -> None:
        super().__init__({"autocomplete": "off"})
        self.suggestions = suggestions

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        box = super().render(name, value, {**(attrs or {}), "list": f"names-{name}"}, renderer)
        options = format_html_join("", '<option value="{}">', ((text,) for text in self.suggestions))
        return format_html('{}<datalist id="names-{}">{}</datalist>', box, name, options)


def labels(players: QuerySet[Player]) -> dict[str, int]:
    """Namesakes are told apart by a number, and by their club."""
    people = players.filter(is_anonymous=False).values_list("pk", "first_name", "last_name", "home_club")
    rows = [(pk, f"{first} {last}".strip(), club) for pk, first, last, club in people]
    namesakes = Counter(name_key(name) for _pk, name, _club in rows)
    return {name if namesakes[name_key(name)] == 1 else f"{name} #{pk} {club}".strip(): pk for pk, name, club in rows}


class PlayerField(forms.CharField):
    """Cleans to a player. With `guest_of`, an unknown name gives an unsaved guest of that club."""

    def __init__(self, players: dict[str, int], guest_of: Club | None = None, **options: Any) -> None:
        if guest_of:
            options.setdefault("help_text", _("Ein neuer Name wird als Gast angelegt."))
        super().__init__(max_length=250, widget=SuggestingInput(players), **options)
        self.players, self.guest_of = players, guest_of

    def clean(self, value: Any) -> Player | None:
        typed = " ".join(super().clean(value).split())
        if not typed:
            return None
        wanted = " ".join(split_name(typed)).strip() if "," in typed and "#" not in typed else typed
        known = {name_key(label): pk for label, pk in self.players.items()}
        if pk := known.get(name_key(wanted)):
            return Player.objects.get(pk=pk)
        if any(name_key(label.partition(" #")[0]) == name_key(wanted) for label in self.players):
            raise forms.ValidationError(_("Diesen Namen gibt es mehrmals. Bitte wählen Sie einen der Vorschläge."))
        return self._guest(typed)

    def _guest(self, name: str) -> Player:
        if self.guest_of is None:
            raise forms.ValidationError(_("Dieser Name steht nicht auf der Teilnehmerliste."))
        try:
            return newcomer(self.guest_of, name)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


def entrants(event: Event) -> dict[str, int]:
    return labels(Player.objects.filter(entries__event=event))


def member_or_guest(club: Club, **options: Any) -> PlayerField:
    return PlayerField(labels(club.players.all()), club, **options)
