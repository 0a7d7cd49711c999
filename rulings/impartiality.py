"""Who sits at a case's table, and whether a referee or a member of the panel is too close to the case."""

from django.utils.translation import gettext as _

from rulings.models import Case, Level
from tournaments.core.ledger import ledger_of
from tournaments.core.names import name_key
from tournaments.lists.rows import players_in
from tournaments.models import Official, Player, TeamMember


def players_at(case: Case) -> dict[int, Player]:
    return players_in(ledger_of(case.game_list), case.number)


def _why_at_table(case: Case, official: Official) -> str:
    plays = official.player_id in {player.pk for player in players_at(case).values()}
    return _("Sie spielen selbst an diesem Tisch.") if plays else ""


def why_involved(case: Case, official: Official) -> str:
    """Why he must step aside when the panel hears this case; empty if he need not."""
    if case.decisions.filter(level=Level.REFEREE, by=official).exists():
        return _("Sie haben in diesem Fall selbst entschieden.")
    opinions = case.opinions.filter(by=official)
    if case.referred_at:  # a later opinion is part of the panel's own deliberation
        opinions = opinions.filter(at__lte=case.referred_at)
    if case.referee_id == official.pk or opinions.exists():
        return _("Sie waren als Schiedsrichter schon befasst.")
    return _why_at_table(case, official)


def conflict_of_interest(case: Case, official: Official) -> str:
    """Why he should hand the case over; empty if nothing speaks against him."""
    me = official.player
    if me is None:
        return ""
    if cause := _why_at_table(case, official):
        return cause
    players = [*players_at(case).values()]
    mates = TeamMember.objects.filter(team__event=case.event, team__members__entry__player=me)
    if mate := mates.filter(entry__player__in=players).first():
        return _("Sie spielen mit %(name)s in einer Mannschaft.") % {"name": mate.entry.player}
    for player in players:
        if me.home_club and name_key(player.home_club) == name_key(me.home_club):
            return _("Sie sind im selben Verein wie %(name)s.") % {"name": player}
    return ""
