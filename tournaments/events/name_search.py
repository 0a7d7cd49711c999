"""Who is meant by a typed name. The answer depends on the text alone, never on what a page had time to show."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from django.db.models import Max
from django.utils.translation import gettext as _

from tournaments.core.likeness import Likeness, is_whole_name, likeness
from tournaments.core.names import name_key, split_name
from tournaments.core.search import fold
from tournaments.core.sql import query
from tournaments.models import Entry, Player

MOST_OFFERED = 8
PEOPLE = """
    SELECT p.id, p.first_name, p.last_name, p.home_club, p.is_guest, p.is_anonymous,
        e.start_number, e.status, a.id IS NOT NULL
    FROM tournaments_player p
    LEFT JOIN tournaments_entry e ON e.player_id = p.id AND e.event_id = %s
    LEFT JOIN tournaments_announcement a ON a.player_id = p.id AND a.event_id = %s AND NOT a.arrived
    WHERE p.club_id = %s AND (NOT p.is_anonymous OR e.id IS NOT NULL)"""


@dataclass(slots=True)
class Person:
    pk: int
    first: str
    last: str
    club: str
    is_guest: bool
    is_anonymous: bool
    start_number: int | None
    status: str | None
    announced: bool
    details: str = ""  # what tells him from his namesakes, for officials only

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}".strip()

    @property
    def alphabetical(self) -> tuple[str, str, int]:
        return fold(self.last or self.first), fold(self.first), self.pk

    @property
    def standing(self) -> str:
        """His part in the event."""
        if self.announced or not self.status:
            return _("vorgemerkt") if self.announced else ""
        number = _("Nr. %(number)s") % {"number": self.start_number}
        return number if self.status == Entry.Status.PLAYING else f"{number}, {Entry.Status(self.status).label}"


@dataclass(frozen=True)
class Circle:
    """Whom a field can mean: anyone whom the club knows, or else a new guest; or only an event's entrants."""

    club_id: int
    event_id: int | None = None
    entrants_only: bool = False

    def people(self) -> list[Person]:
        rows = query(PEOPLE, self.event_id or 0, self.event_id or 0, self.club_id)
        return [person for row in rows if (person := Person(*row)).status or not self.entrants_only]


@dataclass
class Findings:
    typed: str
    circle: Circle
    found: dict[Likeness, list[Person]] = field(default_factory=dict)

    def _as_close_as(self, limit: Likeness) -> list[Person]:
        return [person for each in Likeness if each <= limit for person in self.found.get(each, ())]

    @property
    def people(self) -> list[Person]:
        return self._as_close_as(Likeness.SIMILAR)

    @property
    def namesakes(self) -> list[Person]:
        return self._as_close_as(Likeness.RESPELLED)

    @property
    def offered(self) -> list[Person]:
        return self.people[: max(MOST_OFFERED, len(self.namesakes))]

    @property
    def named(self) -> Person | None:
        """The only one of that name. If he is entered under another spelling, a second person may have come."""
        if len(self.namesakes) != 1:
            return None
        (person,) = self.namesakes
        doubtful = person.status and not self.circle.entrants_only and Likeness.LITERAL not in self.found
        return None if doubtful else person

    @property
    def meant(self) -> Person | None:
        """A few letters also do if they fit only one. A whole name does not: Jan Berg is not Jana Bergmann."""
        fitting = self._as_close_as(Likeness.BEGUN)
        if len(fitting) == 1 and not self.namesakes and not is_whole_name(self.typed):
            return fitting[0]
        return self.named

    @property
    def is_stranger(self) -> bool:
        return bool(self.new_choice) and not self.people and is_whole_name(self.typed)

    @property
    def new_choice(self) -> str:
        """The answer "someone else". It counts his namesakes, so that it is void once it has been carried out."""
        return "" if self.circle.entrants_only or not self.new_name else f"new-{len(self.namesakes)}"

    @property
    def new_name(self) -> str:
        return " ".join(split_name(self.typed)).strip()

    def chosen(self, choice: str) -> Person | None:
        """A choice that was made for another text counts for nothing."""
        return next((person for person in self.people if str(person.pk) == choice), None)

    def wants_new(self, choice: str) -> bool:
        return bool(choice) and choice == self.new_choice

    @property
    def question(self) -> str:
        if not self.people:
            return _("Zu „%(name)s“ ist niemand bekannt.") % {"name": self.typed}
        if len(self.namesakes) > 1:
            return _("Diesen Namen gibt es mehrmals. Wer ist gemeint?")
        if len(self.people) == 1 and self.new_choice:
            return _("„%(name)s“ gibt es schon. Ist es dieselbe Person?") % {"name": self.people[0].name}
        if is_whole_name(self.typed) and self.new_choice:
            return _("Ähnliche Namen gibt es schon. Ist es dieselbe Person?")
        return _("Wer ist mit „%(name)s“ gemeint?") % {"name": self.typed}


def look_up(circle: Circle, typed: str) -> Findings:
    """A start number does as well as a name."""
    findings, people = Findings(" ".join(typed.split()), circle), circle.people()
    for person in people:
        fit = Likeness.LITERAL if findings.typed == str(person.start_number or "-") else likeness(typed, person.name)
        if fit:
            findings.found.setdefault(fit, []).append(person)
    for group in findings.found.values():
        group.sort(key=_likeliest_first)
    describe(findings.offered, people)
    return findings


def _likeliest_first(person: Person) -> tuple[object, ...]:
    return not person.announced, person.status == Entry.Status.PLAYING, person.is_guest, person.alphabetical


def describe(shown: list[Person], everyone: list[Person]) -> None:
    """Fills in `details`: the club, and for namesakes whatever else is known."""
    counts = Counter(name_key(person.name) for person in everyone)
    twins = [person.pk for person in shown if counts[name_key(person.name)] > 1]
    more = _more_about(twins) if twins else {}
    for person in shown:
        facts = [_("Gast") if person.is_guest else "", person.club, *more.get(person.pk, ())]
        person.details = ", ".join(filter(None, facts))
    alike = Counter((name_key(person.name), person.details) for person in shown)
    for person in shown:
        if alike[key := name_key(person.name), person.details] > 1:
            place = sum(name_key(other.name) == key and other.pk <= person.pk for other in everyone)
            ordinal = _("%(place)s. Person dieses Namens") % {"place": place}
            person.details = ", ".join(filter(None, [person.details, ordinal]))


def _more_about(ids: list[int]) -> dict[int, list[str]]:
    players = Player.objects.filter(pk__in=ids).annotate(last=Max("entries__event__date"))
    return {player.pk: _in_words(player.birth_date, player.member_number, player.last) for player in players}


def _in_words(born: date | None, member_number: str, last: date | None) -> list[str]:
    return [
        _("Jahrgang %(year)s") % {"year": born.year} if born else "",
        _("Mitgliedsnummer %(number)s") % {"number": member_number} if member_number else "",
        _("zuletzt am %(day)s") % {"day": f"{last:%d.%m.%Y}"} if last else "",
    ]
