"""Entrants of one name carry their start number: it is public, on their cards, and never given twice."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import cached_property

from django.db import connection

from tournaments.core.names import name_key
from tournaments.core.sql import query
from tournaments.models import Entry
from tournaments.models.player import shown_name

MAX_KEPT = 32
NAMES = """
    SELECT p.id, e.start_number, p.first_name, p.last_name, p.first_name_only, p.birth_date
    FROM tournaments_entry e JOIN tournaments_player p ON p.id = e.player_id WHERE e.event_id = %s"""

Marks = dict[int, str]  # by player id
_kept: dict[tuple[int, int, date], tuple[Marks, Marks]] = {}


def mark_for(start_number: int) -> str:
    """The same in every language, since one ranking serves all."""
    return f" (Nr.\N{NO-BREAK SPACE}{start_number})"


class Namesakes:
    """Reads nothing until a name is asked for. With the event's `setup_version`, it mostly reads nothing at all."""

    def __init__(self, event_id: int, setup_version: int | None = None) -> None:
        self.event_id, self.setup_version = event_id, setup_version

    def full(self, player_id: int, name: str) -> str:
        return name + self._marks[0].get(player_id, "")

    def public(self, player_id: int, name: str) -> str:
        """Only names that look alike in public are marked, or a mark would give away a hidden surname."""
        return name + self._marks[1].get(player_id, "")

    @cached_property
    def _marks(self) -> tuple[Marks, Marks]:
        version = self.setup_version
        if version is None:
            [(version,)] = query("SELECT setup_version FROM tournaments_event WHERE id = %s", self.event_id)
        key = self.event_id, version, date.today()
        if marks := _kept.get(key):
            return marks
        marks = _read(self.event_id, key[2])
        if not connection.in_atomic_block:  # a transaction may change more under the same version
            if len(_kept) >= MAX_KEPT:
                _kept.clear()
            _kept[key] = marks
        return marks


def _read(event_id: int, today: date) -> tuple[Marks, Marks]:
    full, public = [], []
    for player, number, first, last, first_only, born in query(NAMES, event_id):
        full.append((player, number, name_key(f"{first} {last}")))
        public.append((player, number, name_key(shown_name(first, last, first_only, born, today))))
    return _marks_among(full), _marks_among(public)


def _marks_among(people: list[tuple[int, int, str]]) -> Marks:
    counts = Counter(name for _player, _number, name in people)
    return {player: mark_for(number) for player, number, name in people if counts[name] > 1}


def tell_apart(entries: Iterable[Entry], setup_version: int | None = None) -> None:
    """From here on, the players of these entries show their marks wherever they are named."""
    by_event: dict[int, Namesakes] = {}
    for entry in entries:
        entry.player.namesakes = by_event.setdefault(entry.event_id, Namesakes(entry.event_id, setup_version))
