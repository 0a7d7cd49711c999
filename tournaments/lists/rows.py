"""A list as it is read on paper: a row a game, with the running total of the seat that it changed."""

from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from skat.rules.facts import Facts
from skat.rules.names import describe
from skat.rules.paper import Sums
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Line, State, Statement
from skat.rules.stored import facts_from
from skat.rules.tally.totals import walk
from skat.rules.value import BASE_VALUES
from tournaments.core.ledger import Ledger
from tournaments.models import Player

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
    running: SeatTotal | None  # the declarer's, if the game counts for him

    @property
    def name(self) -> str:
        return game_name(self.game.standing.facts_json or "{}", get_language())

    @property
    def ended_early(self) -> bool:
        return self.game.state == State.SCORED and self.facts.broken_off

    @property
    def base(self) -> int | None:
        return BASE_VALUES.get(self.facts.game, NULL_BASE) if self.facts.game else None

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
        waits, seat = ledger.on_paper(item.number), item.declarer or 0
        counts = item.state == State.SCORED and not waits and seat in ledger.credited(item.number or 0)
        rows.append(GameRow(item, item.facts, waits, replace(totals[seat]) if counts else None))
    return rows


def players_in(ledger: Ledger, number: int) -> dict[int, Player]:
    """Who sits in each seat for that game, stand-ins included."""
    owners = {seat.number: seat.entry.player for seat in ledger.seats}
    return owners | {each.seat: each.player for each in ledger.substitutions if each.covers(each.seat, number)}


def names_at(ledger: Ledger, number: int) -> list[str]:
    """By seat. A stand-in has no start number to tell him from a namesake, so there the seat does."""
    names = [player.shown_name for player in players_in(ledger, number).values()]
    return [f"{name} ({seat})" if names.count(name) > 1 else name for seat, name in enumerate(names, 1)]


def in_words(ledger: Ledger, line: Line, statement: Statement) -> str:
    if statement.state != State.SCORED:
        words: dict[str, str] = {State.PASSED: _("eingepasst"), State.STRUCK: _("gestrichen")}
        return words.get(statement.state, _("offen"))
    names = dict(enumerate(names_at(ledger, line.number or 1), 1))
    gaps = {"name": names.get(statement.declarer or 0, "–"), "game": describe(statement.facts).render(_)}
    if statement.score > 0:
        return _("%(name)s gewinnt %(game)s (+%(score)s)") % (gaps | {"score": statement.score})
    return _("%(name)s verliert %(game)s (−%(score)s)") % (gaps | {"score": -statement.score})
