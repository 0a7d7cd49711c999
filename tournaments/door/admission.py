"""Letting one person in, and taking that back."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournaments.core.changes import changing
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.rights import DESK, done_by
from tournaments.events.announcements import expect_again, queue_of
from tournaments.events.eligibility import check_eligible
from tournaments.events.entries import enter_players, withdraw
from tournaments.events.free_seating import without_total
from tournaments.lists.totals.entering import leave_out
from tournaments.models import Entry, Event, Official, Player, Series
from tournaments.money.cash import Account, account_of, pay


class AlreadyIn(Conflict):
    def __init__(self, entry: Entry) -> None:
        super().__init__(_("%(name)s ist schon angemeldet.") % {"name": entry.player})
        self.entry = entry


class NoPlace(Conflict):
    def __init__(self, player: Player, places: int | None) -> None:
        message = _("Für %(name)s ist kein Platz: Alle %(places)s sind besetzt oder vorgemerkt.")
        super().__init__(message % {"name": player, "places": places})


@dataclass(frozen=True)
class Admission:
    entry: Entry
    taken: int  # cents


def fee_due(account: Account) -> int:
    """What is paid at the door. Lost games are settled later."""
    return max(account.entry_fee + account.extras - account.paid, 0)


def check_absent(event: Event, player: Player) -> None:
    if entry := event.entries.filter(player=player, status=Entry.Status.PLAYING).select_related("player").first():
        raise AlreadyIn(entry)


@done_by(DESK)
def admit(event: Event, player: Player, by: Official, *, take_fee: bool, beyond_limit: bool = False) -> Admission:
    """Who is in already is refused, so a second Enter or a second desk takes no second fee."""
    with changing(event.pk):
        reread(event, player)
        check_absent(event, player)
        check_eligible(event, [player])
        if not beyond_limit and not queue_of(event).has_place_for(player.pk):
            raise NoPlace(player, event.places)
        (entry,) = enter_players(event, [player], by)
        account = account_of(entry)
        if taken := fee_due(account) if take_fee else 0:
            pay(entry, taken, account.paid, by)
        reread(entry)
    return Admission(entry, taken)


@done_by(DESK)
def undo_admission(entry: Entry, taken: int, seen: int | None, by: Official) -> None:
    """The fee goes back, and who was announced has his turn again. `seen` is what the page showed as paid."""
    with changing(entry.event_id):
        reread(entry)
        if entry.status != Entry.Status.PLAYING:
            raise Refused(_("%(name)s ist nicht mehr angemeldet.") % {"name": entry.player})
        for seat in without_total(entry.seats.filter(series__state=Series.State.RUNNING, game_list=None)):
            leave_out(seat.series, entry, by)
        if entry.seats.filter(series__state=Series.State.RUNNING).exists():
            message = _("%(name)s sitzt schon an einem Tisch der laufenden Serie. Bitte fragen Sie die Spielleitung.")
            raise Refused(message % {"name": entry.player})
        if taken:
            pay(entry, -taken, seen, by)
        expect_again(entry)
        withdraw(entry, by)
