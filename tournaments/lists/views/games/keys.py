"""The keys that ask for one game's facts inside a form: the macro `game_keys` of `lists/games/_keys.html`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from skat.rules.counts import counts_at_early_end
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES
from skat.rules.facts import Book, Ending, Facts
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.judge import read_facts
from skat.rules.played import COUNT_FIELDS
from skat.rules.verdict import Impossible
from tournaments.lists.views.games.tables import pad_tables


def house_json(house: House) -> str:
    """For an address. Empty by the book."""
    stored = house.of_a_game.stored
    return json.dumps(stored) if stored else ""


@dataclass(frozen=True, kw_only=True)
class GameKeys:
    """They open with `facts` pressed, and send `declarer` (a seat, or empty) and `facts` (JSON).

    With an `ending` they ask only for the contract and for what that ending needs and `facts` does not hold.
    They then have Kontra and Re, but pass `bock` and `rounds_called` on as they were given.
    """

    book: Book
    house: House = BY_THE_BOOK
    declarers: Mapping[int, str] | None = None
    hands: Mapping[int, str] | None = None  # who plays a Ramsch, if a bar keeps one of them from declaring
    declarer: int | None = None
    facts: Mapping[str, Any] = field(default_factory=dict)
    ending: Ending | None = None
    readings: bool = False
    # The calculator's way: a verdict under every book, also for a game that goes on.
    compares: bool = False

    @property
    def tables(self) -> SafeString:
        return pad_tables(self.book, self.house, get_language())

    @property
    def facts_json(self) -> str:
        return json.dumps(self._said)

    @property
    def house_json(self) -> str:
        return house_json(self.house)

    @property
    def verdict_address(self) -> str:
        wanted: dict[str, Any] = {"book": self.book, "readings": self.readings, "compare": self.compares}
        wanted["house"] = self.house_json
        return reverse("verdict", query={name: value for name, value in wanted.items() if value})

    @property
    def given(self) -> dict[str, Any]:
        return {
            "players": list((self.declarers or {}).items()),
            "hands": list(self._hands.items()) if self.house.ramsch else [],
            "declarer": self.declarer,
            "facts": self._said,
            "known": self._known if self.ending else {},
            "ending": self.ending,
            "compares": self.compares,
        }

    @property
    def _hands(self) -> Mapping[int, str]:
        places = {seat: PLAYER_NAMES[hand].render(gettext) for seat, hand in enumerate(HANDS, 1)}
        return self.hands or self.declarers or places

    @property
    def _said(self) -> dict[str, Any]:
        own = (name for name in self.facts if name not in ("rules", "house"))
        said = {name: self.facts[name] for name in own if self.facts[name] is not None}
        if said.get("ending") == Ending.PLAYED:
            del said["ending"]
        return said

    @property
    def _known(self) -> dict[str, Any]:
        """Counts that cannot be are asked for again."""
        counts = {name: value for name, value in self._said.items() if name in (*COUNT_FIELDS, "cards_held")}
        facts = read_facts(counts)
        try:
            if isinstance(facts, Facts) and counts_at_early_end(facts):
                return self._said
        except Impossible:
            pass
        return {name: value for name, value in self._said.items() if name not in counts}
