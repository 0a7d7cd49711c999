"""Entering or announcing the people of an imported list, with their teams."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.clubs.sheets.importing import Arrival
from tournaments.clubs.sheets.person import Person
from tournaments.core.changes import changing
from tournaments.core.rights import DESK, done_by
from tournaments.events.announcements import announce_players
from tournaments.events.eligibility import obstacles
from tournaments.events.entries import enter_players
from tournaments.events.named_teams import Joining, join_named_teams
from tournaments.exchange.reading.problems import FileRefused, each_row
from tournaments.models import Entry, Event, Official


@done_by(DESK)
def enter_arrivals(event: Event, arrivals: Sequence[Arrival], by: Official, *, announce: bool = False) -> list[str]:
    """Each is in the team that his row names; from the fifth on they are substitutes. Says who is left out, and why."""
    with changing(event.pk):
        left_out = obstacles(event, [arrival.player for arrival in arrivals])
        arrivals = [arrival for arrival in arrivals if arrival.player.pk not in left_out]
        players = [arrival.player for arrival in arrivals]
        if announce:
            announce_players(
                event, players, by, {each.player.pk: each.person.team for each in arrivals if each.person.team}
            )
        else:
            enter_players(event, players, by)
        present = {entry.player_id: entry for entry in event.entries.filter(status=Entry.Status.PLAYING)}
        _join_teams(event, [(each.person, present[each.player.pk]) for each in arrivals if each.player.pk in present])
    return list(left_out.values())


def _join_teams(event: Event, people: list[tuple[Person, Entry]]) -> None:
    elsewhere = join_named_teams(event, [Joining(entry, person.team) for person, entry in people if person.team])

    def refuse(person: Person) -> None:
        raise FileRefused(_("„%(name)s“ spielt schon in einer anderen Mannschaft.") % {"name": person.name})

    each_row((person for person, entry in people if entry.pk in elsewhere), refuse)
