"""Which of a club's players a row of a file means. Namesakes stay apart, and nothing is guessed."""

from collections import defaultdict
from collections.abc import Iterable

from django.utils.translation import gettext as _

from tournaments.clubs.sheets.person import Person
from tournaments.core.names import name_key
from tournaments.exchange.reading.problems import FileRefused
from tournaments.models import Player

MAX_NAMESAKES = 200
NAME_PARTS = ("first_name", "last_name")


def number_key(member_number: str) -> str:
    """A spreadsheet drops leading zeros without asking."""
    return name_key(member_number).lstrip("0")


def identity(person: Person) -> tuple[object, ...]:
    return name_key(person.name), number_key(person.member_number), person.birth_date, name_key(person.club)


class Register:
    def __init__(self, players: Iterable[Player]) -> None:
        self.by_name: dict[str, list[Player]] = defaultdict(list)
        self.by_shown_name: dict[str, list[Player]] = defaultdict(list)
        self.by_number: dict[str, list[Player]] = defaultdict(list)
        for player in players:
            self.add(player)

    def add(self, player: Player) -> None:
        self.by_name[name_key(str(player))].append(player)
        self.by_shown_name[name_key(player.shown_name)].append(player)
        if number := number_key(player.member_number):
            self.by_number[number].append(player)

    def find(self, person: Person) -> Player | None:
        numbered = [player for player in self.by_number[number_key(person.member_number)] if _resembles(player, person)]
        named = self.by_name[name_key(person.name)] or self.by_shown_name[name_key(person.name)]
        if len(numbered or named) > MAX_NAMESAKES:
            raise FileRefused(
                _("„%(name)s“ gibt es mehr als %(count)s-mal.") % {"name": person.name, "count": MAX_NAMESAKES}
            )
        possible = numbered or [player for player in named if not contradicts(player, person)]
        best = max((_evidence(player, person) for player in possible), default=0)
        found = [player for player in possible if _evidence(player, person) == best]
        if len(found) > 1:
            problem = _("„%(name)s“ gibt es mehrmals. Bitte ergänzen Sie Mitgliedsnummer, Geburtsdatum oder Verein.")
            raise FileRefused(problem % {"name": person.name})
        return found[0] if found else None


def _resembles(player: Player, person: Person) -> bool:
    """Under one member number a name may change by marriage or lose a typo. But each club counts from 1."""
    first, last = (name_key(getattr(player, part)) == name_key(getattr(person, part)) for part in NAME_PARTS)
    _number, birth, club = _clues(player, person)
    if name_key(str(player)) == name_key(person.name):
        return birth or club is not False
    return bool(birth) and (first or last)


def _agree(known: object, given: object) -> bool | None:
    return known == given if known and given else None


def _clues(player: Player, person: Person) -> tuple[bool | None, bool | None, bool | None]:
    return (
        _agree(number_key(player.member_number), number_key(person.member_number)),
        _agree(player.birth_date, person.birth_date),
        _agree(name_key(player.home_club), name_key(person.club)),
    )


def contradicts(player: Player, person: Person) -> bool:
    """The same name and birthday are the same person, though he has changed his club and with it his number."""
    number, birth, club = _clues(player, person)
    return not birth and False in (number, birth, club)


def _evidence(player: Player, person: Person) -> int:
    return _clues(player, person).count(True)


def new_player(club_id: int, person: Person) -> Player:
    return Player(club_id=club_id, is_guest=bool(person.guest), **details(person))


def details(person: Person) -> dict[str, object]:
    return {
        "first_name": person.first_name,
        "last_name": person.last_name,
        "home_club": person.club,
        "birth_date": person.birth_date,
        "sex": person.sex,
        "member_number": person.member_number,
    }
