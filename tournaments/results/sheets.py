"""The ranking as a sheet, for export and print. It holds all that is needed to import the same ranking again."""

from django.utils import formats
from django.utils.translation import gettext as _

from tournaments.exchange.sheet import Cell, Sheet
from tournaments.models import Entry, Event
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
        "penalty": _("Darin Abzug"),
        "cut_after": _("Aus nach Serie"),
        "remark": _("Anmerkung"),
    }


def not_ranked() -> str:
    """All that the public learns of an exclusion."""
    return _("nicht gewertet")


def ranking_sheet(event: Event) -> Sheet:
    standings, headings = ranking(event), ranking_headings()
    before = ["rank", "start_number", "name", "club"]
    rare = [key for key in ("penalty", "cut_after", "remark") if any(_cell(row, key) for row in standings.rows)]
    after = ["won", "lost", "total", *rare]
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
    return [_cell(row, key) for key in keys]


def _cell(row: Standing, key: str) -> Cell:
    if key == "name":
        return row.bare_name
    if key == "penalty":
        return -row.penalty or None
    if key == "remark" and row.status == Entry.Status.EXCLUDED:
        return not_ranked()
    if key == "remark":
        return _("durch Los") if row.by_lot and row.rank else None
    cell: Cell = getattr(row, key)
    return cell


def _results(row: Standing, numbers: list[int]) -> list[int | None]:
    results = [row.series.get(number) for number in numbers]
    # Penalty points of one who has not played show in the first series, so that the row adds up.
    if results and (rest := row.total - sum(filter(None, results))):
        results[0] = (results[0] or 0) + rest
    return results
