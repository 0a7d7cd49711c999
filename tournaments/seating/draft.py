"""A series' tables as the director checks them: with names, and with the wishes that are not met."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tournaments.core.namesakes import Namesakes
from tournaments.events.field import misfits, named
from tournaments.models import Entry, Series
from tournaments.seating.basis import Overtaken, overtaken
from tournaments.seating.optimiser.conflicts import Conflict, conflicts
from tournaments.seating.reseating import BEFORE_PLAY
from tournaments.seating.squads import team_names
from tournaments.seating.wishes import wishes_for


class Person(NamedTuple):
    entry_id: int
    name: str
    side: str  # the league's team, or the club where clubs are kept apart
    pinned_table: int | None
    playing: bool


@dataclass
class Table:
    list_id: int
    number: int
    seats: list[Person] = field(default_factory=list)


@dataclass(frozen=True)
class Draft:
    people: dict[int, Person]
    tables: list[Table]
    conflicts: list[Conflict]


def draft_of(series: Series) -> Draft:
    people = _people(series)
    tables = {pk: Table(pk, number) for pk, number in series.lists.values_list("pk", "table")}
    seats = series.seats.filter(game_list__isnull=False).order_by("number")
    for game_list, entry in seats.values_list("game_list", "entry"):
        tables[game_list].seats.append(people[entry])
    seating = [[person.entry_id for person in table.seats] for table in tables.values()]
    seated = {entry for table in seating for entry in table}
    open_to_change = series.state in BEFORE_PLAY and seated
    return Draft(
        people,
        list(tables.values()),
        conflicts=conflicts(seating, replace(wishes_for(series), players=list(seated))) if open_to_change else [],
    )


def news_about(series: Series) -> dict[str, object]:
    """For a page: what has happened since a series that has not started was seated."""
    if series.state not in BEFORE_PLAY:
        return {"misfits": [], "overtaken": Overtaken(), "named": named}
    return {"misfits": misfits(series), "overtaken": overtaken(series), "named": named}


def _people(series: Series) -> dict[int, Person]:
    event = series.event
    teams, by_club, namesakes = team_names(event), event.keep_clubs_apart, Namesakes(event.pk)
    rows = event.entries.values_list(
        "pk", "player", "player__first_name", "player__last_name", "player__home_club", "pinned_table", "status"
    )
    return {
        pk: Person(
            pk,
            namesakes.full(player, f"{first} {last}".strip()),
            teams.get(player, club if by_club else ""),
            pin,
            status == Entry.Status.PLAYING,
        )
        for pk, player, first, last, club, pin, status in rows
    }
