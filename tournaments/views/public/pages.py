"""What players look up. No login, and no birth date, fee or table code."""

from django.conf import settings
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournaments.domain.lists.ledger import ledger_of, ledgers
from tournaments.domain.lists.rows import GameRow, rows_of
from tournaments.domain.rankings.ranking import ranking
from tournaments.domain.search import fold, matching
from tournaments.domain.tables.places import next_places
from tournaments.models import GameList, Series
from tournaments.views.access import event_by_key
from tournaments.views.lists import list_context
from tournaments.views.pages import next_page, searched

YEAR = 365 * 24 * 3600


@require_safe
def seating(request: HttpRequest, key: str) -> HttpResponse:
    event, query = event_by_key(key), searched(request)
    by_name = sorted(matching(ranking(event).rows, query), key=lambda row: fold(row.name))
    page = Paginator(by_name, 100).get_page(request.GET.get("page"))
    places = next_places(event.pk, [row.entry_id for row in page])
    template = "public/_seating.html" if "HTTP_HX_REQUEST" in request.META else "public/seating.html"
    return render(request, template, {"event": event, "page": page, "places": places, "query": query})


@require_safe
def entry(request: HttpRequest, key: str, number: int) -> HttpResponse:
    event = event_by_key(key)
    entry = get_object_or_404(event.entries.select_related("player"), start_number=number)
    standing = next(row for row in ranking(event).rows if row.entry_id == entry.pk)
    published = entry.seats.exclude(series__state=Series.State.DRAFT)
    seats = list(published.select_related("series", "game_list").order_by("-series__number"))
    own_seat = {seat.game_list_id: seat.number for seat in seats}
    games = {
        ledger.game_list.pk: [
            row
            for row in rows_of(ledger)
            if isinstance(row, GameRow) and row.running and row.game.declarer == own_seat[ledger.game_list.pk]
        ]
        for ledger in ledgers([seat.game_list for seat in seats if seat.game_list], to_show=True)
    }
    place = next_places(event.pk, [entry.pk]).get(entry.pk)
    context = {"event": event, "entry": entry, "standing": standing, "seats": seats, "games": games, "place": place}
    return render(request, "public/entry.html", context)


@require_safe
def game_list(request: HttpRequest, key: str, series: int, table: int) -> HttpResponse:
    event = event_by_key(key)
    published = GameList.objects.exclude(series__state=Series.State.DRAFT).select_related("series")
    found = get_object_or_404(published, series__event=event, series__number=series, table=table)
    context = list_context(ledger_of(found, to_show=True), "public-game", key)
    return render(request, "public/list.html", {"event": event, **context})


@require_safe
def language(request: HttpRequest, code: str) -> HttpResponse:
    if code not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponseRedirect(next_page(request) or "/")
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, code, max_age=YEAR, samesite="Lax")
    return response
