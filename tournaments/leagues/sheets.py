"""The league table and the match report, to print and to export."""

from collections.abc import Iterator
from decimal import Decimal

from django.utils.translation import gettext as _

from tournaments.exchange.sheet import Cell, Sheet
from tournaments.leagues.table import Result, Tally, players_by_team, stand_ins_by_team
from tournaments.models.league import League, Match


def match_title(match: Match) -> str:
    return _("%(day)s. Spieltag, Gruppe %(group)s") % {"day": match.day, "group": match.group}


def _figure(points: Decimal) -> Cell:
    return points if points % 1 else int(points)


def table_sheet(league: League, table: list[Tally]) -> Sheet:
    """Points for and against get a column each: a spreadsheet would take 3:0 for a time of day."""
    columns = [_("Rang"), _("Mannschaft"), _("Serien"), _("Pluspunkte"), _("Minuspunkte"), _("Spielpunkte")]
    rows: list[list[Cell]] = [
        [row.rank, row.team.name, row.series, _figure(row.points), _figure(row.against), row.score] for row in table
    ]
    return Sheet(_("Ligatabelle"), columns, rows, subtitle=league.name).with_marks(row.provisional for row in table)


def report_sheet(result: Result) -> Sheet:
    series = [_("Serie %(number)s") % {"number": number} for number in result.series]
    columns = [_("Mannschaft"), _("Spieler"), *series, _("Gesamt")]
    subtitle = f"{result.match.league.name}, {match_title(result.match)}"
    rows = list(_report_rows(result))
    sheet = Sheet(_("Spielbericht"), columns, [cells for cells, _provisional in rows], subtitle=subtitle)
    return sheet.with_marks(provisional for _cells, provisional in rows)


def _report_rows(result: Result) -> Iterator[tuple[list[Cell], bool]]:
    """Each row, and whether it is provisional."""
    players, stand_ins, series = players_by_team(result.match), stand_ins_by_team(result.match), result.series
    for side in result.sides:
        name, tally = side.team.name, result.tally(side)
        for row in players[side.team.pk]:
            figures = [*map(row.series.get, series), result.total_of(row)]
            yield [name, row.name, *figures], bool(result.provisional_series(row))
        for note in stand_ins[side.team.pk]:
            yield [name, note, *[None] * len(series), None], False
        yield (
            [name, _("Summe"), *(side.sums.get(number) for number in series), tally.score],
            bool(side.provisional_sums),
        )
        points = [_figure(side.points.get(number, Decimal(0))) for number in series]
        yield [name, _("Wertungspunkte"), *points, _figure(tally.points)], tally.provisional
