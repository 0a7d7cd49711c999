"""A rating over all of a club's events. Each table is one match, so a good place at a strong table earns more."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import F, Q
from openskill.models import PlackettLuce

from skat.rules.house import House
from tournaments.models import Seat, Series

# Luck weighs heavily in a series of Skat, so chance (`beta`) is set at three times the spread of skill.
MODEL = PlackettLuce(mu=1500.0, sigma=100.0, beta=300.0, tau=1.0)
MAX_CLUBS = 32

Table = list[tuple[int, int]]  # player id and total, by seat


class Rating(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    series: int = 0


@dataclass(frozen=True)
class Step:
    """One closed series, and its players' ratings after it."""

    stamp: tuple[int, int]  # the series' id and its event's version
    tables: list[Table]
    after: dict[int, Rating]


# Rating ten years takes seconds, so each club's steps are kept, and only redone from the first that has changed.
_steps: dict[int, list[Step]] = {}


def is_rated(house_rules: dict[str, Any]) -> bool:
    """Only what is scored by the book: under other rules, other play wins."""
    return not house_rules or House.model_validate(house_rules).in_effect.by_the_book


def series_left_out(player_id: int) -> int:
    """How many of his closed series are not rated because of their house."""
    his = Series.objects.filter(Series.outside_bin(), state=Series.State.CLOSED, seats__entry__player=player_id)
    return sum(not is_rated(each) for each in his.values_list("event__house_rules", flat=True))


def ratings(club_id: int) -> dict[int, Rating]:
    """By player id. Totals without a table have no part in it."""
    closed = Series.objects.filter(Series.outside_bin(), event__club=club_id, state=Series.State.CLOSED)
    rows = closed.order_by("event__date", "event", "number").values_list("pk", "event__version", "event__house_rules")
    stamps = [(pk, version) for pk, version, house_rules in rows if is_rated(house_rules)]
    earlier = _steps.get(club_id, [])
    known = {step.stamp: step.tables for step in earlier}
    loaded = _tables([stamp[0] for stamp in stamps if stamp not in known])
    steps: list[Step] = []
    now: dict[int, Rating] = {}
    same = True
    for index, stamp in enumerate(stamps):
        tables = known.get(stamp, loaded.get(stamp[0], []))
        same = same and index < len(earlier) and earlier[index].tables == tables
        steps.append(Step(stamp, tables, earlier[index].after if same else _rate(tables, now)))
        now |= steps[-1].after
    if len(_steps) > MAX_CLUBS:
        _steps.clear()
    _steps[club_id] = steps
    return now


def _tables(series_ids: list[int]) -> dict[int, list[Table]]:
    played = Q(game_list__dealt__gt=0) | Q(game_list__totals__gte=F("game_list__size"))
    seats = Seat.objects.filter(played, series__in=series_ids).order_by("game_list_id", "number")
    found: dict[int, dict[int, Table]] = defaultdict(lambda: defaultdict(list))
    for series, game_list, player, total in seats.values_list("series", "game_list", "entry__player", "result__score"):
        found[series][game_list].append((player, total))
    return {series: list(tables.values()) for series, tables in found.items()}


def _rate(tables: list[Table], before: dict[int, Rating]) -> dict[int, Rating]:
    after = {}
    for table in (table for table in tables if len(table) > 1):
        old = [before.get(player, Rating()) for player, _total in table]
        places: list[float] = [sum(other > total for _other, other in table) + 1 for _player, total in table]
        new = MODEL.rate([[MODEL.rating(each.mu, each.sigma)] for each in old], ranks=places)
        for (player, _total), was, (rated,) in zip(table, old, new, strict=True):
            after[player] = Rating(rated.mu, rated.sigma, was.series + 1)
    return after
