"""What players look up. No login, and no birth date, fee or table code."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournaments.core.ledger import ledgers
from tournaments.core.search import fold, matching
from tournaments.lists.rows import GameRow, rows_of
from tournaments.models import Series
from tournaments.results.places import next_places
from tournaments.results.ranking import ranking
from tournaments.results.side_rankings import main_table
from tournaments.web.access import event_by_key
from tournaments.web.pages import searched


@require_safe
def seating(request: HttpRequest, key: str) -> HttpResponse:
    event, query = event_by_key(key), searched(request)
    by_name = sorted(matching(ranking(event).rows, query), key=lambda row: fold(row.name))
    page = Paginator(by_name, 100).get_page(request.GET.get("page"))
    places = next_places(event.pk, [row.entry_id for row in page])
    template = "results/_seating.html" if "HTTP_HX_REQUEST" in request.META else "results/seating.html"
    return render(request, template, {"event": event, "page": page, "places": places, "query": query})


@require_safe
def entry(request: HttpRequest, key: str, number: int) -> HttpResponse:
    event = event_by_key(key)
    entry = get_object_or_404(event.entries.select_related("player"), start_number=number)
    placing = next(each for each in main_table(event).rows if each.standing.entry_id == entry.pk)
    published = entry.seats.exclude(series__state=Series.State.DRAFT)
    seats = list(published.select_related("series", "game_list__series", "result").order_by("-series__number"))
    own_seat = {seat.game_list_id: seat.number for seat in seats}
    games = {
        ledger.game_list.pk: [
            row
            for row in rows_of(ledger)
            if isinstance(row, GameRow) and row.running and row.game.declarer == own_seat[ledger.game_list.pk]
        ]
        for ledger in ledgers([seat.game_list for seat in seats if seat.game_list])
    }
    place = next_places(event.pk, [entry.pk]).get(entry.pk)
    context = {"event": event, "entry": entry, "placing": placing, "seats": seats, "games": games, "place": place}
    return render(request, "results/entry.html", context)
