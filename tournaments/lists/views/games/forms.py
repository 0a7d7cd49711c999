"""Reads and checks what the keys send. A valid form's `cleaned_data` holds `declarer` and `facts`."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from skat.rules.facts import Book, Ending, Facts
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.judge import judge, read_facts
from skat.rules.rescoring import as_far_as_allowed
from skat.rules.verdict import Status, Verdict
from tournaments.core.refusals import NotScored, Refused
from tournaments.lists.bars import player_is_barred
from tournaments.lists.views.games.keys import GameKeys


def sent_facts(text: str) -> Facts:
    """Their shape is checked here, and their sense by `judge`."""
    try:
        facts = read_facts(json.loads(text))
    except (ValueError, RecursionError):
        raise Refused(_("Die Angaben zum Spiel sind nicht angekommen. Bitte tippen Sie sie noch einmal.")) from None
    if isinstance(facts, Verdict):
        raise NotScored(facts)
    return facts


def without_reading(facts: Facts) -> Facts:
    return facts.model_copy(update={"other_reading": False})


class GameForm(forms.Form):
    """A page shows `keys` with the macro `game_keys`. With `readings`, the other reading can be chosen."""

    def __init__(
        self,
        *args: Any,
        book: Book | str,
        house: House = BY_THE_BOOK,
        declarers: Mapping[int, str] | None = None,
        hands: Mapping[int, str] | None = None,
        barred: Mapping[int, str] | None = None,
        facts: Facts | None = None,
        declarer: int | None = None,
        readings: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(*args, **options)
        self.book, self.declarers, self.readings = Book(book), declarers or {}, readings
        self.facts, self.declarer, self.barred = facts or Facts(), declarer, barred or {}
        self.house, self.hands = house, hands or self.declarers

    @cached_property
    def keys(self) -> GameKeys:
        """After a refusal they open with what was sent."""
        self.is_valid()
        facts = self.facts if self.readings else without_reading(self.facts)
        return GameKeys(
            book=self.book,
            house=self.house,
            declarers=self.declarers,
            hands=self.hands,
            declarer=self.declarer,
            facts=as_far_as_allowed(facts, self.house).model_dump(mode="json", exclude_defaults=True),
            readings=self.readings,
        )

    def clean(self) -> dict[str, Any]:
        self.declarer = self._sent_seat(self.declarers)
        try:
            self.facts = sent_facts(self.data.get("facts", "")).under(self.book, self.house)
            if self.facts.ending is Ending.RAMSCH:
                self.declarer = self._sent_seat(self.hands)
            return {**self.cleaned_data, "declarer": self.declarer, "facts": self._checked(self.facts)}
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def _sent_seat(self, seats: Mapping[int, str]) -> int | None:
        return next((seat for seat in seats if str(seat) == self.data.get("declarer")), None)

    def _checked(self, facts: Facts) -> Facts:
        if facts.other_reading and not self.readings:
            raise Refused(_("Die andere Lesart kann nur ein Schiedsrichter wählen."))
        usual = judge(without_reading(facts))
        if usual.status is Status.INVALID:
            raise NotScored(usual)
        if usual.status is Status.SCORED and self.declarers and self.declarer is None:
            raise Refused(self._why_no_declarer())
        # A reading that was chosen for another game must not stay behind unseen.
        return without_reading(facts) if judge(facts) == usual else facts

    def _why_no_declarer(self) -> str:
        """A page from before the ruling still offers a barred player."""
        if self.facts.ending is Ending.RAMSCH:
            return _("Bitte geben Sie an, für wen der Ramsch angeschrieben wird.")
        if seat := self._sent_seat(self.barred):
            return player_is_barred(self.barred[seat], seat).render(_)
        return _("Bitte wählen Sie den Alleinspieler.")
