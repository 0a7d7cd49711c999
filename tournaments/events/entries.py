"""Who takes part in an event."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import reread, reread_in_bulk
from tournaments.core.names import split_name
from tournaments.core.refusals import Refused
from tournaments.core.rights import DESK, done_by
from tournaments.events.announcements import note_arrivals
from tournaments.events.eligibility import check_eligible
from tournaments.events.free_seating import join_running_series
from tournaments.models import Entry, Event, Official, Player, Preset
from tournaments.models.event import MAX_ENTRIES as MAX_ENTRIES


@done_by(DESK)
def enter_players(event: Event, players: Iterable[Player], by: Official) -> list[Entry]:
    """Enter them, at any time: they are seated with the next series. Who had withdrawn plays again.

    The limit of places is not asked: whoever is entered this way is there.
    """
    with changing(event.pk):
        wanted = reread_in_bulk(Player, [player.pk for player in players])
        check_eligible(event, wanted.values())
        known = {entry.player_id: entry for entry in event.entries.all()}
        if len(known.keys() | wanted.keys()) > MAX_ENTRIES:
            raise Refused(_("Ein Turnier kann höchstens %(count)s Teilnehmer haben.") % {"count": MAX_ENTRIES})
        back = [known[pk] for pk in wanted if pk in known and known[pk].status == Entry.Status.WITHDRAWN]
        Entry.objects.filter(pk__in=[entry.pk for entry in back]).update(status=Entry.Status.PLAYING)
        retired = Event.objects.values_list("retired_number", flat=True).get(pk=event.pk)
        last = max([retired, *(entry.start_number for entry in known.values())])
        new = [player for pk, player in wanted.items() if pk not in known]
        created = Entry.objects.bulk_create(
            Entry(event=event, player=player, start_number=number) for number, player in enumerate(new, last + 1)
        )
        arrived = [*back, *created]
        note_arrivals(event, arrived)
        join_running_series(event.pk, arrived)
        if len(arrived) == 1:
            record(event.pk, by, phrase("angemeldet"), wanted[arrived[0].player_id])
        elif arrived:
            record(event.pk, by, phrase("%(count)s Spieler angemeldet", count=len(arrived)))
    known |= {entry.player_id: entry for entry in created}
    return [known[pk] for pk in wanted]


def newcomer(club_id: int, name: str, *, guest: bool = True) -> Player:
    """A player known only by a typed name, not yet saved."""
    first, last = split_name(name)
    if not first + last:
        raise Refused(_("Bitte geben Sie einen Namen ein."), "name")
    if max(len(first), len(last)) > 60:
        raise Refused(_("Vor- und Nachname dürfen je höchstens 60 Zeichen haben."), "name")
    return Player(club_id=club_id, first_name=first, last_name=last, is_guest=guest)


@done_by(DESK)
def withdraw(entry: Entry, by: Official) -> None:
    """He keeps his results and is seated no more. One who never had a part in anything is simply taken off."""
    with changing(entry.event_id):
        reread(entry)
        what = phrase("ausgewechselt") if entry.event.preset == Preset.LEAGUE_DAY else phrase("abgemeldet")
        record(entry.event_id, by, what, entry.player)
        if any(getattr(entry, link.get_accessor_name() or "").exists() for link in Entry._meta.related_objects):
            Entry.objects.filter(pk=entry.pk, status=Entry.Status.PLAYING).update(status=Entry.Status.WITHDRAWN)
            Entry.objects.filter(pk=entry.pk, status=Entry.Status.EXCLUDED).update(withdrawn_too=True)
        else:
            entry.delete()
