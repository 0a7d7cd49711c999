"""A list as one of its players reads it: what each game brought him, and his total after it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from skat.rules.paper import Sums
from skat.rules.phrases import signed
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Line
from skat.rules.tally.totals import effect_of, walk
from tournaments.core.ledger import Ledger
from tournaments.lists.rows import names_at, scorers


@dataclass(frozen=True)
class Step:
    game: Line | None
    sums: Sums | None  # of a paper list, in place of a game
    scorers: str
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
            name = scorers(item.standing, dict(enumerate(names_at(ledger, number), 1)))
            counts = seat in ledger.credited(number) and not ledger.on_paper(number)
            yield Step(item, None, name, counts, total - before, total)
        before = total


def what_it_brings(ledger: Ledger, line: Line, seat: int) -> Iterator[str]:
    """The sentences that lead from a game's score to what his total gains."""
    effect = effect_of(ledger, line, line.standing.outcome)[seat]
    if ledger.on_paper(line.number):
        yield _("Statt dieses Spiels zählen die Summen vom Papier.")
    elif seat not in ledger.credited(line.number or line.standing.number or 1):
        yield _("Für Sie zählt dieses Spiel nicht, da Sie nicht an diesem Tisch saßen.")
    elif effect.points or effect.total:
        yield from _parts_of(effect)
    else:
        yield _("An Ihren Punkten ändert dieses Spiel nichts.")
        if line.score < 0 and effect.passed:
            yield _("Für einen Ramsch bekommen die anderen nichts.")
        elif line.score < 0 and effect.others_lost:
            yield _("Nach der Hausregel bekommen die anderen nichts für ein verlorenes Spiel.")
        elif line.score < 0:
            yield _("Sie haben ausgesetzt und bekommen nach der Hausregel nichts für das verlorene Spiel.")


def _parts_of(effect: SeatTotal) -> Iterator[str]:
    gaps = {"score": signed(effect.points), "bonus": abs(effect.own_bonus), "total": signed(effect.total)}
    if effect.own_bonus > 0:
        yield _("Für Sie: %(score)s und %(bonus)s für das gewonnene Spiel, zusammen %(total)s.") % gaps
    elif effect.own_bonus < 0:
        yield _("Für Sie: %(score)s und −%(bonus)s für das verlorene Spiel, zusammen %(total)s.") % gaps
    elif effect.bonus:
        yield _("Für Sie: %(bonus)s für das verlorene Spiel eines anderen.") % {"bonus": effect.bonus}
    elif effect.points:
        yield _("Für Sie: %(score)s.") % gaps
    if effect.points and effect.passed:
        yield _("Ein Ramsch zählt nicht als gewonnenes oder verlorenes Spiel.")
    if effect.credit:
        yield _("Als Geber bekommen Sie nach der Hausregel %(credit)s, da alle gepasst haben.") % {
            "credit": effect.credit
        }
    if effect.credit and effect.points:
        yield _("Zusammen: %(total)s.") % gaps
