"""Deleting an event, and the club's bin."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.rights import DIRECTOR
from tournaments.events.bin import bin_seen, bring_back, empty_bin, has_money, has_results, in_bin, put_in_bin
from tournaments.models import Club, Event
from tournaments.models.league import Match
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, posted_seen


@require_POST
@for_officials(Event, put_in_bin)
def delete(request: Request, event: Event) -> HttpResponse:
    def act() -> None:
        put_in_bin(event, request.official, with_results="with_results" in request.POST)

    return attempt(request, act, url("club", event.club_id), _("Das Turnier liegt jetzt im Papierkorb."))


@require_safe
@for_officials(Club, DIRECTOR)
def page(request: Request, club: Club) -> HttpResponse:
    events = list(in_bin(club))
    if not events:
        return redirect("club", club.pk)
    rows = [{"event": each, "has_results": has_results(each), "has_money": has_money(each)} for each in events]
    return render(request, "events/bin.html", {"club": club, "rows": rows, "seen": bin_seen(events)})


@require_POST
@for_officials(Club, bring_back)
def back(request: Request, club: Club, event_id: int) -> HttpResponse:
    event = get_object_or_404(club.events, pk=event_id)
    was_match_day = event.former_match_id is not None
    bring_back(event, request.official)
    messages.success(request, _("Das Turnier ist wieder da."))
    if was_match_day and not Match.objects.filter(event=event).exists():
        messages.warning(
            request, _("Sein Platz im Spielplan ist inzwischen vergeben. Es zählt nicht mehr für die Liga.")
        )
    return redirect("event", event.pk)


@require_POST
@for_officials(Club, empty_bin)
def empty(request: Request, club: Club) -> HttpResponse:
    done = _("Die Turniere ohne gebuchtes Geld sind endgültig gelöscht.")
    return attempt(request, lambda: empty_bin(club, request.official, posted_seen(request)), url("bin", club.pk), done)
