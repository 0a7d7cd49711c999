"""A club night's way in: tick the known, or all at once. No money is taken."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tournaments.door.views.notes import head_count
from tournaments.events.eligibility import in_short, obstacles
from tournaments.events.entries import enter_players, withdraw
from tournaments.models import Entry, Event, Player
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt


class PlayerForm(forms.Form):
    player = forms.IntegerField()
    present = forms.BooleanField(required=False)


def posted_player(request: Request, event: Event) -> tuple[Player, bool]:
    """And whether he is ticked."""
    form = PlayerForm(request.POST)
    if not form.is_valid():
        raise Http404
    return get_object_or_404(event.club.players, pk=form.cleaned_data["player"]), form.cleaned_data["present"]


def event_before(event: Event) -> Event | None:
    return event.club.events.exclude(pk=event.pk).filter(binned_at=None, date__lte=event.date).first()


@require_POST
@for_officials(Event, enter_players)
def tick(request: Request, event: Event) -> HttpResponse:
    player, present = posted_player(request, event)
    if present:
        enter_players(event, [player], request.official)
    elif entry := event.entries.filter(player=player).first():
        withdraw(entry, request.official)
    if not request.htmx:
        return redirect("entries", event.pk)
    return render(request, "door/_head_count.html", head_count(event))


@require_POST
@for_officials(Event, enter_players)
def enter_many(request: Request, event: Event) -> HttpResponse:
    players = event.club.players.filter(is_anonymous=False)
    if request.POST.get("who") == "last":
        came = (event_before(event) or event).entries.exclude(status=Entry.Status.WITHDRAWN, seats=None)
        players = players.filter(pk__in=came.values("player"))
    else:
        players = players.filter(is_guest=False)
    if left_out := obstacles(event, players):
        messages.warning(request, in_short(left_out.values()))
    wanted = [player for player in players if player.pk not in left_out]
    return attempt(request, lambda: enter_players(event, wanted, request.official), url("entries", event.pk))
