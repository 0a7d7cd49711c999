"""The one field that asks for a person. It suggests while one types, and asks back rather than guess."""

from typing import Any, NamedTuple

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.core.refusals import Refused
from tournaments.core.rights import DESK
from tournaments.events.entries import newcomer
from tournaments.events.name_search import Circle, Findings, look_up
from tournaments.models import Club, Event, Player
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import searched

LONGEST = 130


class Typed(NamedTuple):
    text: str
    choice: str = ""  # the suggestion that was picked, or the answer to a question


class NameInput(forms.TextInput):
    def __init__(self, circle: Circle) -> None:
        names = url("names", circle.club_id, event=circle.event_id, entrants=1 if circle.entrants_only else None)
        combobox = {"role": "combobox", "aria-autocomplete": "list", "aria-expanded": "false", "data-names": names}
        super().__init__({"autocomplete": "off", "spellcheck": "false", "maxlength": LONGEST, **combobox})
        self.asked: Findings | None = None

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Typed:
        choices = data.getlist(f"{name}_is") if hasattr(data, "getlist") else [data.get(f"{name}_is")]
        return Typed(data.get(name) or "", next(filter(None, choices), ""))

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        typed = _typed(value)
        box = super().render(name, typed.text, {**(attrs or {}), "aria-controls": f"{name}-names"}, renderer)
        context = {"box": box, "name": name, "choice": "" if self.asked else typed.choice, "asked": self.asked}
        return mark_safe(render_to_string("events/_name_field.html", context))


def _typed(value: Any) -> Typed:
    return value if isinstance(value, Typed) else Typed(str(value or ""))


class NameField(forms.CharField):
    """Cleans to what was typed and picked."""

    def __init__(self, circle: Circle, **options: Any) -> None:
        super().__init__(max_length=LONGEST, widget=NameInput(circle), **options)
        self.circle = circle

    def clean(self, value: Any) -> Any:
        typed = _typed(value)
        return Typed(super().clean(typed.text), typed.choice)


class PlayerField(NameField):
    """Cleans to a player. Unless the circle is one of entrants, an unknown name gives an unsaved guest."""

    def __init__(self, circle: Circle, **options: Any) -> None:
        if not circle.entrants_only:
            options.setdefault("help_text", _("Ein neuer Name wird als Gast angelegt."))
        super().__init__(circle, **options)

    def clean(self, value: Any) -> Player | None:
        text, choice = super().clean(value)
        if not text:
            return None
        findings = look_up(self.circle, text)
        if findings.wants_new(choice) or (findings.new_choice and not findings.people):
            return self._guest(text)
        if person := findings.chosen(choice) or findings.named:
            return Player.objects.get(pk=person.pk)
        if not findings.people:
            raise forms.ValidationError(_("Dieser Name steht nicht auf der Teilnehmerliste."))
        self.widget.asked = findings
        raise forms.ValidationError(findings.question)

    def _guest(self, name: str) -> Player:
        try:
            return newcomer(self.circle.club_id, name)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


def entrants(event: Event) -> Circle:
    return Circle(event.club_id, event.pk, entrants_only=True)


def anyone_at(event: Event) -> Circle:
    return Circle(event.club_id, event.pk)


@require_safe
@for_officials(Club, DESK)
def suggestions(request: Request, club: Club) -> HttpResponse:
    wanted = request.GET.get("event", "")
    event = get_object_or_404(club.events, pk=wanted) if wanted.isdecimal() and len(wanted) < 18 else None
    circle = Circle(club.pk, event.pk if event else None, "entrants" in request.GET)
    return render(request, "events/_name_options.html", {"findings": look_up(circle, searched(request))})
