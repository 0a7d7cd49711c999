"""The way in: the start page, a club's events, and making and setting up an event."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from skat.rules.house_words import in_one
from tournaments.core.rights import ANY_OFFICIAL, DIRECTOR
from tournaments.core.seen import settings_seen
from tournaments.events.bin import has_results, in_bin
from tournaments.events.house import usual_house
from tournaments.events.length import changed_length, length_of
from tournaments.events.setup import SETTINGS, change_event, copy_event, create_event
from tournaments.events.views.forms import COPY, NewEventForm, SettingsForm
from tournaments.models import Club, Event, Official, Preset, Season, Series
from tournaments.web.access import Request, for_officials
from tournaments.web.address import hall_origin
from tournaments.web.jinja import say
from tournaments.web.pages import bound, form_page, having_seen

LISTED = 30


@require_safe
def home(request: Request) -> HttpResponse:
    offices = list(Official.objects.filter(user=request.user.pk).select_related("club")) if request.user.pk else []
    offices = [each for each in offices if each.has_role]
    if len(offices) == 1:
        return redirect("club", offices[0].club_id)
    listed = (model.objects.filter(model.outside_bin(), listed=True) for model in (Event, Season))
    events, seasons = (rows.select_related("club")[:LISTED] for rows in listed)
    response = render(request, "events/home.html", {"offices": offices, "events": events, "seasons": seasons})
    response.indexable = True  # type: ignore[attr-defined]
    return response


@require_safe
@for_officials(Club, ANY_OFFICIAL)
def club(request: Request, club: Club) -> HttpResponse:
    events = club.events.filter(binned_at=None).annotate(players=Count("entries")).order_by("-date", "-pk")
    page = Paginator(events, 30).get_page(request.GET.get("page"))
    return render(request, "events/club.html", {"page": page, "binned": in_bin(club).count()})


@for_officials(Club, create_event)
def new_event(request: Request, club: Club) -> HttpResponse:
    last = club.events.filter(binned_at=None).first()

    def create(data: dict[str, Any]) -> str:
        if last and data["kind"] == COPY:
            event = copy_event(last, data["name"] or last.name, data["date"], request.official, seen=data["seen"])
        else:
            name = data["name"] or str(Preset(data["kind"]).label)
            house = usual_house(club, data["kind"])
            event = create_event(
                club, name, data["date"], data["kind"], request.official, house=house, seen=data["seen"]
            )
        if rules := event.house_in_words:
            message = _(
                "Es gelten die Hausregeln vom letzten Mal: %(rules)s Das ändern Sie unter „Mehr › Einstellungen“."
            )
            messages.success(request, message % {"rules": say(in_one(rules))})
        return reverse("league-day" if event.preset == Preset.LEAGUE_DAY else "entries", args=[event.pk])

    form = having_seen(bound(NewEventForm, request, last=last), club.events.count())
    back = reverse("club", args=[club.pk])
    return form_page(request, form, create, title=_("Neues Turnier"), submit=_("Anlegen"), back=back, tab="events")


@require_safe
@for_officials(Event, DIRECTOR)
def more(request: Request, event: Event) -> HttpResponse:
    origin = hall_origin(request) or request.build_absolute_uri("/").rstrip("/")
    context = {"event": event, "origin": origin, "has_results": has_results(event)}
    context["last_begun"] = event.series.exclude(started_at=None).last()
    return render(request, "events/more.html", context)


def _tell_length(request: Request, event: Event, changed: dict[str, int]) -> None:
    for series in event.series.exclude(state=Series.State.CLOSED):
        gaps = {"number": series.number, "rounds": series.rounds, "minutes": series.minutes}
        if all(getattr(series, name) == value for name, value in changed.items()):
            messages.success(request, _("Serie %(number)s hat jetzt %(rounds)s Runden und %(minutes)s Minuten.") % gaps)
        else:
            message = _(
                "Serie %(number)s bleibt bei %(rounds)s Runden und %(minutes)s Minuten. Das ändern Sie "
                "bei ihren Tischen unter „Runden und Zeit“."
            )
            messages.warning(request, message % gaps)


@for_officials(Event, change_event)
def settings(request: Request, event: Event) -> HttpResponse:
    back = reverse("event", args=[event.pk])

    def save(data: dict[str, Any]) -> str:
        before = length_of(event)
        change_event(event, request.official, **data)
        if changed := changed_length(event, before):
            _tell_length(request, event, changed)
        return back

    # The form writes into its instance even when it fails.
    form = bound(SettingsForm, request, instance=Event.objects.get(pk=event.pk))
    having_seen(form, settings_seen(event, SETTINGS))
    words = {"title": _("Einstellungen"), "submit": _("Speichern")}
    return form_page(request, form, save, "events/settings.html", back=back, event=event, tab="more", **words)
