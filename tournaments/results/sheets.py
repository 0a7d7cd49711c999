"""The ranking as a sheet, for export and print. It holds all that is needed to import the same ranking again."""

from django.utils import formats
from django.utils.translation import gettext as _

from tournaments.exchange.sheet import Cell, Sheet
from tournaments.models import Event
from tournaments.results.ranking import Standing, ranking


def ranking_headings() -> dict[str, str]:
    return {
        "rank": _("Rang"),
        "start_number": _("Startnr."),
        "name": _("Name"),
        "club": _("Verein"),
        "won": _("Gewonnen"),
        "lost": _("Verloren"),
        "total": _("Gesamt"),
        "cut_after": _("Aus nach Serie"),
    }


def ranking_sheet(event: Event) -> Sheet:
    standings, headings = ranking(event), ranking_headings()
    before = ["rank", "start_number", "name", "club"]
    after = ["won", "lost", "total", *["cut_after"] * any(row.cut_after for row in standings.rows)]
    series = [_("Serie %(number)s") % {"number": number} for number in standings.series]
    rows = [[*_cells(row, before), *_results(row, standings.series), *_cells(row, after)] for row in standings.rows]
    subtitle = (
        _("Vorläufige Rangliste, %(day)s")
        if any(row.provisional for row in standings.rows)
        else _("Rangliste, %(day)s")
    )
    columns = [*map(headings.__getitem__, before), *series, *map(headings.__getitem__, after)]
    sheet = Sheet(event.name, columns, rows, subtitle % {"day": formats.date_format(event.date, "SHORT_DATE_FORMAT")})
    return sheet.with_marks(row.provisional for row in standings.rows)


def _cells(row: Standing, keys: list[str]) -> list[Cell]:
    return [getattr(row, key) for key in keys]


def _results(row: Standing, numbers: list[int]) -> list[int | None]:
    results = [row.series.get(number) for number in numbers]
    # Penalty points of one who has not played show in the first series, so that the row adds up.
    if results and (rest := row.total - sum(filter(None, results))):
        results[0] = (results[0] or 0) + rest
    return results
