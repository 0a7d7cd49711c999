"""What a decision does to the list. It is tried and taken back, so what is announced is what will happen."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from django.db import transaction

from rulings.cases import loaded
from rulings.decisions import decide
from rulings.effects import ruled_on_since
from rulings.models import Case, Level
from rulings.proposals import Order
from skat.rules.clauses import cited_by
from skat.rules.disputes.advice import NO_REDEAL
from skat.rules.paper import Totals
from skat.rules.statements import State
from tournaments.core.changes import changing, writing
from tournaments.core.ledger import Ledger, current, ledger_of
from tournaments.core.refusals import Refused
from tournaments.lists.rows import in_words, names_at
from tournaments.models import Official

Result = TypeVar("Result")


class Change(NamedTuple):
    number: int
    before: str  # empty if the line had no result
    after: str
    loses_result: bool
    overrules: bool  # a later case had ruled on it


@dataclass(frozen=True)
class Effect:
    decided: bool  # if not, referees differ and the panel is asked
    changes: list[Change]
    totals: list[tuple[str, int]]  # by how much each name's total moves
    stays_open: bool  # the case's line, for the table to fill
    key: str


@contextmanager
def effect_of(case: Case, act: Callable[[], bool]) -> Iterator[Effect]:
    """Still within the transaction, so that the caller can refuse it."""
    with changing(case.game_list.series.event_id):
        case.refresh_from_db(from_queryset=loaded(Case.objects.all()))
        before, later, decisions = ledger_of(current(case.game_list)), ruled_on_since(case), case.decisions.count()
        totals = before.tally.totals
        decided = act()
        after = ledger_of(current(case.game_list))
        pairs = [(before.line_with(line.pk), line) for line in after.lines]
        pairs = [
            (old, new) for old, new in pairs if (old.state, old.standing.outcome) != (new.state, new.standing.outcome)
        ]
        changes = [
            Change(
                old.number or new.number or 0,
                in_words(before, old, old.standing) if old.standing.outcome else "",
                in_words(after, new, new.standing),
                bool(old.standing.outcome and not new.standing.outcome),
                old.pk in later,
            )
            for old, new in pairs
        ]
        key = repr([decisions, decided, *((old.pk, old.standing.position, new.standing.outcome) for old, new in pairs)])
        stays_open = after.line_with(case.game_id).state == State.OPEN
        yield Effect(decided, changes, _moved(case, totals, after), stays_open, str(zlib.crc32(key.encode())))


def _moved(case: Case, before: Totals, after: Ledger) -> list[tuple[str, int]]:
    names = dict(enumerate(names_at(after, case.number), 1))
    steps = {seat: total.total - before[seat].total for seat, total in after.tally.totals.items()}
    return [(names[seat], step) for seat, step in steps.items() if step]


def tried(case: Case, act: Callable[[Case], Result]) -> Result:
    """`act` gets a copy of the case, and nothing of what it does is kept."""
    with writing():
        result = act(loaded(Case.objects.all()).get(pk=case.pk))
        transaction.set_rollback(True)
    return result


def foreseen(case: Case, level: Level, order: Order, by: Official) -> Effect | None:
    """For an order that still lacks its reasons. Nothing if it would be refused even with them."""
    clauses = cited_by(case.book, [NO_REDEAL])
    order = replace(order, clauses=clauses, text="–", improper_deal=True, overrules=True)

    def act(copy: Case) -> Effect:
        with effect_of(copy, lambda: bool(decide(copy, level, order, by))) as effect:
            return effect

    try:
        return tried(case, act)
    except Refused:
        return None
