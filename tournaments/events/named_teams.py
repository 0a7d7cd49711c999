"""Teams that a list names beside its people. Each joins when he is entered, and the first one founds the team."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tournaments.core.names import name_key
from tournaments.models import Entry, Event, Team, TeamMember

TEAM_SIZE = 4


class Joining(NamedTuple):
    entry: Entry
    team: str
    as_substitute: bool = False  # he is one anyway if the team is full


def join_named_teams(event: Event, joining: Sequence[Joining]) -> set[int]:
    """Returns the ids of the entries that stay in another team."""
    if not joining:
        return set()
    teams = {name_key(team.name): team for team in event.teams.filter(kind=Team.Kind.TEAM)}
    members = TeamMember.objects.filter(team__event=event, team__kind=Team.Kind.TEAM)
    team_of = dict(members.values_list("entry", "team"))
    regulars = Counter(members.filter(is_substitute=False).values_list("team", flat=True))
    free = [each for each in joining if each.entry.pk not in team_of]
    for each in free:
        teams.setdefault(name_key(each.team), Team(event=event, name=each.team))
    Team.objects.bulk_create(team for team in teams.values() if team.pk is None)
    new = []
    for entry, name, as_substitute in free:
        team = teams[name_key(name)]
        spare = as_substitute or regulars[team.pk] >= TEAM_SIZE
        regulars[team.pk] += not spare
        new.append(TeamMember(team=team, entry=entry, is_substitute=spare))
    TeamMember.objects.bulk_create(new)
    names = {team.pk: name for name, team in teams.items()}
    placed = [each for each in joining if each.entry.pk in team_of]
    return {each.entry.pk for each in placed if names[team_of[each.entry.pk]] != name_key(each.team)}


def leave_named_team(entry: Entry, name: str) -> None:
    for member in entry.memberships.filter(team__kind=Team.Kind.TEAM).select_related("team"):
        if name_key(member.team.name) == name_key(name):
            member.delete()
            Team.objects.filter(pk=member.team_id, members=None, prizes=None).delete()
