"""Who is there, who is still to come, and the tables that this makes."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.events.announcements import queue_of
from tournaments.events.name_search import Circle, Person
from tournaments.models import Entry, Event, Series
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS, table_sizes


@dataclass(frozen=True)
class Attendance:
    everyone: list[Person]  # all whom the club knows, by name
    expected: list[Person]  # by name
    waiting: list[Person]  # in their turn


def attendance(event: Event) -> Attendance:
    everyone, queue = (
        sorted(Circle(event.club_id, event.pk).people(), key=lambda each: each.alphabetical),
        queue_of(event),
    )
    by_id, expected = {person.pk: person for person in everyone}, set(queue.expected)
    waiting = [by_id[pk] for pk in queue.waiting if pk in by_id]  # the other desk may just have added one
    return Attendance(everyone, [person for person in everyone if person.pk in expected], waiting)


def tables_in_words(players: int, prefer_threes: bool) -> str:
    if players < FEWEST_PLAYERS:
        return _("noch kein Tisch")
    sizes = Counter(table_sizes(players, prefer_threes))
    words = {
        5: _("1 Fünfertisch"),
        4: ngettext("%(count)s Vierertisch", "%(count)s Vierertische", sizes[4]) % {"count": sizes[4]},
        3: ngettext("%(count)s Dreiertisch", "%(count)s Dreiertische", sizes[3]) % {"count": sizes[3]},
    }
    return ", ".join(text for size, text in words.items() if sizes[size])


def series_without(entry: Entry) -> Series | None:
    """The series whose tables are out and have no seat for him."""
    published = entry.event.series.filter(state__in=[Series.State.SEATED, Series.State.RUNNING])
    return published.exclude(seats__entry=entry).first()
