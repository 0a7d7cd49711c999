"""Whether the standings or the wishes have overtaken a seating. It is worked out, so no other verb has to say so."""

from dataclasses import dataclass, field, replace

from tournaments.core.seen import fingerprint
from tournaments.models import Player, Series
from tournaments.models.series import Basis
from tournaments.results.ranking import ranking
from tournaments.results.ties import by_merit
from tournaments.seasons.table import season_order
from tournaments.seating.optimiser.conflicts import conflicts
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS, split, table_sizes
from tournaments.seating.squads import team_names
from tournaments.seating.wishes import BY_RANK, playing, tables_in, wishes_for


@dataclass(frozen=True)
class Overtaken:
    order: list[int] = field(default_factory=list)  # the present one, if it is another
    displaced: list[Player] = field(default_factory=list)  # who would sit at another table by it
    unmet: list[list[int]] = field(default_factory=list)
    sizes: bool = False  # the event now wants other tables

    def __bool__(self) -> bool:
        return bool(self.order or self.unmet or self.sizes)

    @property
    def seen(self) -> int:
        return fingerprint(self.order, self.unmet, self.sizes)


def in_order(series: Series) -> dict[int, int]:
    """The start numbers of those who are playing, by entry id and with the best first."""
    players = set(playing(series.event).values_list("pk", flat=True))
    rows = [row for row in by_merit(ranking(series.event).rows) if row.entry_id in players]
    if series.method == Series.Method.SEASON and series.event.season:
        place = {player: place for place, player in enumerate(season_order(series.event.season))}
        rows.sort(key=lambda row: place.get(row.player_id, len(place)))
    return {row.entry_id: row.start_number for row in rows}


def unmet_wishes(series: Series) -> list[list[int]]:
    """The start numbers in each. Who has met before is no wish that anybody can add."""
    numbers = dict(playing(series.event).values_list("pk", "start_number"))
    tables = [[entry for entry in table if entry in numbers] for table in tables_in(series)]
    seated = [entry for table in tables for entry in table]
    if len(seated) < FEWEST_PLAYERS:
        return []
    wishes = replace(wishes_for(series), players=seated, other_series=())
    return sorted(sorted(numbers[entry] for entry in each.players) for each in conflicts(tables, wishes))


def put_up_with(series: Series, unmet: list[list[int]]) -> None:
    if unmet:
        series.basis |= {"unmet": series.basis.get("unmet", []) + unmet}
        series.save(update_fields=["basis"])


def new_among(unmet: list[list[int]], known: list[list[int]]) -> list[list[int]]:
    """One of three club mates may have gone since."""
    groups: dict[int, list[set[int]]] = {}
    for group in known:
        for player in group:
            groups.setdefault(player, []).append(set(group))
    return [
        each
        for each in unmet
        if not any(group >= set(each) and (len(group) > 1) == (len(each) > 1) for group in groups.get(each[0], []))
    ]


def newly_unmet(series: Series) -> list[list[int]]:
    return new_among(unmet_wishes(series), Basis(**series.basis).unmet)


def overtaken(series: Series) -> Overtaken:
    """Nothing overtakes a series that has started, or the one way to sit on a match day."""
    if series.started_at or series.state == Series.State.CLOSED or team_names(series.event):
        return Overtaken()
    sizes = sorted(series.lists.values_list("size", flat=True), reverse=True)
    threes = series.event.prefer_threes
    resized = bool(sizes) and sizes != table_sizes(sum(sizes), threes) and sizes == table_sizes(sum(sizes), not threes)
    found = Overtaken(unmet=newly_unmet(series), sizes=resized)
    if series.method not in BY_RANK:
        return found
    drawn_on, present = Basis(**series.basis).order, list(in_order(series).values())
    # One who comes back with points has a place by them, and would be seated at the end.
    returned = series.event.entries.filter(seats__series__number__lt=series.number).values_list(
        "start_number", flat=True
    )
    absent_then = set(returned).difference(drawn_on) if drawn_on else set()
    drawn_on += [number for number in present if number in absent_then]
    both = set(drawn_on).intersection(present)
    then, now = ([number for number in order if number in both] for order in (drawn_on, present))
    if then == now:
        return found
    tables = zip(split(then, [*sizes, len(now)]), split(now, [*sizes, len(now)]), strict=True)
    moved = {number for old, new in tables for number in set(new).difference(old)}
    entries = series.event.entries.select_related("player")
    return replace(found, order=now, displaced=[each.player for each in entries if each.start_number in moved])
