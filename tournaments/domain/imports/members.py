"""Taking in a list of members. The same list twice adds nobody."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournaments.domain.changes import changing, touch, writing
from tournaments.domain.events.entries import enter_players
from tournaments.domain.imports.imported import FileRefused, Person, each_row
from tournaments.domain.imports.recognition import NAME_PARTS, Register, details, identity, new_player, number_key
from tournaments.domain.members.register import check_room, lock_members
from tournaments.domain.names import name_key
from tournaments.models import Club, Entry, Event, Official, Player
from tournaments.models.team import Team, TeamMember

TEAM_SIZE = 4


@dataclass(frozen=True)
class Arrival:
    person: Person
    player: Player
    is_new: bool
    before: dict[str, object]  # the fields that the file changed, as they were


def import_members(club: Club, people: Sequence[Person], *, as_guests: bool = False) -> list[Arrival]:
    """`as_guests` holds for the new people of whom the file does not say."""
    with writing():
        lock_members(club)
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


def enter_arrivals(event: Event, arrivals: Sequence[Arrival], by: Official) -> None:
    """Enter them, each in the team that his row names. From the fifth on they are substitutes."""
    with changing(event.pk):
        entries = enter_players(event, [arrival.player for arrival in arrivals], by)
        joining = [(arrival.person, entry) for arrival, entry in zip(arrivals, entries, strict=True)]
        _join_teams(event, [(person, entry) for person, entry in joining if person.team])


def _join_teams(event: Event, joining: list[tuple[Person, Entry]]) -> None:
    teams = {name_key(team.name): team for team in event.teams.filter(kind=Team.Kind.TEAM)}
    for person, _entry in joining:
        teams.setdefault(name_key(person.team), Team(event=event, name=person.team))
    Team.objects.bulk_create(team for team in teams.values() if team.pk is None)
    members = TeamMember.objects.filter(team__event=event, team__kind=Team.Kind.TEAM)
    team_of = dict(members.values_list("entry", "team"))
    sizes = Counter(team_of.values())
    entries = {person.row: entry for person, entry in joining}

    def join(person: Person) -> TeamMember | None:
        team, entry = teams[name_key(person.team)], entries[person.row]
        if team_of.get(entry.pk) == team.pk:
            return None
        if entry.pk in team_of:
            raise FileRefused(_("„%(name)s“ spielt schon in einer anderen Mannschaft.") % {"name": person.name})
        sizes[team.pk] += 1
        return TeamMember(team=team, entry=entry, is_substitute=sizes[team.pk] > TEAM_SIZE)

    TeamMember.objects.bulk_create(filter(None, each_row((person for person, _entry in joining), join)))
