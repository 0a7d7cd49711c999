"""The season's table. It is worked out from the results on every reading, so it follows every correction."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from operator import itemgetter
from typing import NamedTuple

from django.db.models import QuerySet

from tournaments import models
from tournaments.models import Player, Season, Series
from tournaments.models.player import shown_name


class Night(NamedTuple):
    """One series of one event. These sort in the order of play."""

    day: date
    event_id: int
    number: int
    event_name: str


class Result(NamedTuple):
    total: int
    night: Night
    won: int | None
    lost: int | None
    provisional: bool


@dataclass(slots=True)
class SeasonRow:
    player_id: int
    name: str  # as the public may see it
    counted: list[Result]  # best first
    dropped: list[Result]
    nights: int
    points: int
    value: Fraction  # what the rule makes of the results; exact, so that rounding decides no place
    lacks_series: int
    lacks_nights: int
    zeros: int
    rank: int | None = None
    interim_rank: int | None = None  # early in the year, while nobody has qualified

    @property
    def played(self) -> int:
        return len(self.counted) + len(self.dropped)

    @property
    def provisional(self) -> bool:
        """A dropped result may yet come to count."""
        return any(result.provisional for result in self.counted + self.dropped)

    @property
    def qualified(self) -> bool:
        return not (self.lacks_series or self.lacks_nights)

    @property
    def shown_rank(self) -> str:
        return f"({self.interim_rank})" if self.interim_rank else str(self.rank or "–")

    @property
    def rounded(self) -> Decimal:
        return (Decimal(self.value.numerator) / self.value.denominator).quantize(Decimal("0.01"), ROUND_HALF_UP)


def season_table(season: Season, part: int = 0) -> list[SeasonRow]:
    """`part` 1 is the table of each night's first series, and so on. The season need not be saved: see the preview."""
    series = Series.objects.filter(event__season=season.pk)
    results = results_by_player(series.filter(number=part) if part else series)
    rows = [_row(season, pk, name, results[pk]) for pk, name in _names(season).items() if pk in results]
    return _ranked(rows)


def season_order(season: Season) -> list[int]:
    """Player ids, best first; those who have not qualified follow."""
    return [row.player_id for row in season_table(season)]


def results_by_player(series: QuerySet[Series], player: Player | None = None) -> dict[int, list[Result]]:
    """Only closed series count: half a series would spoil an average."""
    closed = series.filter(Series.outside_bin(), state=Series.State.CLOSED)
    facts = closed.values_list("pk", "event__date", "event", "number", "event__name")
    nights = {pk: Night(day, event, number, name) for pk, day, event, number, name in facts}
    stored = models.Result.objects.filter(series__in=nights, **({"entry__player": player} if player else {}))
    results = defaultdict(list)
    figures = stored.values_list("entry__player", "series", "total", "won", "lost", "provisional")
    for who, pk, total, won, lost, provisional in figures:
        results[who].append(Result(total, nights[pk], won, lost, provisional))
    return dict(results)


def _names(season: Season) -> dict[int, str]:
    players = Player.objects.filter(club=season.club_id, **({} if season.with_guests else {"is_guest": False}))
    facts = players.values_list("pk", "first_name", "last_name", "first_name_only", "birth_date")
    today = date.today()
    return {pk: shown_name(first, last, first_only, born, today) for pk, first, last, first_only, born in facts}


def _row(season: Season, player_id: int, name: str, results: list[Result]) -> SeasonRow:
    results.sort(key=itemgetter(0, 1), reverse=True)
    played, nights = len(results), len({result.night.event_id for result in results})
    kept = max(1, min(played - sum(played >= at for at in season.drops_at), season.best or played))
    missing = max(0, season.min_series - played)
    lacking, zeros = (0, missing) if season.shortfall == Season.Shortfall.ZEROS else (missing, 0)
    zeros = min(zeros, season.best - kept) if season.best else zeros
    points = sum(result.total for result in results[:kept])
    value = Fraction(points, kept + zeros if season.measure == Season.Measure.AVERAGE else 1)
    value += (played - season.bonus_from) * Fraction(season.bonus)
    lacks_nights = max(0, season.min_nights - nights)
    return SeasonRow(
        player_id, name, results[:kept], results[kept:], nights, points, value, lacking, lacks_nights, zeros
    )


def _merit(row: SeasonRow, without_games: set[Fraction]) -> tuple[bool, Fraction, int, int]:
    counted = [] if row.value in without_games else row.counted
    return not row.qualified, -row.value, -sum(r.won or 0 for r in counted), sum(r.lost or 0 for r in counted)


def _ranked(rows: list[SeasonRow]) -> list[SeasonRow]:
    """Ties go as in an event, but a season draws no lot: equals share a rank, as do those whose games are unknown."""
    without_games = {row.value for row in rows if any(result.won is None for result in row.counted)}
    by_merit = sorted(((_merit(row, without_games), row) for row in rows), key=itemgetter(0))
    rank, above = 0, None
    for place, (merit, row) in enumerate(by_merit, 1):
        rank, above = rank if merit == above else place, merit
        row.rank = rank if row.qualified else None
        row.interim_rank = None if by_merit[0][1].qualified else rank
    return [row for _, row in by_merit]
