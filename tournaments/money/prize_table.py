"""Prizes in kind that are chosen from a table, in order of rank.

Only the calls are stored. Who comes next is worked out from the ranking as it stands, less those who have had their
turn, so a correction in the middle calls nobody twice and forgets nobody.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import Gone, reread
from tournaments.core.refusals import Doubtful, Refused, check_seen
from tournaments.core.rights import DESK, DIRECTOR, done_by
from tournaments.core.seen import check_settings, fingerprint
from tournaments.events.series import is_finished
from tournaments.models import Event, Official
from tournaments.models.money import PrizeCall, PrizeTable
from tournaments.results.side_rankings import Placing, main_table

State = PrizeCall.State
SETTINGS = ("first_place", "last_place")


@dataclass
class Calling:
    table: PrizeTable
    calls: list[PrizeCall]
    placings: dict[int, Placing]  # the main ranking in its order, by entry

    def name(self, call: PrizeCall) -> str:
        return self.placings[call.entry_id].standing.name

    def chooses(self, entry_id: int) -> bool:
        """Whether his rank, as it is now, lets him choose."""
        return (self.placings[entry_id].rank or 0) in self.table.places(len(self.placings))

    @cached_property
    def current(self) -> PrizeCall | None:
        return next((call for call in self.calls if call.state == State.CALLED), None)

    @cached_property
    def _latest(self) -> dict[int, PrizeCall]:
        """By entry. A player whose two entries were merged may have several, and having chosen outweighs the rest."""
        return {call.entry_id: call for call in sorted(self.calls, key=lambda call: call.state == State.CHOSEN)}

    @cached_property
    def absent(self) -> list[PrizeCall]:
        return [call for call in self._latest.values() if call.state == State.ABSENT and self.chooses(call.entry_id)]

    @property
    def dropped(self) -> list[PrizeCall]:
        """They were called and not there, and now have a rank that does not choose."""
        missed = (call for call in self._latest.values() if call.state in (State.ABSENT, State.RETURNED))
        return [call for call in missed if not self.chooses(call.entry_id)]

    @cached_property
    def waiting(self) -> list[Placing]:
        """By rank. Who was not there comes once more after all the others, or in his turn as soon as he is back."""
        calls = Counter(call.entry_id for call in self.calls)
        due = [pk for pk in self.placings if pk not in self._latest or self._latest[pk].state == State.RETURNED]
        missed = {call.entry_id for call in self.absent if calls[call.entry_id] == 1}
        again = [pk for pk in self.placings if pk in missed]
        return [self.placings[pk] for pk in due + again if self.chooses(pk)]

    @cached_property
    def unsettled(self) -> list[str]:
        """The players whose provisional totals could change who is next."""
        if not self.waiting:
            return []
        # Where everyone chooses, the total of one who has had his turn can neither let another in nor push him out.
        everyone = self.table.first_place == 1 and not self.table.last_place
        rivals = self.waiting if everyone else self.placings.values()
        tier = self.waiting[0].tier
        return [each.standing.name for each in rivals if each.rank and each.tier == tier and each.standing.provisional]

    @property
    def chosen(self) -> list[PrizeCall]:
        return [call for call in self.calls if call.state == State.CHOSEN]

    @property
    def calls_seen(self) -> int:
        return fingerprint(*((call.pk, call.state) for call in self.calls))

    @property
    def seen(self) -> int:
        """The calls so far, who is next, and whether that is certain."""
        return fingerprint(self.calls_seen, [each.standing.entry_id for each in self.waiting[:1]], self.unsettled)


def prize_table_of(event: Event) -> PrizeTable | None:
    return PrizeTable.objects.filter(event=event).first()


def calling(event: Event) -> Calling | None:
    """Nothing if the event has no prize table."""
    if (table := prize_table_of(event)) is None:
        return None
    calls = list(table.calls.all())
    return Calling(table, calls, {each.standing.entry_id: each for each in main_table(event).rows})


@done_by(DIRECTOR)
def set_prize_table(
    event: Event, first_place: int, last_place: int | None, by: Official, seen: int | None = None
) -> None:
    if last_place and last_place < first_place:
        raise Refused(_("Der letzte Rang darf nicht vor dem ersten liegen."), "last_place")
    with changing(event.pk):
        table = prize_table_of(event) or PrizeTable(event_id=event.pk)
        check_settings(table, SETTINGS, {"first_place": first_place, "last_place": last_place}, seen)
        table.first_place, table.last_place = first_place, last_place
        table.save()
        record(event.pk, by, phrase("Preistisch eingerichtet"))


@done_by(DIRECTOR)
def remove_prize_table(event: Event, by: Official) -> None:
    with changing(event.pk):
        if table := prize_table_of(event):
            if table.calls.filter(state=State.CHOSEN).exists():
                raise Refused(_("Am Preistisch hat schon jemand gewählt. Nehmen Sie erst die Aufrufe zurück."))
            table.delete()
            record(event.pk, by, phrase("Preistisch entfernt"))


@done_by(DESK)
def call_next(
    event: Event,
    seen: int | None,
    by: Official,
    *,
    absent: bool = False,
    gift: str = "",
    despite_provisional: bool = False,
) -> None:
    """Ends the turn of the one who was called, who has chosen unless he is `absent`, and calls the next."""
    with changing(event.pk):
        now = _current_calling(event)
        if not is_finished(event.pk):
            raise Refused(_("Aufgerufen wird erst, wenn alle Serien abgeschlossen sind."))
        check_seen(seen, now.seen, _overtaken())
        if not (now.current or now.waiting):
            raise Refused(_("Es ist niemand mehr aufzurufen."))
        if now.unsettled and not despite_provisional:
            raise Doubtful([_("Eine offene Frage kann ändern, wer als Nächstes dran ist.")])
        following = now.waiting[:1]
        if now.current:
            _end_turn(now.current, absent, gift, by)
        for each in following:
            call = now.table.calls.create(entry_id=each.standing.entry_id, place=each.rank or 0)
            if now.unsettled:
                record(event.pk, by, phrase("aufgerufen, obwohl der Rang vorläufig war"), call.entry.player)


def _end_turn(call: PrizeCall, absent: bool, gift: str, by: Official) -> None:
    call.state, call.gift = (State.ABSENT, "") if absent else (State.CHOSEN, gift)
    call.save(update_fields=["state", "gift"])
    what = phrase("beim Aufruf zum Preistisch nicht da") if absent else phrase("hat am Preistisch gewählt")
    record(call.entry.event_id, by, what, call.entry.player, call.gift)


@done_by(DESK)
def call_back(event: Event, seen: int | None, by: Official) -> None:
    """Undoes the last `call_next`: the one before is called again, with what he had chosen."""
    with changing(event.pk):
        now = _current_calling(event)
        check_seen(seen, now.calls_seen, _overtaken())
        if not now.calls:
            raise Refused(_("Es wurde noch niemand aufgerufen."))
        before = next((call for call in reversed(now.calls) if call != now.current), None)
        if now.current:
            now.current.delete()
        if before:
            before.state = State.CALLED
            before.save(update_fields=["state"])
        record(event.pk, by, phrase("Am Preistisch einen Schritt zurück"), before.entry.player if before else None)


@done_by(DESK)
def mark_returned(call: PrizeCall, by: Official) -> None:
    """He was not there, and now is. He is called before all who rank below him."""
    with changing(call.table.event_id):
        reread(call)
        if call.state == State.RETURNED:
            return
        if call not in _current_calling(call.table.event).absent:
            raise Refused(_overtaken())
        call.state = State.RETURNED
        call.save(update_fields=["state"])


def _current_calling(event: Event) -> Calling:
    if found := calling(event):
        return found
    raise Gone


def _overtaken() -> str:
    return _("Inzwischen hat sich etwas geändert, und Ihr Tipp zählt nicht. Hier sehen Sie den neuen Stand.")
