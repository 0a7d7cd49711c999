"""The ruling of a game list: what is printed before any name or game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from django.utils.translation import gettext as _

from skat.rules.house import BY_THE_BOOK
from skat.rules.lists import Rota
from tournaments.exchange.pdf.paper import SHORT_SIDE, Paper, Type

LEFT, RIGHT = 10.0, SHORT_SIDE - 10.0
HEAD, SEAT_HEAD, TOP, LOWEST = 32.0, 45.0, 53.0, 252.0  # where the names, the seats' headings and the games begin
SUM_ROW, SIGNATURE_ROW = 5.6, 8.0
MOST_ROWS, TALLEST_ROW = 50, 7.0
THIN, THICK = 0.3, 0.9
# The edges of number, base value, with, without, the six ticks, plus and minus.
EDGES = tuple(accumulate((6.0, 7.0, 5.0, 5.0, *[4.2] * 6, 9.5, 9.5), initial=LEFT))
NUMBER, BASE, WITH, WITHOUT, TICKS, PLUS, MINUS = 0, 1, 2, 3, 4, 10, 11
SEATS_LEFT, SEATS_RIGHT = EDGES[-1], RIGHT - 5.5
COUNT = 5.5  # the width of a column of won or lost games
SMALL, LABEL, STRONG = Type(7.5), Type(9), Type(10, bold=True)


@dataclass(frozen=True)
class ListForm:
    """One sheet of a list. A long list has several, and the sums are on the last."""

    rota: Rota
    seats: int
    numbers: range

    @cached_property
    def row(self) -> float:
        return min(TALLEST_ROW, (LOWEST - TOP) / len(self.numbers))

    @cached_property
    def seat_width(self) -> float:
        return (SEATS_RIGHT - SEATS_LEFT) / self.seats

    @property
    def has_sums(self) -> bool:
        return self.numbers[-1] == self.rota.games

    def top_of(self, number: int) -> float:
        return TOP + (number - self.numbers.start) * self.row

    def baseline(self, number: int) -> float:
        return self.top_of(number) + self.row / 2 + 1.1

    def top_of_sum(self, line: int) -> float:
        return self.top_of(self.numbers.stop) + line * SUM_ROW

    def edges_of(self, seat: int) -> tuple[float, float, float, float]:
        """Of its columns for points, won and lost."""
        right = SEATS_LEFT + seat * self.seat_width
        return right - self.seat_width, right - 2 * COUNT, right - COUNT, right


def forms_for(rota: Rota, seats: int) -> Iterator[ListForm]:
    sheets = -(-rota.games // MOST_ROWS)
    rows = -(-rota.games // sheets)
    for first in range(1, rota.games + 1, rows):
        yield ListForm(rota, seats, range(first, min(first + rows, rota.games + 1)))


def rule_form(paper: Paper, form: ListForm) -> None:
    _rule_games(paper, form)
    _rule_columns(paper, form)
    _write_headings(paper, form)
    if form.has_sums:
        _rule_sums(paper, form)
    else:
        paper.write(RIGHT, form.top_of_sum(1), _("Weiter auf dem nächsten Blatt"), LABEL, "right")


def _rule_games(paper: Paper, form: ListForm) -> None:
    for number in form.numbers:
        deal, top = form.rota.deal(number), form.top_of(number)
        for seat in range(1, form.seats + 1):
            if seat == deal.dealer or seat not in deal.players:
                grey = 0.8 if seat == deal.dealer else 0.93
                paper.shade(form.edges_of(seat)[0], top, form.seat_width, form.row, grey)
        paper.rule(LEFT, top, RIGHT, top, THICK if deal.dealer == deal.seats[0] else THIN)
        paper.write(EDGES[BASE] - 1, form.baseline(number), str(number), Type(8, bold=True), "right")


def _rule_columns(paper: Paper, form: ListForm) -> None:
    bottom = form.top_of_sum(0)
    for column, x in enumerate(EDGES[1:-1], 1):
        paper.rule(x, HEAD, x, bottom, THICK if column in (BASE, TICKS, PLUS) else THIN)
    for seat in range(1, form.seats + 1):
        left, won, lost, _right = form.edges_of(seat)
        paper.rule(left, HEAD, left, bottom, THICK)
        for x in (won, lost):
            paper.rule(x, SEAT_HEAD, x, form.top_of_sum(form.has_sums), THIN)
    paper.rule(SEATS_LEFT, SEAT_HEAD, SEATS_RIGHT, SEAT_HEAD, THIN)
    paper.rule(SEATS_RIGHT, HEAD, SEATS_RIGHT, bottom, THICK)
    paper.frame(LEFT, HEAD, RIGHT - LEFT, bottom - HEAD, THICK)


def _write_headings(paper: Paper, form: ListForm) -> None:
    ticks = _("Hand"), _("Schneider"), _("angesagt"), _("Schwarz"), _("angesagt"), _("offen")
    for column, heading in enumerate((_("Spiel"), _("Grundwert"), _("mit"), _("ohne"), *ticks)):
        paper.write_upwards(middle(column) + 0.9, TOP - 1, heading, Type(8.5), TOP - HEAD - 2)
    paper.write_upwards(RIGHT - 1.9, TOP - 1, _("eingepasst"), Type(8.5), TOP - HEAD - 2)
    for column, sign in ((PLUS, "+"), (MINUS, "−")):
        paper.write(middle(column), TOP - 2, sign, Type(15, bold=True), "centre")
    for seat in range(1, form.seats + 1):
        left, won, lost, right = form.edges_of(seat)
        paper.write(left + 1, TOP - 2.7, _("Platz %(seat)s") % {"seat": seat}, LABEL, room=won - left - 2)
        paper.write_upwards(lost - 2, TOP - 1, _("gew."), SMALL, TOP - SEAT_HEAD - 1.5)
        paper.write_upwards(right - 2, TOP - 1, _("verl."), SMALL, TOP - SEAT_HEAD - 1.5)


def middle(column: int) -> float:
    return (EDGES[column] + EDGES[column + 1]) / 2


def _rule_sums(paper: Paper, form: ListForm) -> None:
    sizes = sorted({form.rota.deal(number).size for number in range(1, form.rota.games + 1)})
    factors = " / ".join(str(BY_THE_BOOK.loss_bonus.at(size)) for size in sizes)
    labels = (
        (_("A) Spielpunkte"), STRONG),
        (_("+ (gewonnene − verlorene Spiele) × %(points)s") % {"points": BY_THE_BOOK.game_bonus}, LABEL),
        (_("+ verlorene Spiele der anderen × %(points)s") % {"points": factors}, LABEL),
        (_("B) Endergebnis"), STRONG),
        (_("Verlustspielgeld"), LABEL),
        (_("Unterschriften"), LABEL),
    )
    top, bottom = form.top_of_sum(0), form.top_of_sum(len(labels) - 1) + SIGNATURE_ROW
    for line, (label, type_) in enumerate(labels):
        y = form.top_of_sum(line)
        paper.rule(LEFT, y, RIGHT, y, THICK if line in (3, 4) else THIN)
        paper.write(LEFT + 1, y + 4, label, type_, room=SEATS_LEFT - LEFT - 2)
    for x in (SEATS_LEFT + seat * form.seat_width for seat in range(form.seats + 1)):
        paper.rule(x, top, x, bottom, THICK)
    paper.frame(LEFT, top, RIGHT - LEFT, bottom - top, THICK)
