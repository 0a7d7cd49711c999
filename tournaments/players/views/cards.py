"""At the desk: a start card's code to scan, to print and to renew."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.rights import DESK
from tournaments.core.search import matching
from tournaments.exchange.pdf.qr import qr_svg
from tournaments.models import Entry, Event
from tournaments.players.cards import card_seen, renew_card
from tournaments.web.access import Request, for_officials
from tournaments.web.address import hall_origin
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, posted_seen, searched

ROWS_A_PAGE = 30


@require_safe
@for_officials(Event, DESK)
def choice(request: Request, event: Event) -> HttpResponse:
    query, entries = searched(request), list(event.entries.select_related("player"))
    found = matching(entries, query, lambda entry: f"{entry.start_number} {entry.player} {entry.player.home_club}")
    context = {"event": event, "query": query, "page": Paginator(found, ROWS_A_PAGE).get_page(request.GET.get("page"))}
    return render(request, "players/_cards.html" if request.htmx else "players/cards.html", context)


@require_safe
@never_cache
@for_officials(Entry, DESK)
def page(request: Request, entry: Entry) -> HttpResponse:
    origin = hall_origin(request)
    qr = origin and qr_svg(origin + url("card-page", entry.code))
    return render(
        request, "players/card.html", {"event": entry.event, "entry": entry, "qr": qr, "seen": card_seen(entry)}
    )


@require_POST
@for_officials(Entry, renew_card)
def renew(request: Request, entry: Entry) -> HttpResponse:
    done = _("Die alte Karte gilt nicht mehr. Drucken Sie die neue, oder lassen Sie diesen Code scannen.")
    then = url("start-card", entry.pk)
    return attempt(request, lambda: renew_card(entry, request.official, seen=posted_seen(request)), then, done)
