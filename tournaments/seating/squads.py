"""Who may come in on a league's match day."""

from django.utils.translation import gettext as _

from tournaments.core.changes import writing
from tournaments.core.locking import changing_club, reread
from tournaments.core.refusals import Refused
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.models import Event, Official, Player
from tournaments.models.league import LeagueTeam, SquadMember

MAX_SQUAD = 30


@done_by(DIRECTOR)
def add_to_squad(team: LeagueTeam, player: Player, by: Official) -> SquadMember:
    with changing_club(team.league.club_id):
        reread(team)
        return _join(team, player)


def _join(team: LeagueTeam, player: Player) -> SquadMember:
    """A player who is not saved yet becomes a guest of the club."""
    with writing():
        if player.pk is None:
            player.save()
        if known := SquadMember.objects.filter(team__league=team.league_id, player=player).first():
            message = _("%(name)s steht schon im Kader von %(team)s.")
            raise Refused(message % {"name": player, "team": known.team}, "player")
        if team.squad.count() >= MAX_SQUAD:
            raise Refused(_("Ein Kader hat höchstens %(count)s Spieler.") % {"count": MAX_SQUAD}, "player")
        return team.squad.create(player=player)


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
        _join(team, player)
