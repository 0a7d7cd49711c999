"""How the teams sit on a league's match day."""

from django.utils.translation import gettext as _

from tournaments.core.refusals import Refused
from tournaments.models import Series
from tournaments.models.league import LeagueTeam, SquadMember
from tournaments.seating.optimiser.fixtures import TEAM_SIZE, match_seating
from tournaments.seating.optimiser.refit import in_old_seats
from tournaments.seating.optimiser.sizes import Seating
from tournaments.seating.squads import check_squad
from tournaments.seating.wishes import earlier_seatings, playing


def match_tables(series: Series) -> Seating:
    """The one way to sit on a match day; no tables for any other event."""
    event = series.event
    teams = LeagueTeam.objects.filter(sides__match__event=event).in_bulk()
    if not teams:
        return []
    team_of = dict(SquadMember.objects.filter(team__in=teams).values_list("player", "team"))
    if stranger := playing(event).exclude(player__squads__team__in=teams).first():
        check_squad(event, stranger.player)
    entries = list(event.entries.values_list("pk", "player"))
    earlier = earlier_seatings(series)
    fields = [{entry for table in tables for entry in table} for tables in earlier]
    fields.append(set(playing(event).values_list("pk", flat=True)))
    lineups = []
    for team in sorted(teams):
        lineups.append(_lineup([entry for entry, player in entries if team_of.get(player) == team], fields))
        check_lineup(teams[team], len(lineups[-1]))
    return match_seating([lineup for lineup in lineups if lineup], series.number, earlier)


def _lineup(squad: list[int], fields: list[set[int]]) -> list[int]:
    """A substitute takes the place of the one who left, so that the others' opponents go on changing."""
    lineup: list[int] = []
    for field in fields:
        lineup = in_old_seats([entry for entry in squad if entry in field], lineup)
    return lineup


def check_lineup(team: LeagueTeam, players: int) -> None:
    if players not in (0, TEAM_SIZE - 1, TEAM_SIZE):
        message = _("%(team)s: Eine Mannschaft spielt zu viert oder zu dritt, aufgestellt sind %(count)s.")
        raise Refused(message % {"team": team, "count": players}, f"team_{team.pk}")
