"""The live ranking, a screenful at a time."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from tournaments.clubs.crest import crest_png
from tournaments.core.search import matching
from tournaments.events.series import is_finished
from tournaments.exchange.downloads import sheet_response
from tournaments.results.places import next_places
from tournaments.results.ranking import Ranking, polled_ranking, ranking_by_key
from tournaments.results.sheets import ranking_sheet
from tournaments.results.views.shared_answers import shared_answer
from tournaments.web.access import event_by_key, event_version
from tournaments.web.pages import searched
from tournaments.web.polling import unchanged

ROWS_A_PAGE = 50


def _rows(standings: Ranking, key: str, query: str, number: str) -> SafeString:
    page = Paginator(matching(standings.rows, query), ROWS_A_PAGE).get_page(number)
    places = next_places(standings.event_id, [row.entry_id for row in page])
    context = {"ranking": standings, "page": page, "places": places, "key": key, "query": query}
    context["unsettled"] = any(row.provisional_series and row.rank for row in standings.rows)
    context["counts"] = standings.keep("counts", lambda: _known_counts(standings))
    context["finished"] = standings.keep("finished", lambda: is_finished(standings.event_id))
    return mark_safe(render_to_string("results/_ranking_rows.html", context))


def _known_counts(standings: Ranking) -> list[str]:
    """Where totals alone are taken in, a column of games would be empty."""
    columns = {name: [getattr(row, name) for row in standings.rows] for name in ("won", "lost")}
    return [name for name, counts in columns.items() if any(counts) or None not in counts]


def _wanted(request: HttpRequest) -> tuple[str, str]:
    return searched(request), request.GET.get("page", "")[:6]


def ranking_context(request: HttpRequest, standings: Ranking, key: str) -> dict[str, Any]:
    query, number = _wanted(request)
    return {"rows": _rows(standings, key, query, number), "key": key, "query": query, "number": number}


def _serve(request: HttpRequest, key: str, template: str) -> HttpResponse:
    version = event_version(key)
    if answer := unchanged(request, version):
        return answer
    if "poll" in request.GET:
        return _poll(request, key, polled_ranking(key, version))
    return _whole(request, key, "results/_ranking.html" if "HTTP_HX_REQUEST" in request.META else template)


def _poll(request: HttpRequest, key: str, standings: Ranking) -> HttpResponse:
    wanted = _wanted(request)
    return unchanged(request, standings.version) or shared_answer(
        request, standings, ("poll", wanted), lambda: _rows(standings, key, *wanted).encode()
    )


def _whole(request: HttpRequest, key: str, template: str) -> HttpResponse:
    """A public page reads no session, so everyone can get the same one."""

    def build() -> bytes:
        context = {"event": event, **ranking_context(request, standings, key)}
        return render_to_string(template, context, request).encode()

    standings = ranking_by_key(key)
    event = standings.keep("event", lambda: event_by_key(key))
    response = shared_answer(request, standings, (template, request.get_full_path()), build)
    response.indexable = event.listed  # type: ignore[attr-defined]
    return response


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    return _serve(request, key, "results/ranking.html")


@require_safe
def embedded(request: HttpRequest, key: str) -> HttpResponse:
    response = _serve(request, key, "results/embedded.html")
    response.embeddable = True  # type: ignore[attr-defined]
    return response


def export_ranking(request: HttpRequest, key: str) -> HttpResponse:
    event = event_by_key(key)
    sheet = replace(ranking_sheet(event), crest=crest_png(event.club_id))
    return sheet_response(sheet, request.GET.get("format", "xlsx"))
