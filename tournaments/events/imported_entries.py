"""Entering the people of an imported list, with their teams."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.clubs.sheets.importing import Arrival
from tournaments.clubs.sheets.person import Person
from tournaments.core.changes import changing
from tournaments.core.names import name_key
from tournaments.core.rights import DESK, done_by
from tournaments.events.entries import enter_players
from tournaments.exchange.reading.problems import FileRefused, each_row
from tournaments.models import Entry, Event, Official
from tournaments.models.team import Team, TeamMember

TEAM_SIZE = 4


@done_by(DESK)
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
