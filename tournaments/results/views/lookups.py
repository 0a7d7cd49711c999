"""Wo sitze ich? No login, and no table code."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from tournaments.core.search import fold, matching
from tournaments.models import Series
from tournaments.results.places import next_places
from tournaments.results.ranking import Ranking, polled_ranking, ranking_by_key
from tournaments.results.views.shared_answers import shared_answer
from tournaments.web.access import event_by_key, event_version
from tournaments.web.pages import searched
from tournaments.web.polling import unchanged

ROWS_A_PAGE = 100


@require_safe
def seating(request: HttpRequest, key: str) -> HttpResponse:
    version = event_version(key)
    if answer := unchanged(request, version):
        return answer
    standings = polled_ranking(key, version) if "poll" in request.GET else ranking_by_key(key)
    query, number = searched(request), request.GET.get("page", "")[:6]
    template = "results/_seating.html" if "HTTP_HX_REQUEST" in request.META else "results/seating.html"

    def build() -> bytes:
        event = standings.keep("event", lambda: event_by_key(key))
        context = {"event": event, "query": query, "number": number, **_rows(standings, query, number)}
        context["free"] = standings.keep(
            "free", event.series.filter(free_seating=True, state=Series.State.RUNNING).first
        )
        return render_to_string(template, context, request).encode()

    name = template, request.get_full_path()
    return unchanged(request, standings.version) or shared_answer(request, standings, name, build)


def _rows(standings: Ranking, query: str, number: str) -> dict[str, object]:
    by_name = standings.keep(
        "by name", lambda: sorted(standings.rows, key=lambda row: (fold(row.name), row.start_number))
    )
    page = Paginator(matching(by_name, query), ROWS_A_PAGE).get_page(number)
    return {"page": page, "places": next_places(standings.event_id, [row.entry_id for row in page])}
