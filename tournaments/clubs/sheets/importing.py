"""Taking in a list of members. The same list twice adds nobody."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournaments.clubs.members import check_room
from tournaments.clubs.sheets.person import Person
from tournaments.clubs.sheets.recognition import NAME_PARTS, Register, details, identity, new_player, number_key
from tournaments.core.changes import touch
from tournaments.core.locking import changing_club
from tournaments.core.names import name_key
from tournaments.exchange.reading.problems import FileRefused, each_row
from tournaments.models import Club, Player


@dataclass(frozen=True)
class Arrival:
    person: Person
    player: Player
    is_new: bool
    before: dict[str, object]  # the fields that the file changed, as they were


def import_members(club: Club, people: Sequence[Person], *, as_guests: bool = False) -> list[Arrival]:
    """`as_guests` holds for the new people of whom the file does not say."""
    with changing_club(club.pk):
        register = Register(club.players.all())
        rows_by_identity: dict[object, int] = {}
        arrivals = each_row(people, lambda person: _recognise(club, person, register, rows_by_identity))
        new = [arrival.player for arrival in arrivals if arrival.is_new]
        for arrival in arrivals:
            if arrival.is_new and arrival.person.guest is None:
                arrival.player.is_guest = as_guests
        check_room(club, len(new))
        Player.objects.bulk_create(new)
        _store_changes(club, [arrival for arrival in arrivals if arrival.before])
    return arrivals


def _recognise(club: Club, person: Person, register: Register, rows: dict[object, int]) -> Arrival:
    known = register.find(person)
    for key in (identity(person), known and known.pk):
        if key and rows.setdefault(key, person.row) != person.row:
            problem = _(
                "„%(name)s“ steht schon in Zeile %(row)s. Sind es zwei Personen, geben Sie ihnen in der Datei "
                "und bei den Mitgliedern verschiedene Mitgliedsnummern, Geburtsdaten oder Vereine."
            )
            raise FileRefused(problem % {"name": person.name, "row": rows[key]})
    if known is None:
        return Arrival(person, new_player(club.pk, person), True, {})
    return Arrival(person, known, False, _changes(known, person))


def _changes(player: Player, person: Person) -> dict[str, object]:
    """What the file would change, with the old values. An empty cell erases nothing."""
    given = {name: value for name, value in details(person).items() if value}
    if name_key(person.name) in (name_key(str(player)), name_key(player.shown_name)):
        given = {name: value for name, value in given.items() if name not in NAME_PARTS}
    if number_key(person.member_number) == number_key(player.member_number):
        given.pop("member_number", None)
    if person.guest is not None:
        given["is_guest"] = person.guest
    return {name: getattr(player, name) for name, value in given.items() if getattr(player, name) != value}


def _store_changes(club: Club, changed: list[Arrival]) -> None:
    for arrival in changed:
        given = details(arrival.person) | {"is_guest": arrival.person.guest}
        vars(arrival.player).update({name: given[name] for name in arrival.before})
    if fields := {name for arrival in changed for name in arrival.before}:
        # An upsert, since bulk_update takes seconds for thousands of rows.
        players = [arrival.player for arrival in changed]
        Player.objects.bulk_create(players, update_conflicts=True, update_fields=fields, unique_fields=["id"])
        touch(club.events.all())
