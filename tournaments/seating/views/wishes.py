"""Pinned tables and named pairs."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.namesakes import tell_apart
from tournaments.core.rights import DIRECTOR
from tournaments.events.views.player_field import PlayerField, entrants
from tournaments.models import Entry, Event, Series
from tournaments.seating import wishes
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page

MAX_TABLE = 9999


@for_officials(Event, DIRECTOR)
def show(request: Request, event: Event) -> HttpResponse:
    pinned = list(event.entries.exclude(pinned_table=None).select_related("player"))
    tell_apart(pinned)
    context = {
        "event": event,
        "pinned": pinned,
        "pairs": wishes.named_pairs(event),
        "setup": wishes.setup_of(event),
        "draft": event.series.filter(state=Series.State.DRAFT).first(),
    }
    return render(request, "seating/wishes.html", context)


@for_officials(Event, wishes.pin)
def pin(request: Request, event: Event) -> HttpResponse:
    form, back = bound(forms.Form, request), url("seating-wishes", event.pk)
    form.fields["player"] = PlayerField(entrants(event), label=_("Spieler"))
    form.fields["table"] = forms.IntegerField(label=_("Tisch"), min_value=1, max_value=MAX_TABLE, initial=1)

    def act(data: dict[str, Any]) -> str:
        wishes.pin(event.entries.get(player=data["player"]), data["table"], request.official)
        return back

    return form_page(request, form, act, event=event, title=_("Fester Tisch"), submit=_("Speichern"), back=back)


@require_POST
@for_officials(Entry, wishes.pin)
def unpin(request: Request, entry: Entry) -> HttpResponse:
    return attempt(request, lambda: wishes.pin(entry, None, request.official), url("seating-wishes", entry.event_id))


@for_officials(Event, wishes.keep_apart)
def keep_apart(request: Request, event: Event) -> HttpResponse:
    form, back, names = bound(forms.Form, request), url("seating-wishes", event.pk), entrants(event)
    form.fields["one"] = PlayerField(names, label=_("Spieler"))
    form.fields["other"] = PlayerField(names, label=_("Soll nicht an einen Tisch mit"))

    def act(data: dict[str, Any]) -> str:
        wishes.keep_apart(event, data["one"], data["other"], request.official)
        return back

    return form_page(request, form, act, event=event, title=_("Zwei Spieler trennen"), submit=_("Speichern"), back=back)


@require_POST
@for_officials(Event, wishes.allow_together)
def allow_together(request: Request, event: Event, one: int, other: int) -> HttpResponse:
    first, second = (get_object_or_404(event.club.players, pk=pk) for pk in (one, other))
    back = url("seating-wishes", event.pk)
    return attempt(request, lambda: wishes.allow_together(event, first, second, request.official), back)


@require_POST
@for_officials(Event, wishes.set_mixing)
def mix(request: Request, event: Event) -> HttpResponse:
    back = url("seating-wishes", event.pk)
    return attempt(
        request, lambda: wishes.set_mixing(event, "mix" in request.POST, request.official), back, _("Gespeichert.")
    )
