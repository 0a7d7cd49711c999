"""The prize plan, and handing the prizes over."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.figures import euros
from tournaments.core.refusals import Doubtful, Refused
from tournaments.core.rights import DESK
from tournaments.events.series import is_finished
from tournaments.exchange.downloads import sheet_response
from tournaments.models import Event
from tournaments.models.money import Prize
from tournaments.money.cash import cash_sheet
from tournaments.money.prize_plan import (
    add_prize,
    edit_prizes,
    fit_prizes,
    is_played_for_gifts,
    plan_seen,
    propose_prizes,
)
from tournaments.money.prize_table import prize_table_of
from tournaments.money.prizes import PAID, awards, hand_over, take_back
from tournaments.money.sheets import prize_sheet
from tournaments.money.views.forms import PlanForm, PrizeForm, ProposalForm
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen, posted_seen

ROWS_A_PAGE = 50


@require_safe
@for_officials(Event, DESK)
def page(request: Request, event: Event) -> HttpResponse:
    if "format" in request.GET:
        return sheet_response(prize_sheet(event, awards(event)), request.GET["format"])
    ids = Paginator(list(event.prizes.values_list("pk", flat=True)), ROWS_A_PAGE).get_page(request.GET.get("page"))
    on_page = set(ids)
    plan = awards(event, Q(pk__in=on_page) | PAID)
    context = {
        "event": event,
        "cash": cash_sheet(event),
        "page": ids,
        "shown": [award for award in plan if award.prize.pk in on_page],
        "misplaced": [award for award in plan if award.misplaced],
        "finished": is_finished(event.pk),
        "table": prize_table_of(event),
        "for_gifts": is_played_for_gifts(event),
    }
    return render(request, "money/prizes.html", context)


@for_officials(Event, propose_prizes)
def propose(request: Request, event: Event) -> HttpResponse:
    back = url("prizes", event.pk)

    def save(data: dict[str, Any]) -> str:
        propose_prizes(event, data["one_in"], data["series_prize"] or 0, data["gifts"], request.official, data["seen"])
        return back

    intro = _("Im Preistopf sind %(pot)s. Der Vorschlag ersetzt den bisherigen Plan und lässt sich danach ändern.")
    words = {"title": _("Preisplan vorschlagen"), "submit": _("Vorschlagen")}
    words["intro"] = intro % {"pot": euros(cash_sheet(event).pot)}
    form = having_seen(bound(ProposalForm, request), plan_seen(event))
    return form_page(request, form, save, "money/form.html", event=event, back=back, **words)


@for_officials(Event, edit_prizes)
def edit(request: Request, event: Event) -> HttpResponse:
    def save(data: dict[str, Any]) -> str:
        edit_prizes(event, form.changes(), request.official, data["seen"])
        return url("prizes", event.pk)

    seen = plan_seen(event)
    unpaid = list(event.prizes.filter(paid_at=None).select_related("side"))
    form = having_seen(bound(PlanForm, request, prizes=unpaid), seen)
    return form_page(request, form, save, "money/plan.html", event=event, cash=cash_sheet(event))


@for_officials(Event, add_prize)
def add(request: Request, event: Event) -> HttpResponse:
    back = url("prizes", event.pk)

    def save(data: dict[str, Any]) -> str:
        side_id, series_number = data["ranking"]
        add_prize(event, side_id, series_number, data["cents"] or 0, data["gift"], request.official, data["seen"])
        return back

    words = {
        "title": _("Preis hinzufügen"),
        "intro": _("Er gilt für den nächsten Rang der Wertung. Der Betrag geht von den Preisen der Gesamtwertung ab."),
        "submit": _("Hinzufügen"),
    }
    form = having_seen(bound(PrizeForm, request, event=event), plan_seen(event))
    return form_page(request, form, save, "money/form.html", event=event, back=back, **words)


@require_POST
@for_officials(Event, fit_prizes)
def fit(request: Request, event: Event) -> HttpResponse:
    return attempt(request, lambda: fit_prizes(event, request.official), url("prizes", event.pk))


def _back_to(request: Request, prize: Prize) -> str:
    return f"{url('prizes', prize.event_id, page=request.POST.get('page', '')[:6])}#prize-{prize.pk}"


@require_POST
@for_officials(Prize, hand_over)
def give(request: Request, prize: Prize) -> HttpResponse:
    # A page from before an upgrade names nothing, and must not pass for a current one.
    seen, back = posted_seen(request) or 0, _back_to(request, prize)
    try:
        hand_over(prize, seen, request.official, despite_provisional="despite" in request.POST)
    except Doubtful as doubt:
        context = {"event": prize.event, "prize": prize, "doubt": str(doubt), "seen": seen, "back": back}
        return render(request, "money/hand_over.html", context)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect(back)


@require_POST
@for_officials(Prize, take_back)
def revoke(request: Request, prize: Prize) -> HttpResponse:
    return attempt(request, lambda: take_back(prize, request.official, posted_seen(request)), _back_to(request, prize))
