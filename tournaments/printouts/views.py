"""The page of all that can be printed. What is short comes at once, what is long as a job."""

import re
from dataclasses import asdict

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from tournaments.core.refusals import Refused
from tournaments.core.rights import DESK
from tournaments.events.entries import MAX_ENTRIES
from tournaments.events.series import is_finished
from tournaments.hosting.jobs import start_job
from tournaments.lists.views.desk.overview import seated_series
from tournaments.models import Event, GameList, Series
from tournaments.models.event import MAX_SERIES
from tournaments.printouts.orders import KINDS, Order, print_order
from tournaments.printouts.prospectus import MAX_NOTE
from tournaments.web.access import Request, for_officials
from tournaments.web.address import hall_origin
from tournaments.web.jinja import url

RANGE = re.compile(r"([0-9]{1,5})(?:-([0-9]{1,5}))?")


class OrderForm(forms.Form):
    kind = forms.ChoiceField(choices=KINDS)
    series = forms.IntegerField(required=False, min_value=1, max_value=MAX_SERIES)
    numbers = forms.CharField(required=False, max_length=200)
    places = forms.IntegerField(required=False, min_value=1, max_value=MAX_ENTRIES)
    side = forms.IntegerField(required=False, min_value=1, max_value=2**31)
    note = forms.CharField(required=False, max_length=MAX_NOTE)

    def clean_numbers(self) -> list[tuple[int, int]]:
        ranges = []
        for part in re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*", "-", self.cleaned_data["numbers"])):
            if not (found := RANGE.fullmatch(part)):
                message = _("„%(text)s“ ist keine Nummer. Schreiben Sie zum Beispiel: 1-12, 15")
                raise forms.ValidationError(message, params={"text": part})
            ranges.append((int(found[1]), int(found[2] or found[1])))
        return ranges

    def order(self, event: Event, origin: str | None) -> Order:
        if not self.is_valid():
            raise Refused(" ".join(str(error) for errors in self.errors.values() for error in errors))
        return Order(event.pk, origin=origin, **{name: value for name, value in self.cleaned_data.items() if value})


@for_officials(Event, DESK)
def printouts(request: Request, event: Event) -> HttpResponse:
    if request.method != "POST":
        return _page(request, event)
    try:
        order = OrderForm(request.POST).order(event, hall_origin(request))
        if not order.is_long():
            return redirect(url("printout", event.pk, **{name: request.POST.get(name) for name in OrderForm().fields}))
        job = start_job(request.official, order.title, print_order, **asdict(order))
    except Refused as refusal:
        return _page(request, event, str(refusal))
    return redirect(url("job", job.key, next=url("printouts", event.pk, series=order.series)))


@for_officials(Event, DESK)
def printout(request: Request, event: Event) -> HttpResponse:
    """At an address of its own, as browsers fetch a PDF again to save it."""
    try:
        return _pdf(OrderForm(request.GET).order(event, hall_origin(request)))
    except Refused as refusal:
        return _page(request, event, str(refusal))


@for_officials(GameList, DESK)
def print_list(request: Request, game_list: GameList) -> HttpResponse:
    series = game_list.series
    return redirect(url("printout", series.event_id, kind="filled", series=series.number, numbers=game_list.table))


def _pdf(order: Order) -> HttpResponse:
    disposition = content_disposition_header(False, f"{order.title}.pdf")
    return HttpResponse(order.pdf(), "application/pdf", headers={"Content-Disposition": disposition})


def _page(request: Request, event: Event, error: str = "") -> HttpResponse:
    seated, series = seated_series(request, event, or_free=True)
    states = list(event.series.values_list("state", flat=True))
    context = {
        "event": event,
        "seated": seated,
        "series": series,
        "kinds": KINDS,
        "max_note": MAX_NOTE,
        "origin": hall_origin(request),
        "under_way": Series.State.RUNNING in states,
        "finished": is_finished(event.pk),
        "provisional": event.results.filter(provisional=True).exists(),
        "typed": request.POST or request.GET,
        "error": error,
    }
    return render(request, "printouts/printouts.html", context, status=422 if error else 200)
