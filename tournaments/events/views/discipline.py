"""Penalties, and the log of who changed what."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.namesakes import tell_apart
from tournaments.core.rights import DIRECTOR
from tournaments.events.field import excluded_in
from tournaments.events.penalties import penalise, revoke_penalty
from tournaments.events.views.forms import PenaltyForm
from tournaments.models import Entry, Event, Penalty
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import attempt, bound, form_page, seen_field


@for_officials(Event, penalise)
def penalties(request: Request, event: Event) -> HttpResponse:
    def impose(data: dict[str, Any]) -> str:
        entry = event.entries.get(player=data["player"])
        given = penalise(entry, data["kind"], data["points"] or 0, data["reason"], request.official, seen=data["seen"])
        messages.success(request, _confirmation(given))
        seated = [each for each in excluded_in(event) if each.player == entry.player]
        return reverse("list-people", args=[seated[0].game_list.pk]) if seated else request.path

    imposed = Penalty.objects.filter(entry__event=event).select_related("entry__player", "by").order_by("-pk")
    tell_apart(penalty.entry for penalty in imposed)
    form = bound(PenaltyForm, request, event=event)
    form.fields["seen"] = seen_field(imposed.count())
    words = {"title": _("Verwarnungen und Strafen"), "submit": _("Verhängen")}
    return form_page(request, form, impose, "events/penalties.html", event=event, imposed=imposed, tab="more", **words)


def _confirmation(penalty: Penalty) -> str:
    sentences: dict[str, str] = {
        Penalty.Kind.WARNING: _("%(name)s ist verwarnt. Es werden keine Punkte abgezogen."),
        Penalty.Kind.POINTS: _("%(name)s werden %(points)s Punkte abgezogen."),
        Penalty.Kind.EXCLUSION: _("%(name)s ist ausgeschlossen und wird nicht gewertet."),
    }
    return sentences[penalty.kind] % {"name": penalty.entry.player, "points": penalty.points}


@require_POST
@for_officials(Penalty, revoke_penalty)
def revoke(request: Request, penalty: Penalty) -> HttpResponse:
    def act() -> None:
        revoke_penalty(penalty, request.official)
        entry = Entry.objects.get(pk=penalty.entry_id)
        message = _("Die Strafe für %(name)s ist zurückgenommen.")
        if entry.status != Entry.Status.PLAYING:
            message = _("Die Strafe für %(name)s ist zurückgenommen. %(name)s bleibt %(status)s.")
        messages.success(request, message % {"name": entry.player, "status": entry.get_status_display()})

    return attempt(request, act, reverse("penalties", args=[penalty.entry.event_id]))


@require_safe
@for_officials(Event, DIRECTOR)
def log(request: Request, event: Event) -> HttpResponse:
    page = Paginator(event.log.select_related("by", "player"), 100).get_page(request.GET.get("page"))
    return render(request, "events/log.html", {"event": event, "page": page})
