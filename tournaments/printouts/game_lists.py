"""Game lists on paper, with names and QR code, blank or with what has been entered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from skat.photo.forms import BASE, HOUSE_TICKS, TICKS, WITH, WITHOUT
from skat.rules.counts import ALL_POINTS
from skat.rules.house import House
from skat.rules.lists import Rota
from skat.rules.phrases import signed
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import State
from tournaments.clubs.crest import crest_png
from tournaments.core.figures import euros, provisional_word
from tournaments.core.ledger import Ledger, ledgers, with_seats
from tournaments.exchange.pdf.paper import Paper, Type
from tournaments.exchange.pdf.qr import draw_qr
from tournaments.lists.leaving import comings_and_goings
from tournaments.lists.locks import title
from tournaments.lists.paper.list_form import LEFT, RIGHT, SMALL, ListForm, forms_for
from tournaments.lists.rows import GameRow, SumsRow, rows_of
from tournaments.models import Event, GameList, Seat, Series
from tournaments.models.money import Fees
from tournaments.money.fees import fees_of, list_fee
from tournaments.printouts.list_ruling import HEAD, LABEL, STRONG, rule_form

QR_SIDE, CREST_SIDE = 21.0, 14.0
HEAD_ROOM = RIGHT - LEFT - QR_SIDE - 5
BATCH = 50
FIGURE = Type(9.5)


def lists_pdf(
    event: Event, game_lists: Sequence[GameList], origin: str | None, progress: Callable[[int, int], None], filled: bool
) -> bytes:
    """A filled list that is still being played has no sums, so that the table can go on with it."""
    paper, fees, crest = Paper(event.name), fees_of(event), crest_png(event.club_id)
    for start in range(0, len(game_lists), BATCH):
        progress(start, len(game_lists))
        batch = with_seats(ledgers(game_lists[start : start + BATCH]))
        for ledger in batch:
            for sheet in _sheets(paper, ledger, origin, crest):
                if filled:
                    sheet.fill(fees)
                paper.turn()
    return paper.pdf()


def nameless_lists_pdf(series: Series, sizes: Iterable[int]) -> bytes:
    """For free seating, where the players write in their own names and start numbers."""
    event = series.event
    paper, crest = Paper(event.name), crest_png(event.club_id)
    for size in sizes:
        for form in _ruled_forms(paper, Rota(size, series.rounds), size, event.house):
            _heading(paper, _("Serie %(number)s") % {"number": series.number}, event, crest)
            for seat in range(1, size + 1):
                paper.write(form.edges_of(seat)[0] + 1, HEAD + 11.7, _("Startnr."), SMALL)
            paper.turn()
    return paper.pdf()


def table_address(origin: str, game_list: GameList) -> str:
    return origin + reverse("table", args=[game_list.code])


def _sheets(paper: Paper, ledger: Ledger, origin: str | None, crest: bytes | None) -> Iterator["_Sheet"]:
    for form in _ruled_forms(paper, ledger.game_list.rota, len(ledger.seats), ledger.house):
        sheet = _Sheet(paper, form, ledger)
        sheet.head(origin, crest)
        yield sheet


def _ruled_forms(paper: Paper, rota: Rota, seats: int, house: House) -> Iterator[ListForm]:
    for form in forms_for(rota, seats, house):
        name = f"list-{rota.size}-{rota.rounds}-{rota.fourth_joins_at}-{rota.leaver}-{rota.leaves_at}"
        name += f"-{form.seats}-{form.numbers.start}"
        paper.stamp(name, partial(rule_form, paper, form))
        yield form


def _heading(paper: Paper, text: str, event: Event, crest: bytes | None) -> None:
    indent = CREST_SIDE + 3 if crest else 0
    if crest:
        paper.crest(crest, LEFT, 7, CREST_SIDE)
    paper.write(LEFT + indent, 14, text, Type(20, bold=True))
    paper.write(LEFT + indent, 20, f"{event.name} · {date_format(event.date)}", Type(11), room=HEAD_ROOM - indent)


class _Sheet:
    def __init__(self, paper: Paper, form: ListForm, ledger: Ledger) -> None:
        self.paper, self.form, self.ledger, self.game_list = paper, form, ledger, ledger.game_list

    def head(self, origin: str | None, crest: bytes | None) -> None:
        _heading(self.paper, title(self.game_list).render(_), self.game_list.series.event, crest)
        self.paper.write(LEFT, 29.5, " ".join(self._notes()), LABEL, room=HEAD_ROOM)
        address = table_address(origin or "", self.game_list)  # the path alone names the table on a photo
        draw_qr(self.paper, RIGHT - QR_SIDE, 8, QR_SIDE, address)
        if origin:
            hint = _("Am Handy: Code scannen oder %(address)s") % {"address": address}
            self.paper.write(LEFT, 25, hint, LABEL, room=HEAD_ROOM)
        for seat in self.ledger.seats:
            self._name(seat)

    def _notes(self) -> Iterator[str]:
        yield from comings_and_goings(self.ledger.rota, self.ledger.house)
        for each in self.ledger.substitutions:
            gaps = {"seat": each.seat, "first": each.first_game, "last": each.last_game, "name": each.player}
            if each.credited:
                yield _("Platz %(seat)s: Ab Spiel %(first)s spielt %(name)s als Ersatz.") % gaps
            else:
                yield _("Platz %(seat)s: Spiel %(first)s bis %(last)s zählen nicht (falscher Tisch).") % gaps
        if (limit := self.game_list.game_limit) is not None:
            yield _("Die Liste endet nach Spiel %(number)s.") % {"number": limit}

    def _name(self, seat: Seat) -> None:
        x, room, player = self.form.edges_of(seat.number)[0] + 1, self.form.seat_width - 2, seat.entry.player
        self.paper.write(x, HEAD + 4, player.first_name, FIGURE, room=room)
        self.paper.write(x, HEAD + 8, player.last_name, STRONG, room=room)
        self.paper.write(x, HEAD + 11.7, _("Startnr. %(number)s") % {"number": seat.entry.start_number}, SMALL)

    def fill(self, fees: Fees) -> None:
        if seats := ", ".join(map(str, sorted(self.ledger.tally.provisional))):
            note = _("Punkte vorläufig: Platz %(seats)s") % {"seats": seats}
            self.paper.write(RIGHT - QR_SIDE - 5, 14, note, Type(12, bold=True), "right")
        for row in rows_of(self.ledger):
            if isinstance(row, SumsRow):
                self._paper_sums(row)
            elif row.game.number in self.form.numbers and not row.waits:
                self._game(row, self.form.baseline(row.game.number or 0))
        planned, has_totals = self.game_list.planned_games, len(self.ledger.written) == len(self.ledger.seats)
        if self.game_list.confirmed or self.game_list.series.closed_at or self.game_list.dealt >= planned or has_totals:
            self._strike(range(self.ledger.next_number, self.form.numbers.stop))
            if self.form.has_sums:
                self._sums(fees)

    def _game(self, row: GameRow, y: float) -> None:
        game = row.game
        if row.counts_as_passed:
            self.paper.write(RIGHT - 2.75, y, "×", STRONG, "centre")
        if game.state == State.OPEN:
            self.paper.write(self.form.edges[self.form.plus] + 1, y, _("offen"), FIGURE)
        else:
            self._ticks(row, y)
        if game.state == State.SCORED:
            self._value(row, y)
        for seat, total in row.running.items():
            counts = () if row.is_ramsch else (total.won, None) if game.score > 0 else (None, total.lost)
            self._figures(seat, y, (total.points, *counts))

    def _ticks(self, row: GameRow, y: float) -> None:
        """Pushes are written as their number."""
        played = () if row.counts_as_passed else row.ticks
        of_the_house = (getattr(row.facts, name) for name in self.form.house_ticks)
        for column, tick in (*enumerate(played, TICKS), *enumerate(of_the_house, HOUSE_TICKS)):
            self.paper.write(self.form.middle(column), y, "×" if tick is True else str(tick or ""), STRONG, "centre")

    def _value(self, row: GameRow, y: float) -> None:
        """A tie says how often it counts, so that plus and minus still add up to the seats' points."""
        form, score, tied = self.form, row.game.score, len(row.facts.tied_with)
        figures = {
            BASE: (ALL_POINTS if row.facts.durchmarsch else row.facts.loser_points) if row.is_ramsch else row.base,
            WITH if row.matadors > 0 else WITHOUT: abs(row.matadors),
            form.plus if score > 0 else form.minus: f"{1 + tied}×{abs(score)}" if tied else abs(score),
        }
        for column, figure in figures.items():
            left, right = form.edges[column : column + 2]
            self.paper.write(right - 1, y, str(figure or ""), FIGURE, "right", right - left - 1.2)

    def _paper_sums(self, row: SumsRow) -> None:
        first, last = row.sums.first_game, row.sums.last_game
        self._strike(range(first, last))
        if last in self.form.numbers:
            y, left = self.form.baseline(last), self.form.edges[BASE]
            self.paper.shade(
                left, self.form.top_of(last) + 0.2, self.form.seats_left - left - 0.2, self.form.row - 0.4, 1
            )
            label = _("Spiel %(first)s bis %(last)s vom Papier") % {"first": first, "last": last}
            self.paper.write(left + 1, y, label, FIGURE)
            for seat, total in row.running.items():
                self._figures(seat, y, (total.points, total.won, total.lost))
            self.paper.write(RIGHT - 1, y, str(row.sums.passed or ""), FIGURE, "right")

    def _strike(self, numbers: range) -> None:
        if here := [number for number in numbers if number in self.form.numbers]:
            self.paper.rule(self.form.edges[BASE], self.form.top_of(here[0]), RIGHT, self.form.top_of(here[-1] + 1))

    def _figures(self, seat: int, y: float, figures: Iterable[int | None], type_: Type = FIGURE) -> None:
        for (left, right), figure in zip(pairwise(self.form.edges_of(seat)), figures, strict=False):
            if figure is not None:
                self.paper.write(right - 1, y, signed(figure), type_, "right", right - left - 1.2)

    def _sums(self, fees: Fees) -> None:
        y = {name: self.form.baseline_of_sum(name) for name in self.form.sum_rows}
        totals = self.ledger.tally.totals
        for number, seat in totals.items():
            points = None if seat.written else seat.points
            self._figures(number, y["points"], (points, seat.known_won, seat.known_lost), STRONG)
            if not seat.written:
                self._bonuses(number, seat, y)
            self._figures(number, y["total"], [seat.total], Type(11, bold=True))
            if number in self.ledger.tally.provisional:
                left, right = self.form.edges_of(number)[1::2]
                self.paper.write(left, y["total"], provisional_word(), SMALL, room=right - left - 0.5)
            if seat.known_lost is not None:
                fee = euros(list_fee(fees, seat))
                self.paper.write(self.form.edges_of(number)[1] + 1.5, y["fee"], fee, FIGURE, "right")
        if passed := [seat.passed for seat in totals.values() if not seat.written]:
            self.paper.write(RIGHT - 1, y["points"], str(max(passed)), STRONG, "right")

    def _bonuses(self, number: int, seat: SeatTotal, y: dict[str, float]) -> None:
        self._figures(number, y["own"], [seat.own_bonus])
        for name, points in ("others_lost", seat.bonus), ("passed_dealt", seat.credit):
            if name in y:
                count = getattr(seat, name) if name in self.form.counted_rows else None
                self._figures(number, y[name], (points, None, count))
