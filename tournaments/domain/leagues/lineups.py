"""Who plays for which team on a league's match day. The lineup is simply the squad's entries that are playing."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from tournaments.domain.changes import changing
from tournaments.domain.events.entries import enter_players, withdraw
from tournaments.domain.leagues.fixtures import add_to_squad
from tournaments.domain.refusals import Refused
from tournaments.domain.tables.wishes import earlier_seatings, playing
from tournaments.models import Event, Official, Player, Series
from tournaments.models.league import LeagueTeam, SquadMember
from tournaments.seating.fixtures import TEAM_SIZE, match_seating
from tournaments.seating.refit import in_old_seats
from tournaments.seating.sizes import Seating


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
        _check_size(teams[team], len(lineups[-1]))
    return match_seating([lineup for lineup in lineups if lineup], series.number, earlier)


def _lineup(squad: list[int], fields: list[set[int]]) -> list[int]:
    """A substitute takes the place of the one who left, so that the others' opponents go on changing."""
    lineup: list[int] = []
    for field in fields:
        lineup = in_old_seats([entry for entry in squad if entry in field], lineup)
    return lineup


def _check_size(team: LeagueTeam, players: int) -> None:
    if players not in (0, TEAM_SIZE - 1, TEAM_SIZE):
        message = _("%(team)s: Eine Mannschaft spielt zu viert oder zu dritt, aufgestellt sind %(count)s.")
        raise Refused(message % {"team": team, "count": players}, f"team_{team.pk}")


def set_lineups(event: Event, chosen: Mapping[LeagueTeam, Sequence[Player]], by: Official) -> None:
    """Who plays from the next series on. A team with nobody is absent; who goes out keeps his results."""
    for team, players in chosen.items():
        _check_size(team, len(players))
    wanted = {player.pk: player for players in chosen.values() for player in players}
    with changing(event.pk):
        for entry in playing(event).select_related("player"):
            if not wanted.pop(entry.player_id, None):
                withdraw(entry, by)
        enter_players(event, wanted.values(), by)


def with_newcomers(team: LeagueTeam, ticked: Sequence[Player], newcomers: Sequence[Player]) -> list[Player]:
    """They join the squad, and play as far as the team lacks players."""
    for player in newcomers:
        add_to_squad(team, player)
    return [*ticked, *newcomers[: max(TEAM_SIZE - len(ticked), 0)]]


def team_names(event: Event) -> dict[int, str]:
    """By player id, for all in the squads of a match day; empty for any other event."""
    return dict(SquadMember.objects.filter(team__sides__match__event=event).values_list("player", "team__name"))


def check_squad(event: Event, player: Player) -> None:
    """On a match day only the squads play."""
    if (teams := team_names(event)) and player.pk not in teams:
        raise Refused(_("%(name)s steht in keinem Kader dieses Spieltags.") % {"name": player}, "player")


def bring_on(event: Event, player: Player, instead_of: Player) -> None:
    """On a match day only a team mate comes in for another. One who has no team yet joins the squad."""
    team = LeagueTeam.objects.filter(sides__match__event=event, squad__player=instead_of).first()
    if team and not team.squad.filter(player=player.pk).exists():
        add_to_squad(team, player)
