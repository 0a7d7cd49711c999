"""Setting up the prize table, and calling the names."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.refusals import Refused
from tournaments.core.rights import DESK
from tournaments.core.seen import settings_seen
from tournaments.events.series import is_finished
from tournaments.models import Event
from tournaments.models.money import PrizeCall, PrizeTable
from tournaments.money.prize_table import (
    SETTINGS,
    call_back,
    call_next,
    calling,
    mark_returned,
    prize_table_of,
    remove_prize_table,
    set_prize_table,
)
from tournaments.money.views.forms import ChoiceForm, PrizeTableForm
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen, posted_seen


@for_officials(Event, set_prize_table)
def setup(request: Request, event: Event) -> HttpResponse:
    def save(data: dict[str, Any]) -> str:
        set_prize_table(event, data["first_place"], data["last_place"], request.official, data["seen"])
        return url("prizes", event.pk)

    table = prize_table_of(event) or PrizeTable()
    form = having_seen(bound(PrizeTableForm, request, instance=table), settings_seen(table, SETTINGS))
    return form_page(request, form, save, "money/prize_table.html", event=event, table=table)


@require_POST
@for_officials(Event, remove_prize_table)
def remove(request: Request, event: Event) -> HttpResponse:
    return attempt(request, lambda: remove_prize_table(event, request.official), url("prizes", event.pk))


@require_safe
@for_officials(Event, DESK)
def page(request: Request, event: Event) -> HttpResponse:
    """A poll names the version that it shows, so that it does not wipe away the answer to a tap."""
    if request.htmx and request.GET.get("shown") == str(event.version):
        return HttpResponse(status=204)
    return _shown(request, event)


def _shown(request: Request, event: Event, problem: str = "") -> HttpResponse:
    now = calling(event)
    if not (now or request.htmx):
        return redirect("prizes", event.pk)
    context = {"event": event, "now": now, "finished": is_finished(event.pk), "problem": problem}
    return render(request, "money/_calling.html" if request.htmx else "money/calling.html", context)


def _tapped(request: Request, event: Event, act: Callable[[], None]) -> HttpResponse:
    if not request.htmx:
        return attempt(request, act, url("prize-calls", event.pk))
    problem = ""
    try:
        act()
    except Refused as refusal:
        problem = str(refusal)
    event.refresh_from_db()
    return _shown(request, event, problem)


@require_POST
@for_officials(Event, call_next)
def forward(request: Request, event: Event) -> HttpResponse:
    def act() -> None:
        form = ChoiceForm(request.POST)
        if not form.is_valid():
            raise Refused(_("Der Name eines Preises darf höchstens 100 Zeichen haben."))
        call_next(event, posted_seen(request) or 0, request.official, **form.cleaned_data)

    return _tapped(request, event, act)


@require_POST
@for_officials(Event, call_back)
def back(request: Request, event: Event) -> HttpResponse:
    return _tapped(request, event, lambda: call_back(event, posted_seen(request) or 0, request.official))


@require_POST
@for_officials(PrizeCall, mark_returned)
def returned(request: Request, call: PrizeCall) -> HttpResponse:
    return _tapped(request, call.table.event, lambda: mark_returned(call, request.official))
