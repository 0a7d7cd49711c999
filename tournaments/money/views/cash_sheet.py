"""The cash sheet and the fees."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.rights import DESK, DIRECTOR
from tournaments.exchange.downloads import sheet_response
from tournaments.models import Event
from tournaments.models.money import CashItem
from tournaments.money.cash import book_item, cash_sheet, remove_item
from tournaments.money.fees import fees_of, set_fees
from tournaments.money.sheets import balance_sheet, cash_lines, closing_lines
from tournaments.money.views.forms import CountForm, FeesForm, ItemForm
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page


@for_officials(Event, DESK)
def page(request: Request, event: Event) -> HttpResponse:
    def book(data: dict[str, Any]) -> str:
        item = {"kind": CashItem.Kind.COUNTED, "cents": data["counted"], "note": ""} if counting else data
        book_item(event, by=request.official, **item)
        return url("cash-sheet", event.pk)

    cash = cash_sheet(event)
    if "format" in request.GET:
        return sheet_response(balance_sheet(event, cash), request.GET["format"])
    figures = {"cash": cash, "lines": cash_lines(cash), "closing": closing_lines(cash)}
    counting = "counted" in request.POST
    count, other = (bound(CountForm, request), ItemForm()) if counting else (CountForm(), bound(ItemForm, request))
    shown = {"event": event, "count_form": count, "item_form": other, **figures}
    return form_page(request, count if counting else other, book, "money/sheet.html", **shown)


@require_POST
@for_officials(CashItem, DESK)
def remove(request: Request, item: CashItem) -> HttpResponse:
    return attempt(request, lambda: remove_item(item, request.official), url("cash-sheet", item.event_id))


@for_officials(Event, DIRECTOR)
def fees(request: Request, event: Event) -> HttpResponse:
    back = url("cash", event.pk)

    def save(data: dict[str, Any]) -> str:
        set_fees(event, request.official, **data)
        return back

    form = bound(FeesForm, request, instance=fees_of(event))
    words = {"title": _("Startgeld und Verlustspielgeld"), "submit": _("Speichern")}
    return form_page(request, form, save, "money/form.html", event=event, back=back, **words)
