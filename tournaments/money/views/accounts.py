"""Who has paid."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from tournaments.core.refusals import Refused
from tournaments.core.rights import DESK
from tournaments.core.search import fold, matching
from tournaments.exchange.downloads import sheet_response
from tournaments.models import Entry, Event
from tournaments.money.cash import Account, account_of, cash_sheet, collect_all, pay
from tournaments.money.fees import fees_of
from tournaments.money.prizes import misplaced_prizes
from tournaments.money.sheets import accounts_sheet
from tournaments.money.views.forms import PaymentForm, TapForm
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen, posted_seen, searched

ROWS_A_PAGE = 50


@require_safe
@for_officials(Event, DESK)
def page(request: Request, event: Event) -> HttpResponse:
    cash = cash_sheet(event)
    if "format" in request.GET:
        return sheet_response(accounts_sheet(event, cash), request.GET["format"])
    if "totals" in request.GET:
        return render(request, "money/_totals.html", {"event": event, "cash": cash})
    query, only_open = searched(request), "open" in request.GET
    rows = Paginator(_by_name(cash.accounts, query, only_open), ROWS_A_PAGE).get_page(request.GET.get("page"))
    context = {"event": event, "cash": cash, "page": rows, "query": query, "only_open": only_open}
    if request.htmx:
        return render(request, "money/_accounts.html", context)
    return render(
        request, "money/accounts.html", context | {"fees": fees_of(event), "misplaced": misplaced_prizes(event)}
    )


def _by_name(accounts: list[Account], query: str, only_open: bool) -> list[Account]:
    wanted = [each for each in accounts if each.open or not only_open]
    found = matching(wanted, query, lambda each: f"{each.start_number} {each.name}")
    return sorted(found, key=lambda each: (fold(each.last_name), each.name))


@require_POST
@for_officials(Entry, pay)
def settle(request: Request, entry: Entry) -> HttpResponse:
    def book() -> None:
        pay(entry, *TapForm(request.POST).figures(), request.official)

    if not request.htmx:
        return attempt(request, book, url("entry-account", entry.pk), _("Gebucht."))
    problem = ""
    try:
        book()
    except Refused as refusal:
        problem = str(refusal)
    response = render(request, "money/_tapped.html", {"account": account_of(entry), "problem": problem})
    return trigger_client_event(response, "paid")


@require_POST
@for_officials(Event, collect_all)
def collect(request: Request, event: Event) -> HttpResponse:
    def book() -> None:
        collect_all(event, posted_seen(request) or 0, request.official)

    return attempt(request, book, url("cash", event.pk), _("Alle offenen Beträge sind gebucht."))


@for_officials(Entry, pay)
def account(request: Request, entry: Entry) -> HttpResponse:
    def book(data: dict[str, Any]) -> str:
        pay(entry, -data["cents"] if data["refund"] else data["cents"], data["seen"], request.official)
        return url("entry-account", entry.pk)

    now = account_of(entry)
    form = bound(PaymentForm, request, initial={"cents": abs(now.open) or None, "refund": now.open < 0})
    having_seen(form, now.paid)
    payments = list(entry.payments.select_related("by"))
    return form_page(request, form, book, "money/account.html", event=entry.event, account=now, payments=payments)
