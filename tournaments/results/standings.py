"""Each player's totals, read from the seats. `ranking` puts them in order."""

from dataclasses import dataclass, field
from datetime import date

from tournaments.models.plain import listed, query
from tournaments.models.player import shown_name

ENTRIES = """
    SELECT e.id, e.player_id, e.start_number, e.status, e.lot, e.cut_after,
        p.home_club, p.first_name, p.last_name, p.first_name_only, p.birth_date
    FROM tournaments_entry e JOIN tournaments_player p ON p.id = e.player_id WHERE {which}"""
SEATS = "SELECT entry_id, series_id, total, won, lost FROM tournaments_seat WHERE series_id IN ({series}) {which}"
UNSETTLED = """
    SELECT s.entry_id FROM tournaments_gamelist l JOIN tournaments_seat s ON s.game_list_id = l.id
    WHERE l.series_id IN ({series}) AND (l.open_lines > 0 OR l.disputes > 0)"""
PENALTIES = """
    SELECT entry_id, series_number, points FROM tournaments_penalty
    WHERE NOT revoked AND points > 0 AND entry_id IN (SELECT e.id FROM tournaments_entry e WHERE {which})"""


@dataclass(slots=True)
class Standing:
    entry_id: int
    player_id: int
    start_number: int
    name: str  # as the public may see it
    club: str
    status: str
    lot: int
    cut_after: int | None
    rank: int | None = None
    total: int = 0
    won: int = 0
    lost: int = 0
    penalty: int = 0
    series: dict[int, int] = field(default_factory=dict)  # each series' result, less its penalty points
    provisional: bool = False


Standings = dict[int, Standing]


@dataclass(frozen=True)
class Scope:
    """What a ranking counts."""

    event_id: int
    only_series: frozenset[int]
    today: date  # a name may change with a birthday


def standings(scope: Scope, numbers: dict[int, int], only_entries: set[int] | None = None) -> Standings:
    """By entry, and without ranks. `numbers` has the number of each series that counts, by its id."""
    which = f"e.event_id = {scope.event_id:d}" if only_entries is None else f"e.id IN ({listed(only_entries)})"
    rows = {
        pk: Standing(pk, player, number, shown_name(first, last, first_only, born, scope.today), club, status, lot, cut)
        for pk, player, number, status, lot, cut, club, first, last, first_only, born in query(
            ENTRIES.format(which=which)
        )
    }
    _add_seats(rows, numbers, "" if only_entries is None else f"AND entry_id IN ({listed(only_entries)})")
    for (entry,) in query(UNSETTLED.format(series=listed(numbers))):
        if row := rows.get(entry):
            row.provisional = True
    _add_penalties(rows, scope.only_series, which)
    return rows


def _add_seats(rows: Standings, numbers: dict[int, int], which: str) -> None:
    for entry, series, total, won, lost in query(SEATS.format(series=listed(numbers), which=which)):
        if row := rows.get(entry):  # he may have entered since the entries were read
            row.total += total
            row.won += won
            row.lost += lost
            row.series[numbers[series]] = total


def _add_penalties(rows: Standings, only_series: frozenset[int], which: str) -> None:
    for entry, number, points in query(PENALTIES.format(which=which)):
        if (row := rows.get(entry)) and number in (only_series or [number]):
            row.penalty += points
            row.total -= points
            if number in row.series:
                row.series[number] -= points
