"""The season's table as everyone with its link sees it."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.exchange.downloads import sheet_response
from tournaments.exchange.sheet import Cell, Sheet
from tournaments.models import Season
from tournaments.seasons.houses import scored_differently
from tournaments.seasons.rules import rule_in_words
from tournaments.seasons.table import Result, SeasonRow, season_table

ROWS_A_PAGE = 100


def _season(key: str) -> Season:
    return get_object_or_404(Season.objects.select_related("club"), key=key)


def _part(request: HttpRequest, season: Season) -> int:
    return next((n for n in range(1, len(season.series_tables) + 1) if request.GET.get("part") == str(n)), 0)


def _title(season: Season, part: int) -> str:
    return f"{season.name}: {season.series_tables[part - 1]}" if part else season.name


def table_context(request: HttpRequest, season: Season) -> dict[str, Any]:
    part = _part(request, season)
    rows = season_table(season, part)
    page = Paginator(rows, ROWS_A_PAGE).get_page(request.GET.get("page"))
    context = {"season": season, "part": part, "page": page, "words": list(rule_in_words(season))}
    return context | {"unsettled": _unsettled(rows), "warnings": list(scored_differently(season))}


def _unsettled(rows: list[SeasonRow]) -> bool:
    """Whether an open question could change the ranks."""
    return any(row.provisional for row in rows if row.rank or row.interim_rank)


@require_safe
def table(request: HttpRequest, key: str) -> HttpResponse:
    season = _season(key)
    if "format" in request.GET:
        return sheet_response(season_sheet(season, _part(request, season)), request.GET["format"])
    response = render(request, "seasons/table.html", table_context(request, season))
    response.indexable = season.listed  # type: ignore[attr-defined]
    return response


@require_safe
def results(request: HttpRequest, key: str, player_id: int) -> HttpResponse:
    season = _season(key)
    part = _part(request, season)
    rows = season_table(season, part)
    row = next((row for row in rows if row.player_id == player_id), None)
    if row is None:
        raise Http404
    page_key = season.club.players.filter(pk=player_id, listed=True).values_list("key", flat=True).first()
    context = {"season": season, "part": part, "title": _title(season, part), "page_key": page_key}
    context["unsettled"] = _unsettled(rows)
    return render(request, "seasons/results.html", {"row": row, "results": _in_order(row), **context})


def _in_order(row: SeasonRow) -> list[tuple[Result, bool]]:
    """Each result, and whether it counts."""
    both = [(result, True) for result in row.counted] + [(result, False) for result in row.dropped]
    return sorted(both, key=lambda pair: pair[0].night)


@require_safe
def all_results(request: HttpRequest, key: str) -> HttpResponse:
    season = _season(key)
    part, counts_or_not = _part(request, season), {True: _("ja"), False: _("nein")}
    found = [(row, *each) for row in season_table(season, part) for each in _in_order(row)]
    rows: list[list[Cell]] = [
        [row.name, result.night.day, result.night.event_name, result.night.number, result.total, counts_or_not[counts]]
        for row, result, counts in found
    ]
    columns = [_("Name"), _("Datum"), _("Turnier"), _("Serie"), _("Punkte"), _("Zählt")]
    sheet = Sheet(_title(season, part), columns, rows, _("Alle Ergebnisse"))
    sheet = sheet.with_marks(result.provisional for _row, result, _counts in found)
    return sheet_response(sheet, "csv" if request.GET.get("format") == "csv" else "xlsx")


def season_sheet(season: Season, part: int = 0) -> Sheet:
    def cells(row: SeasonRow) -> list[Cell]:
        return [row.rank, row.name, row.nights, row.played, len(row.dropped), row.points, row.rounded]

    columns = [_("Rang"), _("Name"), _("Abende"), _("Serien"), _("Gestrichen"), _("Punkte"), _("Wertung")]
    rows = season_table(season, part)
    sheet = Sheet(_title(season, part), columns, list(map(cells, rows)), " ".join(rule_in_words(season)))
    sheet = replace(sheet, notes=list(scored_differently(season)))
    return sheet.with_marks(row.provisional for row in rows)
