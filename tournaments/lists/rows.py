"""A list as it is read on paper: a row a game, with the running totals of the seats that got its score."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from django.utils.text import get_text_list
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from skat.rules.facts import Ending, Facts
from skat.rules.names import describe
from skat.rules.paper import Sums
from skat.rules.phrases import signed
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Line, State, Statement
from skat.rules.stored import facts_from
from skat.rules.tally.totals import walk
from skat.rules.value import Contract
from tournaments.core.ledger import Ledger
from tournaments.models import GameStatement, Player

NULL_BASE = 23


@lru_cache(maxsize=2048)
def game_name(facts_json: str, language: str) -> str:
    """Kept, since a list is shown again after each game."""
    return describe(facts_from(facts_json)).render(_)


@dataclass(frozen=True)
class GameRow:
    game: Line
    facts: Facts
    waits: bool
    running: dict[int, SeatTotal]  # by seat: the declarer, or each one of a tied Ramsch, if the game counts for him

    @property
    def name(self) -> str:
        return game_name(self.game.standing.facts_json or "{}", get_language())

    @property
    def ended_early(self) -> bool:
        return self.game.state == State.SCORED and self.facts.broken_off

    @property
    def is_ramsch(self) -> bool:
        return self.game.state == State.SCORED and self.facts.ending is Ending.RAMSCH

    @property
    def counts_as_passed(self) -> bool:
        """A Ramsch does, and so is nobody's won or lost game."""
        return self.game.state == State.PASSED or self.is_ramsch

    @cached_property
    def _contract(self) -> Contract | None:
        facts = self.facts
        return Contract(facts.game, facts.matadors or 0, ouvert=facts.ouvert, house=facts.house) if facts.game else None

    @property
    def base(self) -> int | None:
        if self._contract is None:
            return None
        return NULL_BASE if self._contract.is_null else self._contract.base

    @property
    def matadors(self) -> int:
        """As many as the house counts; negative for "without"."""
        counted = self._contract.counted_matadors if self._contract else 0
        return counted if (self.facts.matadors or 0) > 0 else -counted

    @property
    def ticks(self) -> tuple[bool, ...]:
        """Hand, Schneider, announced, Schwarz, announced, ouvert: the levels that were charged."""
        facts, verdict = self.facts, self.game.verdict
        schwarz_announced = facts.schwarz_announced or (facts.ouvert and facts.matadors is not None)
        return (
            facts.hand,
            bool(verdict and verdict.schneider),
            facts.schneider_announced or schwarz_announced,
            bool(verdict and verdict.schwarz),
            schwarz_announced,
            facts.ouvert,
        )


@dataclass(frozen=True)
class SumsRow:
    sums: Sums
    running: dict[int, SeatTotal]


def rows_of(ledger: Ledger) -> list[GameRow | SumsRow]:
    rows: list[GameRow | SumsRow] = []
    for item, totals in walk(ledger):
        if isinstance(item, Sums):
            rows.append(SumsRow(item, {seat: replace(total) for seat, total in totals.items()}))
            continue
        waits, outcome = ledger.on_paper(item.number), item.standing.outcome
        seats = [seat for seat in outcome.seats if seat in ledger.credited(item.number or 0)] if outcome else []
        rows.append(GameRow(item, item.facts, waits, {seat: replace(totals[seat]) for seat in seats if not waits}))
    return rows


def players_in(ledger: Ledger, number: int) -> dict[int, Player]:
    """Who sits in each seat for that game, stand-ins included."""
    owners = {seat.number: seat.entry.player for seat in ledger.seats}
    return owners | {each.seat: each.player for each in ledger.substitutions if each.covers(each.seat, number)}


def names_at(ledger: Ledger, number: int) -> list[str]:
    """By seat. A stand-in has no start number to tell him from a namesake, so there the seat does."""
    names = [player.shown_name for player in players_in(ledger, number).values()]
    return [f"{name} ({seat})" if names.count(name) > 1 else name for seat, name in enumerate(names, 1)]


def scorers(statement: Statement, names: Mapping[int, str]) -> str:
    """Who gets its score: the declarer, or all who share a Ramsch."""
    seats = statement.outcome.seats if statement.outcome else ()
    return str(get_text_list([names.get(seat, "–") for seat in seats], _("und")))


def in_words(ledger: Ledger, line: Line, statement: Statement) -> str:
    if statement.state != State.SCORED:
        words: dict[str, str] = {State.PASSED: _("eingepasst"), State.STRUCK: _("gestrichen")}
        return words.get(statement.state, _("offen"))
    names = dict(enumerate(names_at(ledger, line.number or 1), 1))
    gaps = {"name": scorers(statement, names), "game": describe(statement.facts).render(_)}
    if statement.facts.tied_with:
        won, lost = _("%(name)s gewinnen %(game)s (je +%(score)s)"), _("%(name)s verlieren %(game)s (je −%(score)s)")
    else:
        won, lost = _("%(name)s gewinnt %(game)s (+%(score)s)"), _("%(name)s verliert %(game)s (−%(score)s)")
    return (won if statement.score > 0 else lost) % (gaps | {"score": abs(statement.score)})


def rescored(line: Line, stored: Iterable[GameStatement]) -> str:
    """Empty unless a change of the house has changed the score that was written down."""
    written = next((row.score for row in stored if row.position == line.standing.position), line.score)
    if written == line.score:
        return ""
    return _("Eingetragen wurde %(score)s. Danach hat die Spielleitung die Wertung geändert.") % {
        "score": signed(written)
    }
