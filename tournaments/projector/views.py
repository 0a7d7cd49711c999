"""The projector. It holds all that it shows, so that it pages on while the server is away."""

import time
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from skat.rules.phrases import signed
from tournaments.core.search import fold
from tournaments.core.seen import settings_seen
from tournaments.events.notices import announce, sitters_by_name
from tournaments.exchange.pdf.qr import qr_svg
from tournaments.models import Event, Series
from tournaments.projector.podium import podium_of
from tournaments.results.ranking import Ranking, polled_ranking, ranking
from tournaments.web.access import Request, event_by_key, for_officials
from tournaments.web.address import hall_origin
from tournaments.web.jinja import url
from tournaments.web.pages import bound, form_page, having_seen
from tournaments.web.polling import live


def projector(request: HttpRequest, key: str) -> HttpResponse:
    event, origin = event_by_key(key), hall_origin(request)
    context = {
        "event": event,
        "news": _news(request, event, ranking(event)),
        "now": _now(),
        "qr": origin and qr_svg(origin + url("ranking", key)),
    }
    return render(request, "projector/projector.html", context)


def news(request: HttpRequest, key: str) -> HttpResponse:
    event = event_by_key(key)
    standings = polled_ranking(key, event.version)
    version = f"{event.version}-{standings.version}"  # the shared ranking may be older or newer than the event
    response = live(request, version, lambda: JsonResponse(_news(request, event, standings)))
    response["X-Now"] = _now()
    return response


def _now() -> int:
    """The series clock goes by the server's time, whatever the projector's computer thinks."""
    return int(time.time() * 1000)


def _news(request: HttpRequest, event: Event, standings: Ranking) -> dict[str, Any]:
    running = event.series.filter(state=Series.State.RUNNING).first()
    seated = event.series.filter(state=Series.State.SEATED).first()
    shown = running or seated
    scored = any(row.total or row.won or row.lost for row in standings.rows)
    ranked = [row for row in standings.rows if row.rank] if scored else []
    return {
        "message": event.message,
        "series": shown and _("Serie %(number)s") % {"number": shown.number},
        "ends": running and running.ends_at and int(running.ends_at.timestamp() * 1000),
        "seating": _seating(shown, request.GET.get("from", ""), request.GET.get("to", "")) if shown else [],
        "ranking": [(row.rank, row.name, signed(row.total) + "*" * row.provisional) for row in ranked],
        "crest": event.club.crest_address(),
        **_ceremony(event),
    }


def _ceremony(event: Event) -> dict[str, Any]:
    """As HTML, which the phones' page shares."""
    if (podium := podium_of(event)) is None:
        return {"podium": "", "call": "", "hurry": False}
    context = {"event": event, "podium": podium}
    return {
        "podium": render_to_string("projector/_podium.html", context),
        "call": render_to_string("projector/_call.html", context).strip(),
        "hurry": podium.is_calling,
    }


def _seating(series: Series, first: str, last: str) -> list[tuple[str, int, int]]:
    """Several projectors can share the alphabet."""
    return [
        (each.name, each.table, each.seat)
        for each in sitters_by_name(series)
        if _is_between(fold(each.name), fold(first[:5]), fold(last[:5]))
    ]


def _is_between(name: str, first: str, last: str) -> bool:
    """Digits and signs sort before A, and other scripts after Z, so both ends of the alphabet are open."""
    return (first == "a" or first <= name) and (last == "z" or name[: len(last)] <= last)


class MessageForm(forms.Form):
    message = forms.CharField(
        label=gettext_lazy("Mitteilung an den Saal"),
        help_text=gettext_lazy("Zum Beispiel: Mittagspause bis 13:30 Uhr. Ein leeres Feld entfernt die Mitteilung."),
        max_length=Event._meta.get_field("message").max_length,
        required=False,
        widget=forms.TextInput({"autofocus": True}),
    )


@for_officials(Event, announce)
def message(request: Request, event: Event) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        announce(event, data["message"], request.official, data["seen"])
        messages.success(request, _("Gespeichert. Der Beamer zeigt es in wenigen Sekunden."))
        return url("hall-message", event.pk)

    form = bound(MessageForm, request, initial={"message": event.message})
    having_seen(form, settings_seen(event, ["message"]))
    return form_page(request, form, act, "projector/message.html", event=event, origin=hall_origin(request))
