"""A league's figures. They are worked out from the results on every reading, so a correction reaches them at once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tournaments import models
from tournaments.models import Seat, Series, Substitution
from tournaments.models.league import League, LeagueTeam, Match, MatchTeam, SquadMember
from tournaments.results.ranking import Standing, ranking

AT_STAKE = 3
MatchAndTeam = tuple[int, int]


@dataclass
class Side:
    """One team in one match. Sums and points are by series number, and lack the series that it missed."""

    team: LeagueTeam
    sums: dict[int, int] = field(default_factory=dict)
    points: dict[int, Decimal] = field(default_factory=dict)
    provisional_sums: set[int] = field(default_factory=set)  # the numbers of their series
    provisional_points: set[int] = field(default_factory=set)  # any team's sum can change them

    def against(self, number: int) -> Decimal:
        return AT_STAKE - self.points.get(number, Decimal(0))


@dataclass
class Tally:
    team: LeagueTeam
    series: int = 0
    points: Decimal = Decimal(0)
    score: int = 0
    provisional: bool = False
    rank: int | None = None

    @property
    def against(self) -> Decimal:
        return AT_STAKE * self.series - self.points


@dataclass
class Result:
    match: Match
    sides: list[Side] = field(default_factory=list)

    @property
    def series(self) -> list[int]:
        return sorted({number for side in self.sides for number in side.sums})

    def total_of(self, player: Standing) -> int:
        return sum(player.series.get(number, 0) for number in self.series)

    def provisional_series(self, player: Standing) -> list[int]:
        return [number for number in self.series if number in player.provisional_series]

    def tally(self, side: Side) -> Tally:
        points, score = sum(side.points.values(), Decimal(0)), sum(side.sums.values())
        return Tally(side.team, len(self.series), points, score, bool(side.provisional_points))


def match_points(sums: Mapping[int, int]) -> dict[int, Decimal]:
    """3, 2, 1 and 0 by team, from the best sum down. Equal sums share the points of their places."""
    order = sorted(sums.values(), reverse=True)
    return {team: AT_STAKE - order.index(total) - Decimal(order.count(total) - 1) / 2 for team, total in sums.items()}


def results(matches: QuerySet[Match]) -> list[Result]:
    """Only closed series count."""
    found = {match.pk: Result(match) for match in matches.select_related("event")}
    played, provisional = _played_sums(matches)
    for side in MatchTeam.objects.filter(match__in=matches).select_related("team"):
        typed = {number: total for number, total in enumerate(side.typed_sums, 1) if total is not None}
        key = side.match_id, side.team_id
        own = Side(side.team, typed) if typed else Side(side.team, played[key], provisional_sums=provisional[key])
        found[side.match_id].sides.append(own)
    for result in found.values():
        for number in result.series:
            _share_points([side for side in result.sides if number in side.sums], number)
    return list(found.values())


def _share_points(present: list[Side], number: int) -> None:
    points = match_points({side.team.pk: side.sums[number] for side in present})
    for side in present:
        side.points[number] = points[side.team.pk]
        if any(number in each.provisional_sums for each in present):
            side.provisional_points.add(number)


def _team_of(matches: QuerySet[Match]) -> dict[int, int]:
    return dict(SquadMember.objects.filter(team__sides__match__in=matches).values_list("player", "team"))


def _played_sums(matches: QuerySet[Match]) -> tuple[dict[MatchAndTeam, dict[int, int]], dict[MatchAndTeam, set[int]]]:
    """The sums by series number, and the numbers of those that are provisional."""
    team_of = _team_of(matches)
    sums: dict[MatchAndTeam, dict[int, int]] = defaultdict(dict)
    provisional: dict[MatchAndTeam, set[int]] = defaultdict(set)
    closed = models.Result.objects.filter(event__match__in=matches, series__state=Series.State.CLOSED)
    figures = closed.values_list("event__match", "entry__player", "series__number", "total", "provisional")
    for match, player, number, total, is_provisional in figures:
        key = match, team_of.get(player, 0)
        sums[key][number] = sums[key].get(number, 0) + total
        if is_provisional:
            provisional[key].add(number)
    return sums, provisional


def league_table(league: League, played: Iterable[Result]) -> list[Tally]:
    """By points, then by score. Teams level on both share a rank."""
    rows = {team.pk: Tally(team) for team in league.teams.all()}
    for tally in (result.tally(side) for result in played for side in result.sides):
        row = rows[tally.team.pk]
        row.series += tally.series
        row.points += tally.points
        row.score += tally.score
        row.provisional |= tally.provisional
    table = sorted(rows.values(), key=lambda row: (not row.series, -row.points, -row.score))
    merits = [(row.points, row.score) for row in table]
    for row in table:
        row.rank = merits.index((row.points, row.score)) + 1 if row.series else None
    return table


def players_by_team(match: Match) -> dict[int, list[Standing]]:
    """Who is lined up or has played, from the event's own ranking."""
    team_of = _team_of(Match.objects.filter(pk=match.pk))
    players = defaultdict(list)
    for row in sorted(ranking(match.event).rows if match.event else [], key=lambda row: row.start_number):
        players[team_of.get(row.player_id, 0)].append(row)
    return players


def stand_ins_by_team(match: Match) -> dict[int, list[str]]:
    """Who came in during a series. His points stand in the row of the one whom he replaced."""
    team_of, notes = _team_of(Match.objects.filter(pk=match.pk)), defaultdict(list)
    seats = Seat.objects.filter(series__event__match=match).select_related("entry__player", "series")
    seat_of = {(seat.game_list_id, seat.number): seat for seat in seats}
    stand_ins = Substitution.objects.filter(game_list__series__event__match=match, credited=True)
    for each in stand_ins.select_related("player").order_by("game_list__series__number", "first_game"):
        seat = seat_of[each.game_list_id, each.seat]
        names = {"name": each.player.shown_name, "other": seat.entry.player.shown_name}
        note = _("Serie %(series)s, ab Spiel %(game)s: %(name)s für %(other)s")
        notes[team_of.get(each.player_id, 0)].append(
            note % {"series": seat.series.number, "game": each.first_game, **names}
        )
    return notes
