"""What rescored results do to ranks, fees, prizes and seatings.

The lists are counted without the lock. Only the figures that differ are then stored, looked at by the code of the
ranking, the cash sheet and the seating, and taken back.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.db import connection, transaction

from tournaments.core.changes import scoring
from tournaments.core.results import Figures
from tournaments.events.house import Effect, Rescored
from tournaments.models import Event, Series
from tournaments.money.cash import Account, accounts
from tournaments.money.prize_table import prize_table_of
from tournaments.money.prizes import Award, misplaced_prizes
from tournaments.results.ranking import Standing, ranking
from tournaments.seating.basis import overtaken
from tournaments.seating.wishes import BY_RANK

# The score moves by its difference, so that a game which has arrived since the lists were read counts on both sides.
MOVE = "UPDATE tournaments_result SET score = score + %s, provisional = %s, version = %s WHERE id = %s"
RECOUNT = "UPDATE tournaments_result SET won = %s, lost = %s, passed = %s WHERE id = %s"


class Move(NamedTuple):
    before: Standing
    after: Standing


@dataclass
class Consequences:
    moves: list[Move] = field(default_factory=list)  # of all whose total or rank changes, in the new order
    fees: list[tuple[Account, Account]] = field(default_factory=list)
    prizes: list[Award] = field(default_factory=list)  # paid to someone who would no longer stand at that place
    have_chosen: list[Move] = field(default_factory=list)  # from the prize table, at another rank
    displaced: dict[int, int] = field(default_factory=dict)  # how many would sit elsewhere, by series
    stay_seated: list[int] = field(default_factory=list)  # the series that were seated by rank and have started

    @property
    def new_totals(self) -> int:
        return sum(old.total != new.total for old, new in self.moves)

    @property
    def new_ranks(self) -> int:
        return sum(old.rank != new.rank for old, new in self.moves)


def consequences(event: Event, effect: Effect) -> Consequences:
    if not effect.results:
        return Consequences()
    by_rank = list(event.series.filter(method__in=BY_RANK))
    waiting = [each for each in by_rank if each.state in (Series.State.DRAFT, Series.State.SEATED)]
    fees_follow = any(_counts(each.before) != _counts(each.after) for each in effect.results)
    with scoring(event.pk):
        before, owed = {row.entry_id: row for row in ranking(event).rows}, accounts(event) if fees_follow else []
        _move_results(event, effect.results)
        after, owing = ranking(event).rows, accounts(event) if fees_follow else []
        found = Consequences(prizes=misplaced_prizes(event))
        found.displaced = {each.number: count for each in waiting if (count := len(overtaken(each).displaced))}
        transaction.set_rollback(True)
    moves = (Move(before[row.entry_id], row) for row in after)
    found.moves = [
        each for each in moves if (each.before.total, each.before.rank) != (each.after.total, each.after.rank)
    ]
    found.fees = [(old, new) for old, new in zip(owed, owing, strict=True) if old.due != new.due]
    found.have_chosen = _have_chosen(event, found.moves)
    first_rescored = min(each.series for each in effect.results)
    found.stay_seated = [each.number for each in by_rank if each not in waiting and each.number > first_rescored]
    return found


def _move_results(event: Event, results: list[Rescored]) -> None:
    with scoring(event.pk) as version, connection.cursor() as cursor:
        moved = [(new.score - old.score, new.provisional, version, pk) for pk, *_, old, new in results]
        cursor.executemany(MOVE, moved)
        cursor.executemany(
            RECOUNT, [(*_counts(new), pk) for pk, *_, old, new in results if _counts(old) != _counts(new)]
        )


def _counts(figures: Figures) -> tuple[int | None, ...]:
    return figures.won, figures.lost, figures.passed


def _have_chosen(event: Event, moves: list[Move]) -> list[Move]:
    table = prize_table_of(event)
    chosen = {call.entry_id for call in table.calls.all() if call.state == call.State.CHOSEN} if table else set()
    return [each for each in moves if each.after.entry_id in chosen and each.before.rank != each.after.rank]
