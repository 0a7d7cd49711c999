"""A side ranking as everyone sees it."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournaments.exchange.downloads import sheet_response
from tournaments.exchange.sheet import Cell, Sheet
from tournaments.models.side_ranking import SideRanking
from tournaments.results.side_rankings import Kind, Placing, side_table
from tournaments.web.access import event_by_key, event_version
from tournaments.web.jinja import day
from tournaments.web.polling import live

ROWS_A_PAGE = 100


@require_safe
def page(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    if "format" in request.GET:
        return sheet_response(side_sheet(_side(key, pk)), request.GET["format"])
    return live(request, event_version(key), lambda: _render(request, _side(key, pk)))


def _side(key: str, pk: int) -> SideRanking:
    return get_object_or_404(event_by_key(key).side_rankings, pk=pk)


def _render(request: HttpRequest, side: SideRanking) -> HttpResponse:
    table = side_table(side)
    rows = Paginator(table.rows, ROWS_A_PAGE).get_page(request.GET.get("page"))
    template = (
        "results/side_rankings/_rows.html"
        if "HTTP_HX_REQUEST" in request.META
        else "results/side_rankings/ranking.html"
    )
    response = render(request, template, {"event": side.event, "side": side, "table": table, "page": rows})
    response.indexable = side.event.listed  # type: ignore[attr-defined]
    return response


def side_sheet(side: SideRanking) -> Sheet:
    table, with_points = side_table(side), side.kind == Kind.TABLE_POINTS

    def cells(placing: Placing) -> list[Cell]:
        row, members = placing.standing, ", ".join(member.name for member in placing.members)
        figures = [*map(row.series.get, table.series), row.won, row.lost, row.total]
        return [placing.rank, row.name, members or row.club, *figures, *[placing.table_points] * with_points]

    columns = [
        *(_("Rang"), _("Name"), _("Spieler") if side.of_teams else _("Verein")),
        *(_("Serie %(number)s") % {"number": number} for number in table.series),
        *(_("Gewonnen"), _("Verloren"), _("Punkte")),
        *[_("Tischpunkte")] * with_points,
    ]
    sheet = Sheet(side.name, columns, list(map(cells, table.rows)), f"{side.event.name}, {day(side.event.date)}")
    drawn = (each.standing.by_lot and bool(each.rank) for each in table.rows)
    return sheet.with_words(_("Anmerkung"), _("durch Los"), drawn).with_marks(
        each.standing.provisional for each in table.rows
    )
