"""A list as one of its players reads it: what each game brought him, and his total after it."""

from collections.abc import Iterator
from dataclasses import dataclass

from skat.rules.paper import Sums
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Line
from skat.rules.tally.totals import walk
from tournaments.core.ledger import Ledger
from tournaments.lists.rows import names_at


@dataclass(frozen=True)
class Step:
    game: Line | None
    sums: Sums | None  # of a paper list, in place of a game
    declarer: str
    counts: bool  # for him: not under paper sums, nor while he was away
    gain: int
    total: int


def steps_of(ledger: Ledger, seat: int) -> Iterator[Step]:
    before = 0
    for item, totals in walk(ledger):
        total = totals.get(seat, SeatTotal()).total
        if isinstance(item, Sums):
            yield Step(None, item, "", True, total - before, total)
        else:
            number = item.number or 0
            name = dict(enumerate(names_at(ledger, number), 1)).get(item.declarer or 0, "")
            counts = seat in ledger.credited(number) and not ledger.on_paper(number)
            yield Step(item, None, name, counts, total - before, total)
        before = total
