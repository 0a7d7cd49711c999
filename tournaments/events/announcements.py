"""Who has said that he will come. The waiting list is not stored: it is whoever the places do not reach."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import reread_in_bulk
from tournaments.core.names import name_key
from tournaments.core.refusals import Refused
from tournaments.core.rights import DESK, done_by
from tournaments.events.eligibility import check_eligible
from tournaments.events.named_teams import TEAM_SIZE, Joining, join_named_teams, leave_named_team
from tournaments.models import Announcement, Entry, Event, Official, Player
from tournaments.models.event import MAX_ENTRIES


@dataclass(frozen=True)
class Queue:
    """Players by id, in the order in which they were announced."""

    expected: list[int]
    waiting: list[int]
    free: int | None  # places that are neither taken nor promised; None without a limit

    def has_place_for(self, player_id: int) -> bool:
        return self.free != 0 or player_id in self.expected


def queue_of(event: Event) -> Queue:
    announced = list(event.announcements.filter(arrived=False).values_list("player", flat=True))
    if event.places is None:
        return Queue(announced, [], None)
    left = max(
        event.places - event.entries.exclude(status__in=[Entry.Status.WITHDRAWN, Entry.Status.EXCLUDED]).count(), 0
    )
    return Queue(announced[:left], announced[left:], max(left - len(announced), 0))


@done_by(DESK)
def announce_players(
    event: Event, players: Iterable[Player], by: Official, teams: Mapping[int, str] | None = None
) -> None:
    """Who is announced keeps his turn, and who is there stays there. `teams` has names by player id."""
    with changing(event.pk):
        wanted = reread_in_bulk(Player, [player.pk for player in players])
        check_eligible(event, wanted.values())
        present = set(event.entries.filter(status=Entry.Status.PLAYING).values_list("player", flat=True))
        known = {each.player_id: each for each in event.announcements.all()}
        if len(known.keys() | wanted.keys()) > MAX_ENTRIES:
            raise Refused(_("Ein Turnier kann höchstens %(count)s Teilnehmer haben.") % {"count": MAX_ENTRIES})
        absent, teams = [pk for pk in wanted if pk not in present], teams or {}
        for pk in known.keys() & absent:
            if known[pk].arrived:  # he has been and gone, so he queues anew
                known.pop(pk).delete()
            elif teams.get(pk, known[pk].team) != known[pk].team:
                event.announcements.filter(player=pk).update(team=teams[pk])
        new = [pk for pk in absent if pk not in known]
        Announcement.objects.bulk_create(Announcement(event=event, player_id=pk, team=teams.get(pk, "")) for pk in new)
        if len(new) == 1:
            record(event.pk, by, phrase("vorgemerkt"), wanted[new[0]])
        elif new:
            record(event.pk, by, phrase("%(count)s Spieler vorgemerkt", count=len(new)))


@done_by(DESK)
def cancel_announcement(event: Event, player: Player, by: Official) -> None:
    with changing(event.pk):
        if not event.announcements.filter(player=player, arrived=False).delete()[0]:
            raise Refused(_("%(name)s ist nicht mehr vorgemerkt.") % {"name": player})
        record(event.pk, by, phrase("Vormerkung gestrichen"), player)


def note_arrivals(event: Event, entries: Sequence[Entry]) -> None:
    """They are expected no more, and join their teams. The list's order says who is a substitute, not the door's."""
    by_player, sizes = {entry.player_id: entry for entry in entries}, Counter[str]()
    arrived, joining = [], []
    for each in event.announcements.all():
        sizes[name_key(each.team)] += 1
        if not each.arrived and (entry := by_player.get(each.player_id)):
            each.arrived = True
            arrived.append(each)
            if each.team:
                joining.append(Joining(entry, each.team, sizes[name_key(each.team)] > TEAM_SIZE))
    Announcement.objects.bulk_update(arrived, ["arrived"], batch_size=200)
    join_named_teams(event, joining)


def expect_again(entry: Entry) -> None:
    """Takes back what `note_arrivals` did."""
    for each in Announcement.objects.filter(event=entry.event_id, player=entry.player_id, arrived=True):
        each.arrived = False
        each.save(update_fields=["arrived"])
        if each.team:
            leave_named_team(entry, each.team)
