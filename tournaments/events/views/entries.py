"""Who is here today: tick the known, type the new."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.clubs.members import namesakes
from tournaments.core.names import split_name
from tournaments.core.refusals import Refused
from tournaments.core.search import fold, matching
from tournaments.events.entries import enter_newcomer, enter_players, withdraw
from tournaments.events.views.forms import NewcomerForm, TickForm
from tournaments.models import Entry, Event, Player
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import attempt, bound, form_page, searched


@dataclass(slots=True)
class Candidate:
    pk: int
    first: str
    last: str
    club: str
    is_guest: bool
    born: int | None
    status: str

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}"


def _candidates(request: Request, event: Event) -> dict[str, Any]:
    status = dict(event.entries.values_list("player", "status"))
    players = event.club.players.filter(Q(is_anonymous=False) | Q(pk__in=event.entries.values("player"))).order_by()
    rows = [
        Candidate(pk, first, last, club, guest, born.year if born else None, status.get(pk, ""))
        for pk, first, last, club, guest, born in sorted(
            players.values_list("pk", "first_name", "last_name", "home_club", "is_guest", "birth_date"),
            key=lambda row: (fold(row[2] or row[1]), row[1], row[0]),
        )
    ]
    query, seen = searched(request), Counter(row.name for row in rows)
    return {
        "event": event,
        "query": query,
        "page": Paginator(matching(rows, query), 120).get_page(request.GET.get("page")),
        "twice": {name for name, count in seen.items() if count > 1},
        "present": sum(each == Entry.Status.PLAYING for each in status.values()),
    }


@for_officials(Event, enter_newcomer)
def page(request: Request, event: Event) -> HttpResponse:
    if request.htmx:
        return render(request, "events/_candidates.html", _candidates(request, event))
    here = reverse("entries", args=[event.pk])
    # In a new club the first names typed are its members.
    as_member = request.GET.get("member", "" if event.club.players.exists() else "1")
    form = bound(NewcomerForm, request, initial={"member": bool(as_member)})
    known: list[Player] = []

    def add(data: dict[str, Any]) -> str:
        known.extend([] if data["namesake"] else namesakes(event.club, *split_name(data["name"])))
        if known:
            raise Refused(_("Diesen Namen gibt es schon. Ist es dieselbe Person?"), "name")
        entry = enter_newcomer(event, data["name"], request.official, guest=not data["member"])
        messages.success(request, _("%(name)s ist angemeldet.") % {"name": entry.player})
        return f"{here}?member=1" if data["member"] else here

    context = {"known": known, "last": _event_before(event), **_candidates(request, event)}
    return form_page(request, form, add, "events/entries.html", **context)


def _event_before(event: Event) -> Event | None:
    return event.club.events.exclude(pk=event.pk).filter(binned_at=None, date__lte=event.date).first()


@require_POST
@for_officials(Event, enter_players)
def tick(request: Request, event: Event) -> HttpResponse:
    form = TickForm(request.POST)
    if not form.is_valid():
        raise Http404
    player = get_object_or_404(event.club.players, pk=form.cleaned_data["player"])
    if form.cleaned_data["present"]:
        enter_players(event, [player], request.official)
    elif entry := event.entries.filter(player=player).first():
        withdraw(entry, request.official)
    if not request.htmx:
        return redirect("entries", event.pk)
    return render(
        request, "events/_present.html", {"present": event.entries.filter(status=Entry.Status.PLAYING).count()}
    )


@require_POST
@for_officials(Event, enter_players)
def enter_many(request: Request, event: Event) -> HttpResponse:
    players = event.club.players.filter(is_anonymous=False)
    as_last_time = request.POST.get("who") == "last"
    chosen = (
        players.filter(entries__event=_event_before(event) or event) if as_last_time else players.filter(is_guest=False)
    )
    return attempt(request, lambda: enter_players(event, chosen, request.official), reverse("entries", args=[event.pk]))
