"""Rankings beside the main one. Each picks, groups or reorders the rows of `ranking`, so all follow a correction."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from django.db.models import F
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import reread
from tournaments.core.refusals import Refused
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import check_settings
from tournaments.events.teams import SIZES
from tournaments.models import Entry, Event, Official, Seat, Sex, TeamMember
from tournaments.models.event import MAX_SERIES
from tournaments.models.player import age_in
from tournaments.models.side_ranking import SideRanking
from tournaments.results.ranking import Ranking, Standing, ranking
from tournaments.results.ties import by_merit, merit

Kind = SideRanking.Kind
SETTINGS = ("name", "kind", "age_from", "age_under", "only_series")
MAX_SIDES = 30
TABLE_POINTS = (4, 3, 2, 1, 0)


@dataclass(slots=True)
class Placing:
    """A player or a team. For a team, `standing` holds the members' sums."""

    standing: Standing
    rank: int | None = None
    team_id: int | None = None
    members: list[Standing] = field(default_factory=list)
    table_points: int = 0
    tier: int = 0  # no total lifts a player above one of a higher tier, who went on after a cut
    rank_provisional: bool = False


@dataclass(frozen=True)
class SideTable:
    series: list[int]
    rows: list[Placing]


def main_table(event: Event) -> SideTable:
    """The main ranking in the shape of the others, for what honours a place."""
    return table_of(ranking(event))


def table_of(whole: Ranking) -> SideTable:
    def make() -> SideTable:
        placings = [Placing(row, tier=row.cut_after or MAX_SERIES + 1) for row in whole.rows]
        return SideTable(whole.series, _numbered(placings))

    return whole.keep("table", make)


def side_table(side: SideRanking) -> SideTable:
    whole = ranking(side.event, side.only_series)
    rows = [row for row in whole.rows if any(number in row.series for number in whole.series) or not whole.series]
    if side.of_teams:
        placings = _teams(side, whole)
    elif side.kind == Kind.BEST_SERIES:
        placings = _best_series(side.event, rows, whole.series)
    elif side.kind == Kind.TABLE_POINTS:
        placings = _table_points(side.event, rows, whole.series)
    else:
        placings = _by_total(_eligible(side, rows), max(whole.series, default=0))
    return SideTable(whole.series, _numbered(placings))


def _numbered(placings: list[Placing]) -> list[Placing]:
    """Who has no rank in the main ranking has none here."""
    ranked = [each for each in placings if each.standing.rank]
    # Nothing bounds what an answer does to a total, so one provisional total unsettles all places of its tier.
    unsettled = {each.tier for each in ranked if each.rank_provisional or each.standing.provisional}
    for rank, each in enumerate(ranked, 1):
        each.rank, each.rank_provisional = rank, each.tier in unsettled
    return ranked + [each for each in placings if not each.rank]


def _in_order(placings: Iterable[Placing]) -> list[Placing]:
    own = {each.standing.entry_id: each for each in placings}

    def tier(row: Standing) -> tuple[int, ...]:
        return -own[row.entry_id].tier, -own[row.entry_id].table_points

    rows = by_merit((each.standing for each in own.values()), tier)
    return [replace(own[row.entry_id], standing=row) for row in rows]


def _eligible(side: SideRanking, rows: list[Standing]) -> list[Standing]:
    people = Entry.objects.filter(event=side.event_id).values_list("pk", "player__sex", "player__birth_date")
    wanted = {pk for pk, sex, born in people if _belongs(side, sex, born)}
    return [row for row in rows if row.entry_id in wanted]


def _belongs(side: SideRanking, sex: str, born: date | None) -> bool:
    if side.kind == Kind.WOMEN and sex != Sex.FEMALE:
        return False
    if not (side.age_from or side.age_under):
        return True
    return born is not None and (side.age_from or 0) <= age_in(side.event.date.year, born) < (side.age_under or 999)


def _by_total(rows: list[Standing], last_series: int) -> list[Placing]:
    """A cut matters only if a series after it counts."""
    placings = (Placing(row, tier=min(row.cut_after or MAX_SERIES, last_series)) for row in rows)
    return _in_order(placings)


def _single_series(event: Event, rows: Iterable[Standing], numbers: Collection[int]) -> list[tuple[int, Standing]]:
    """Each series of each of these players as a standing of its own, with the id of its list if play has begun."""
    by_entry = {row.entry_id: row for row in rows}
    seats = Seat.objects.filter(series__event=event, series__number__in=numbers)
    begun = F("game_list__dealt") + F("game_list__totals")
    facts = seats.values_list("entry", "series__number", "result__won", "result__lost", "game_list", begun)
    return [
        (game_list if dealt else 0, _part(row, number, won, lost))
        for entry, number, won, lost, game_list, dealt in facts
        if (row := by_entry.get(entry)) and number in row.series
    ]


def _part(row: Standing, number: int, won: int | None, lost: int | None) -> Standing:
    total, provisional = row.series[number], (number,) if number in row.provisional_series else ()
    who = row.entry_id, row.player_id, row.start_number, row.name, row.club, row.status, row.lot, row.cut_after
    return Standing(*who, row.rank, total, won, lost, series={number: total}, provisional_series=provisional)


def _best_series(event: Event, rows: list[Standing], numbers: list[int]) -> list[Placing]:
    best: dict[int, Placing] = {}
    for single in sorted((single for _list, single in _single_series(event, rows, numbers)), key=merit):
        if single.entry_id not in best:
            best[single.entry_id] = Placing(single)
        best[single.entry_id].rank_provisional |= single.provisional  # a worse series may yet become his best
    return _in_order(best.values())


def _table_points(event: Event, rows: list[Standing], numbers: list[int]) -> list[Placing]:
    placings = {row.entry_id: Placing(row) for row in rows}
    tables = defaultdict(list)
    for game_list, single in _single_series(event, rows, numbers):
        if game_list:
            tables[game_list].append(single)
    for table in tables.values():
        for single, points in zip(by_merit(table), TABLE_POINTS, strict=False):
            placing = placings[single.entry_id]
            placing.table_points += points
            placing.standing = _resting_on(placing.standing, table)
    return _in_order(placings.values())


def _resting_on(row: Standing, others: Iterable[Standing]) -> Standing:
    """The row, provisional in each series in which one of the others is."""
    numbers = {number for other in others for number in other.provisional_series}
    return replace(row, provisional_series=tuple(sorted(numbers.union(row.provisional_series)))) if numbers else row


def _teams(side: SideRanking, whole: Ranking) -> list[Placing]:
    rows = {row.entry_id: row for row in whole.rows}
    members = TeamMember.objects.filter(team__event=side.event_id, team__kind=side.kind).order_by("is_substitute", "pk")
    teams: dict[tuple[int, str], list[Standing]] = defaultdict(list)
    for team, name, entry in members.values_list("team", "team__name", "entry"):
        if entry in rows:
            teams[team, name].append(rows[entry])
    singles = defaultdict(list)
    for _list, single in _single_series(side.event, whole.rows, whole.series):
        if single.status != Entry.Status.EXCLUDED:
            singles[single.entry_id].append(single)
    placings = [
        Placing(_team_sum(name, people, singles.__getitem__, SIZES[side.kind]), team_id=team, members=people)
        for (team, name), people in teams.items()
    ]
    return _in_order(placings)


def _team_sum(name: str, people: list[Standing], singles: Callable[[int], list[Standing]], size: int) -> Standing:
    """The substitute comes last, and so counts only in a series that a regular member missed."""
    name = name or " / ".join(person.name for person in people)
    team = replace(people[0], name=name, club="", rank=1, total=0, won=0, lost=0, series={}, provisional_series=())
    counted: dict[int, int] = defaultdict(int)
    for single in (single for person in people for single in singles(person.entry_id)):
        (number,) = single.series
        counted[number] += 1
        if counted[number] <= size:
            team.series[number] = team.series.get(number, 0) + single.total
            team.add(single.total, single.won, single.lost)
            team = _resting_on(team, [single])
    return team


@done_by(DIRECTOR)
def save_side_ranking(side: SideRanking, by: Official, seen: int | None = None, **settings: Any) -> None:
    with changing(side.event_id):
        if side.pk:
            reread(side)
            check_settings(side, SETTINGS, settings, seen)
        vars(side).update(settings)
        _check_ages(side)
        others = side.event.side_rankings.exclude(pk=side.pk or 0)
        if others.count() >= MAX_SIDES:
            raise Refused(_("Ein Turnier kann höchstens %(count)s Nebenwertungen haben.") % {"count": MAX_SIDES})
        if others.filter(name=side.name).exists():
            raise Refused(_("Eine Wertung mit diesem Namen gibt es schon."), "name")
        side.save()
        record(side.event_id, by, phrase("Nebenwertung gespeichert"), note=side.name)


def _check_ages(side: SideRanking) -> None:
    if side.kind == Kind.AGE and not (side.age_from or side.age_under):
        raise Refused(_("Bitte geben Sie mindestens eine Altersgrenze an."), "age_from")
    if side.age_from and side.age_under and side.age_from >= side.age_under:
        raise Refused(_("Die obere Altersgrenze muss über der unteren liegen."), "age_under")


@done_by(DIRECTOR)
def remove_side_ranking(side: SideRanking, by: Official) -> None:
    with changing(side.event_id):
        reread(side)
        if side.prizes.filter(paid_at__isnull=False).exists():
            raise Refused(_("Für diese Wertung sind schon Preise ausgegeben."))
        side.prizes.all().delete()
        record(side.event_id, by, phrase("Nebenwertung entfernt"), note=side.name)
        side.delete()
