"""Who plays for which team on a league's match day. The lineup is simply the squad's entries that are playing."""

from collections.abc import Mapping, Sequence

from tournaments.core.changes import changing
from tournaments.core.refusals import check_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import changed_meanwhile, fingerprint
from tournaments.events.entries import enter_players, withdraw
from tournaments.models import Event, Official, Player
from tournaments.models.league import LeagueTeam
from tournaments.seating.match_day import check_lineup
from tournaments.seating.optimiser.fixtures import TEAM_SIZE
from tournaments.seating.squads import add_to_squad
from tournaments.seating.wishes import playing


def lineups_seen(event: Event) -> int:
    return fingerprint(*playing(event).values_list("player", flat=True))


@done_by(DIRECTOR)
def set_lineups(
    event: Event, chosen: Mapping[LeagueTeam, Sequence[Player]], by: Official, seen: int | None = None
) -> None:
    """Who plays from the next series on. A team with nobody is absent; who goes out keeps his results."""
    for team, players in chosen.items():
        check_lineup(team, len(players))
    wanted = {player.pk: player for players in chosen.values() for player in players}
    with changing(event.pk):
        entries = list(playing(event).select_related("player"))
        check_seen(seen, lineups_seen(event), changed_meanwhile(", ".join(str(each.player) for each in entries)))
        for entry in entries:
            if not wanted.pop(entry.player_id, None):
                withdraw(entry, by)
        enter_players(event, wanted.values(), by)


def with_newcomers(
    team: LeagueTeam, ticked: Sequence[Player], newcomers: Sequence[Player], by: Official
) -> list[Player]:
    """They join the squad, and play as far as the team lacks players."""
    for player in newcomers:
        add_to_squad(team, player, by)
    return [*ticked, *newcomers[: max(TEAM_SIZE - len(ticked), 0)]]
