"""Who sits at a case's table, and whether a referee is too close to them."""

from django.utils.translation import gettext as _

from rulings.models import Case
from tournaments.core.ledger import ledger_of
from tournaments.core.names import name_key
from tournaments.lists.rows import players_in
from tournaments.models import Official, Player, TeamMember


def players_at(case: Case) -> dict[int, Player]:
    return players_in(ledger_of(case.game_list), case.number)


def conflict_of_interest(case: Case, official: Official) -> str:
    """Why he should hand the case over; empty if nothing speaks against him."""
    me = official.player
    if me is None:
        return ""
    players = [*players_at(case).values()]
    if me in players:
        return _("Sie spielen selbst an diesem Tisch.")
    mates = TeamMember.objects.filter(team__event=case.event, team__members__entry__player=me)
    if mate := mates.filter(entry__player__in=players).first():
        return _("Sie spielen mit %(name)s in einer Mannschaft.") % {"name": mate.entry.player}
    for player in players:
        if me.home_club and name_key(player.home_club) == name_key(me.home_club):
            return _("Sie sind im selben Verein wie %(name)s.") % {"name": player}
    return ""
