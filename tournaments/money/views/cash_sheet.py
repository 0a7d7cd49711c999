"""The cash sheet and the fees."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.seen import settings_seen
from tournaments.exchange.downloads import sheet_response
from tournaments.models import Event
from tournaments.models.money import CashItem
from tournaments.money.cash import book_item, cash_sheet, count_seen, items_seen, remove_item
from tournaments.money.fees import SETTINGS, fees_of, set_fees
from tournaments.money.sheets import balance_sheet, cash_lines, closing_lines
from tournaments.money.views.forms import CountForm, FeesForm, ItemForm
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen


@for_officials(Event, book_item)
def page(request: Request, event: Event) -> HttpResponse:
    def book(data: dict[str, Any]) -> str:
        kind, cents = (CashItem.Kind.COUNTED, data["counted"]) if counting else (data["kind"], data["cents"])
        book_item(event, kind, cents, data.get("note", ""), request.official, data["seen"])
        return url("cash-sheet", event.pk)

    seen, cash = items_seen(event), cash_sheet(event)
    if "format" in request.GET:
        return sheet_response(balance_sheet(event, cash), request.GET["format"])
    figures = {"cash": cash, "lines": cash_lines(cash), "closing": closing_lines(cash)}
    counting = "counted" in request.POST
    count, other = (bound(CountForm, request), ItemForm()) if counting else (CountForm(), bound(ItemForm, request))
    count.auto_id = "count_%s"  # both forms have a field `seen`
    shown = {
        "count_form": having_seen(count, count_seen(event, cash)),
        "item_form": having_seen(other, seen),
        **figures,
    }
    shown |= {"event": event, "taken_back": list(event.cash_items.filter(taken_back=True))}
    return form_page(request, count if counting else other, book, "money/sheet.html", **shown)


@require_POST
@for_officials(CashItem, remove_item)
def remove(request: Request, item: CashItem) -> HttpResponse:
    return attempt(request, lambda: remove_item(item, request.official), url("cash-sheet", item.event_id))


@for_officials(Event, set_fees)
def fees(request: Request, event: Event) -> HttpResponse:
    back = url("cash", event.pk)

    def save(data: dict[str, Any]) -> str:
        set_fees(event, request.official, **data)
        return back

    now = fees_of(event)
    form = having_seen(bound(FeesForm, request, instance=now), settings_seen(now, SETTINGS))
    words = {"title": _("Startgeld und Verlustspielgeld"), "submit": _("Speichern")}
    return form_page(request, form, save, "money/form.html", event=event, back=back, **words)
