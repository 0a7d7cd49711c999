"""Adding a list up."""

from collections.abc import Iterable, Iterator

from skat.rules.paper import Sums, Totals
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Line, Outcome
from skat.rules.tally.scoresheet import Scoresheet


def walk(sheet: Scoresheet) -> Iterator[tuple[Line | Sums, Totals]]:
    """Each game and all sums in order, with the running totals after it."""
    totals = _zero(sheet)
    for item in _in_order(sheet):
        if isinstance(item, Sums):
            _add_sums(totals, sheet, item)
        elif not sheet.on_paper(item.number):
            _add_game(totals, sheet.credited(item.number or 0), item, item.standing.outcome)
        yield item, totals


def totals_of(sheet: Scoresheet) -> Totals:
    steps = list(walk(sheet))
    return steps[-1][1] if steps else _zero(sheet)


def on_paper_before(sheet: Scoresheet, sums: Sums) -> Totals:
    """What a sheet has carried over when it reaches these sums. It knows of no wrong seat and no later change."""
    totals = _zero(sheet)
    for item in _in_order(sheet):
        if _place(item) >= sums.first_game:
            break
        if isinstance(item, Sums):
            own = item.own_part(totals)
            for seat in range(1, len(own.seats) + 1):
                totals[seat].add(own.total_of(seat))
        elif not sheet.on_paper(item.number):
            written = (sheet.sums_with(item.number or 0) or sums).lines.get(item.pk)
            _add_game(totals, item.deal.seats, item, item.standing.outcome and (written or item.standing.outcome))
    return totals


def effect_of(sheet: Scoresheet, line: Line, outcome: Outcome | None) -> Totals:
    totals = _zero(sheet)
    _add_game(totals, sheet.credited(line.number or 1), line, outcome)
    return totals


def _zero(sheet: Scoresheet) -> Totals:
    return {seat: SeatTotal(house=sheet.house) for seat in sheet.rota.seats}


def _in_order(sheet: Scoresheet) -> list[Line | Sums]:
    items: list[Line | Sums] = [*sheet.games, *sheet.sums]
    return sorted(items, key=_place)


def _place(item: Line | Sums) -> int:
    return item.last_game if isinstance(item, Sums) else item.number or 0


def _add_game(totals: Totals, seats: Iterable[int], line: Line, outcome: Outcome | None, times: int = 1) -> None:
    if outcome:
        for seat in seats:
            totals[seat].add_game(seat, outcome, line.deal, times)


def _add_sums(totals: Totals, sheet: Scoresheet, sums: Sums) -> None:
    own, seats = sums.own_part(on_paper_before(sheet, sums)), sheet.credited(sums.first_game)
    for seat in seats:
        totals[seat].add(own.total_of(seat))
    for line in sheet.games:
        if line.number in sums.numbers and line.pk in sums.lines and line.standing.outcome:
            _add_game(totals, seats, line, sums.lines[line.pk], times=-1)
            _add_game(totals, seats, line, line.standing.outcome)
