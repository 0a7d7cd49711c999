"""Each player's totals, read from the stored results. `ranking` puts them in order."""

from dataclasses import dataclass, field
from datetime import date

from tournaments.core.namesakes import Namesakes, mark_for
from tournaments.core.sql import listed, query
from tournaments.models.player import shown_name

ENTRIES = """
    SELECT e.id, e.player_id, e.start_number, e.status, e.lot, e.cut_after,
        p.home_club, p.first_name, p.last_name, p.first_name_only, p.birth_date
    FROM tournaments_entry e JOIN tournaments_player p ON p.id = e.player_id WHERE {which} AND {took_part}"""
# An admission that was undone leaves its entry behind, for the sake of two payments that cancel out.
TOOK_PART = """(
    e.status <> 'withdrawn'
    OR COALESCE((SELECT SUM(cents) FROM tournaments_payment WHERE entry_id = e.id), 1) <> 0
    OR EXISTS (SELECT 1 FROM tournaments_seat WHERE entry_id = e.id)
    OR EXISTS (SELECT 1 FROM tournaments_penalty WHERE entry_id = e.id)
    OR EXISTS (SELECT 1 FROM tournaments_teammember WHERE entry_id = e.id))"""
RESULTS = "SELECT entry_id, series_id, total, won, lost, penalty, provisional FROM tournaments_result WHERE {which}"


@dataclass(slots=True)
class Standing:
    entry_id: int
    player_id: int
    start_number: int
    name: str  # as the public may see it, and told from his namesakes
    club: str
    status: str
    lot: int
    cut_after: int | None
    rank: int | None = None
    total: int = 0
    won: int | None = 0  # unknown once a series is known only by its total
    lost: int | None = 0
    penalty: int = 0
    series: dict[int, int] = field(default_factory=dict)  # each series' result, less its penalty points
    provisional_series: tuple[int, ...] = ()  # those whose result an open question could change
    by_lot: bool = False  # he shares his total, and the games that would break the tie are unknown
    # The API's JSON for all but the rank. After a game most rows only move, and are not encoded again.
    encoded: bytes = field(default=b"", compare=False, repr=False)

    @property
    def bare_name(self) -> str:
        """For files and scripts, which have the start number beside it."""
        return self.name.removesuffix(mark_for(self.start_number))

    @property
    def provisional(self) -> bool:
        return bool(self.provisional_series)

    def add(self, total: int, won: int | None, lost: int | None) -> None:
        self.total += total
        self.won = None if won is None or self.won is None else self.won + won
        self.lost = None if lost is None or self.lost is None else self.lost + lost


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
            ENTRIES.format(which=which, took_part=TOOK_PART)
        )
    }
    namesakes = Namesakes(scope.event_id)
    for each in rows.values():
        each.name = namesakes.public(each.player_id, each.name)
    which = f"event_id = {scope.event_id:d}" if only_entries is None else f"entry_id IN ({listed(only_entries)})"
    for entry, series, total, won, lost, penalty, provisional in query(RESULTS.format(which=which)):
        # He may have entered since the entries were read. Penalty points before his first series count in the whole.
        if (row := rows.get(entry)) and (series in numbers or not (series or scope.only_series)):
            row.add(total, won, lost)
            row.penalty += penalty
            if series:
                row.series[numbers[series]] = total
            if provisional:
                row.provisional_series = tuple(sorted((*row.provisional_series, numbers[series])))
    return rows
