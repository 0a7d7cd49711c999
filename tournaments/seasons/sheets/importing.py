"""Results of past years become closed events, one for each day, with totals but without lists."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time

from django.utils import timezone
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.clubs.members import check_room
from tournaments.clubs.sheets.person import Person
from tournaments.clubs.sheets.recognition import Register, contradicts, identity, new_player
from tournaments.core.locking import changing_club
from tournaments.core.names import name_key
from tournaments.core.refusals import Refused
from tournaments.core.results import count_written_totals
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.events.entries import MAX_ENTRIES
from tournaments.exchange.reading.problems import FileRefused, each_row
from tournaments.models import Club, Entry, Event, LogEntry, Official, Player, Season, Seat, Series, WrittenTotal
from tournaments.seasons.sheets.reading import Result

MAX_DAYS = 2_000
MAX_RESULTS = 100_000


@dataclass
class Part:
    """One player on one day."""

    player: Player
    is_new: bool
    results: list[Result] = field(default_factory=list)

    @property
    def series(self) -> dict[int, int]:
        return {number: total for result in self.results for number, total in result.series.items()}


Days = dict[date, list[Part]]


@done_by(DIRECTOR)
def import_results(
    club: Club, results: Sequence[Result], name: str, day: date | None, season: Season | None, by: Official
) -> Days:
    """`day` is for results that bring none."""
    if day is None and any(result.day is None for result in results):
        raise Refused(_("Die Datei nennt kein Datum. Bitte geben Sie an, wann gespielt wurde."), "day")
    if sum(len(result.series) or 1 for result in results) > MAX_RESULTS:
        raise FileRefused(_("Die Datei enthält mehr als 100.000 Ergebnisse. Bitte teilen Sie sie auf."))
    with changing_club(club.pk):
        attendance = _Attendance(club, day)
        each_row(results, attendance.add)
        days = {day: list(parts.values()) for day, parts in sorted(attendance.days.items())}
        _check_days(club, days, name)
        check_room(club, len(attendance.new))
        Player.objects.bulk_create(attendance.new.values())
        _store(club, days, name, season, by)
    return days


class _Attendance:
    def __init__(self, club: Club, day: date | None) -> None:
        self.club, self.day = club, day
        self.register = Register(club.players.all())
        self.new: dict[str, Player] = {}  # by key, as they have no id yet
        self.seen: dict[object, Player] = {}
        self.taken_for: dict[str, list[Person]] = defaultdict(list)
        self.days: dict[date, dict[str, Part]] = defaultdict(dict)

    def add(self, result: Result) -> None:
        parts = self.days[result.day or self.day or date.min]
        player = self._player(result, parts)
        part = parts.setdefault(player.key, Part(player, player.key in self.new))
        for earlier in part.results:
            if earlier.series.keys() & result.series.keys() or not result.series:
                problem = _(
                    "„%(name)s“ hat für diese Serie schon ein Ergebnis in Zeile %(row)s. Eine weitere Serie braucht "
                    "ihre Nummer in der Spalte „Serie“, ein Namensvetter Mitgliedsnummer, Geburtsdatum oder Verein."
                )
                raise FileRefused(problem % {"name": result.person.name, "row": earlier.row})
        part.results.append(result)

    def _player(self, result: Result, parts: dict[str, Part]) -> Player:
        key = identity(result.person), result.start_number
        if key not in self.seen:
            # Within one day, another start number is another person, whatever his name.
            is_other = result.start_number and self._namesake_is_new(result, parts)
            self.seen[key] = (None if is_other else self.register.find(result.person)) or self._new_player(result)
            self._check_one_person(self.seen[key], result.person)
        return self.seen[key]

    def _check_one_person(self, player: Player, person: Person) -> None:
        """A record with nothing but a name fits every namesake of the file."""
        for other in self.taken_for[player.key]:
            if contradicts(new_player(self.club.pk, other), person):
                problem = _("„%(name)s“ hat andere Angaben als in Zeile %(row)s. Ist es dieselbe Person?")
                raise FileRefused(problem % {"name": person.name, "row": other.row})
        self.taken_for[player.key] = [*self.taken_for[player.key][:5], person]

    def _namesake_is_new(self, result: Result, parts: dict[str, Part]) -> bool:
        namesakes = self.register.by_name[name_key(result.person.name)]
        return bool(namesakes) and all(player.key in self.new and player.key in parts for player in namesakes)

    def _new_player(self, result: Result) -> Player:
        player = new_player(self.club.pk, result.person)
        self.new[player.key] = player
        self.register.add(player)
        return player


def _check_days(club: Club, days: Days, name: str) -> None:
    if not any(part.series for parts in days.values() for part in parts):
        raise FileRefused(_("Die Datei enthält kein Ergebnis."))
    if len(days) > MAX_DAYS or any(len(parts) > MAX_ENTRIES for parts in days.values()):
        problem = _("Eine Datei darf höchstens %(days)s Spieltage mit je %(players)s Spielern enthalten.")
        raise FileRefused(problem % {"days": MAX_DAYS, "players": MAX_ENTRIES})
    if twin := club.events.filter(name=name, date__in=days, binned_at=None).first():
        problem = _("„%(name)s“ vom %(day)s gibt es schon. Die Ergebnisse würden doppelt zählen.")
        raise Refused(problem % {"name": name, "day": f"{twin.date:%d.%m.%Y}"}, "name")


def _store(club: Club, days: Days, name: str, season: Season | None, by: Official) -> None:
    events, series, entries, totals = [], [], [], []
    for day, parts in days.items():
        last = max((number for part in parts for number in part.series), default=1)
        event = Event(club=club, name=name, date=day, season=season, planned_series=last)
        # Where a file has ranks, who has none had left.
        event.rank_leavers = len({part.results[0].rank is None for part in parts if not part.results[0].excluded}) < 2
        own_series = [_closed_series(event, number) for number in range(1, last + 1)]
        for number, part in zip(_start_numbers(parts), parts, strict=True):
            entries.append(_entry(event, part, number))
            totals += [each for result in part.results for each in _totals(entries[-1], result, own_series, by)]
        events.append(event)
        series += own_series
    Event.objects.bulk_create(events)
    Series.objects.bulk_create(series)
    Entry.objects.bulk_create(entries)
    Seat.objects.bulk_create(Seat(series=each.series, entry=each.entry) for each in totals)
    WrittenTotal.objects.bulk_create(totals)
    count_written_totals(Seat.objects.filter(series__event__in=events))
    action = phrase("Ergebnisse aus einer Datei übernommen").model_dump(exclude_defaults=True)
    LogEntry.objects.bulk_create(LogEntry(event=event, by=by, action=action) for event in events)


def _closed_series(event: Event, number: int) -> Series:
    noon = timezone.make_aware(datetime.combine(event.date, time(12)))
    return Series(event=event, number=number, state=Series.State.CLOSED, started_at=noon, closed_at=noon)


def _start_numbers(parts: list[Part]) -> Sequence[int]:
    given = [number for part in parts if (number := part.results[0].start_number)]
    return given if len(set(given)) == len(parts) else range(1, len(parts) + 1)


def _entry(event: Event, part: Part, start_number: int) -> Entry:
    result = part.results[0]
    entry = Entry(event=event, player=part.player, start_number=start_number, cut_after=result.cut_after)
    entry.lot = result.rank or result.row  # the lot was drawn back then, and the file's order tells how it fell
    if result.excluded:
        entry.status = Entry.Status.EXCLUDED
    elif result.rank is None and not event.rank_leavers:
        entry.status = Entry.Status.WITHDRAWN
    elif result.cut_after:
        entry.status = Entry.Status.CUT
    return entry


def _totals(entry: Entry, result: Result, series: list[Series], by: Official) -> list[WrittenTotal]:
    totals = [
        WrittenTotal(series=series[number - 1], entry=entry, total=total, by=by)
        for number, total in result.series.items()
    ]
    for each in totals:  # A row counts its games once for all its series, and ties need only the sum.
        each.won, each.lost = (count if each is totals[-1] else count and 0 for count in (result.won, result.lost))
    return totals
