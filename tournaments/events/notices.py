"""What the whole hall is told, on the wall or by the projector: who sits where, and the director's message."""

from datetime import date
from typing import NamedTuple

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import reread
from tournaments.core.namesakes import Namesakes
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.search import fold
from tournaments.core.seen import check_settings
from tournaments.models import Event, Official, Series
from tournaments.models.player import shown_name


class Sitter(NamedTuple):
    name: str  # as the public may see it, the last name first
    club: str
    start_number: int
    table: int
    seat: int


def sitters_by_name(series: Series) -> list[Sitter]:
    player = [f"entry__player__{name}" for name in ("first_name", "last_name", "first_name_only", "birth_date")]
    rows = series.seats.filter(game_list__isnull=False).values_list(
        "entry__player", *player, "entry__player__home_club", "entry__start_number", "game_list__table", "number"
    )
    namesakes = Namesakes(series.event_id)
    sitters = [Sitter(namesakes.public(row[0], _to_look_up(*row[1:5])), *row[5:]) for row in rows]
    return sorted(sitters, key=lambda each: (fold(each.name.replace(",", " ")), each.start_number))


def _to_look_up(first: str, last: str, first_only: bool | None, born: date | None) -> str:
    shown = shown_name(first, last, first_only, born, date.today())
    return f"{last}, {first}" if shown == f"{first} {last}" else shown


@done_by(DIRECTOR)
def announce(event: Event, message: str, by: Official, seen: int | None = None) -> None:
    with changing(event.pk):
        reread(event)
        check_settings(event, ["message"], {"message": message}, seen)
        Event.objects.filter(pk=event.pk).update(message=message)
        record(
            event.pk, by, phrase("Mitteilung an den Saal") if message else phrase("Mitteilung entfernt"), note=message
        )
