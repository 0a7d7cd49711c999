"""A photo's lines as the desk has them, held against the rules and against what the list has already."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from skat.photo.reading import Doubt, ReadGame, Reading
from skat.rules.paper import Totals
from skat.rules.phrases import signed
from skat.rules.statements import Line, Statement
from skat.rules.tally.totals import totals_of
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.lists.games import check_room
from tournaments.lists.paper.short_codes import LEFT_OPEN, read_code, write_code
from tournaments.lists.paper.typed_lists import Draft, TypedLine, draft, warnings_about
from tournaments.lists.statements import judged
from tournaments.models import Seat

TELLING = 8  # fewer games can be alike, or all be different, by chance


class PhotoLine(NamedTuple):
    """Its number is its place among the others, so inserting or dropping one moves those after it."""

    read_as: int | None  # its number in the reading; none if the desk has inserted it
    code: str


def lines_as_read(reading: Reading) -> list[PhotoLine]:
    codes = {game.number: write_code(game.declarer, game.facts) for game in reading.games}
    return [PhotoLine(number, codes.get(number, "")) for number in range(min(codes), max(codes) + 1)]


@dataclass
class CheckedLine:
    game: Line  # empty, with its number and its dealer
    line: PhotoLine
    read: ReadGame | None
    doubts: list[Doubt]
    typed: TypedLine  # what the list has at this number
    said: Statement | None = None  # none if it is left open, or refused
    error: str = ""

    @property
    def number(self) -> int:
        return self.typed.number

    @property
    def stands(self) -> Line | None:
        """The game that the list has here, and that this line cannot replace."""
        game = self.typed.game
        return game if game and (not self.typed.free or game.ruled) else None

    @property
    def differs(self) -> bool:
        stands = self.stands and self.stands.standing.outcome
        return bool(self.said and stands and self.said.outcome != stands)

    @property
    def is_changed(self) -> bool:
        return not self.read or self.line.code != write_code(self.read.declarer, self.read.facts)

    @property
    def needs_a_look(self) -> bool:
        """The score can differ from the one that was read if the event's house has changed since."""
        as_read = self.read and self.said and self.read.sure and self.read.score == self.said.score
        disputed = self.stands and self.stands.disputed
        return bool(not as_read or self.doubts or self.is_changed or self.differs or self.typed.hint or disputed)


class Review:
    """Nothing is stored."""

    def __init__(self, ledger: Ledger, reading: Reading, lines: Sequence[PhotoLine]) -> None:
        self.ledger, self.reading = ledger, reading
        self.read = {game.number: game for game in reading.games}
        self.first = min(self.read)
        self.numbered = dict(enumerate(lines, self.first))

    @cached_property
    def codes(self) -> dict[int, str]:
        """Of the lines that are still free on the list."""
        taken = {line.number for line in draft(self.ledger, {}).lines if not line.free}
        return {number: line.code for number, line in self.numbered.items() if number not in taken}

    @cached_property
    def draft(self) -> Draft:
        return draft(self.ledger, self.codes)

    @cached_property
    def lines(self) -> list[CheckedLine]:
        return [self._checked(number, line) for number, line in self.numbered.items()]

    def _checked(self, number: int, line: PhotoLine) -> CheckedLine:
        doubts = [each for each in self.reading.doubts if each.number and each.number == line.read_as]
        game = Line(0, number, self.ledger.rota.deal(number))
        checked = CheckedLine(game, line, self.read.get(line.read_as or 0), doubts, self.draft.lines[number - 1])
        try:
            checked.said = self._judged(checked)
        except Refused as refusal:
            checked.error = str(refusal)
        return checked

    def _judged(self, checked: CheckedLine) -> Statement | None:
        game_list, number, code = self.ledger.game_list, checked.number, checked.line.code
        if checked.typed.free:
            check_room(number, game_list.games_due)
        if not code:
            raise Refused(_("Die Zeile ist leer. Für ein eingepasstes Spiel tippen Sie 0."))
        if checked.typed.error:
            raise Refused(checked.typed.error)
        if code == LEFT_OPEN:
            return None
        return judged(game_list, checked.game.deal, *read_code(code, self.ledger.house))

    @property
    def dropped(self) -> list[ReadGame]:
        kept = {line.read_as for line in self.numbered.values()}
        return [game for game in self.reading.games if game.number not in kept]

    @property
    def other_doubts(self) -> list[Doubt]:
        """About the footer, or about a line that holds no game."""
        return [each for each in self.reading.doubts if each.number not in self.read]

    @property
    def lacks_first_sheet(self) -> bool:
        return self.ledger.next_number < self.first

    @cached_property
    def totals(self) -> Totals:
        """By the photo alone, after what the list has of an earlier sheet."""
        earlier = [line for line in self.ledger.games if (line.number or 0) < self.first]
        own = [each.game.after(each.said) for each in self.lines if each.said]
        sums = [each for each in self.ledger.sums if each.last_game < self.first]
        return totals_of(replace(self.ledger, lines=earlier + own, sums=sums))

    def warnings(self, *, plays_on: bool = False) -> list[str]:
        """All that the desk must have seen before it accepts."""
        return [
            *self.table_doubts,
            *self._about_totals(),
            *self._about_the_list(),
            *warnings_about(self.ledger.game_list, self.draft.lines, plays_on=plays_on),
        ]

    @cached_property
    def table_doubts(self) -> list[str]:
        """Signs that the sheet is another table's."""
        doubts, compared = [], [each for each in self.lines if each.said and each.stands]
        if len(compared) >= TELLING and 2 * sum(each.differs for each in compared) > len(compared):
            doubts.append(_("Die meisten Spiele stehen auf dieser Liste schon anders. Stimmt der Tisch?"))
        if len(self.lines) >= TELLING and (twin := self._list_with_these_totals()):
            message = _("Dieselben Endergebnisse hat schon Serie %(series)s, Tisch %(table)s. Stimmt der Tisch?")
            doubts.append(message % {"series": twin[0], "table": twin[1]})
        columns = {*self.reading.written_totals, *(game.declarer for game in self.reading.games if game.declarer)}
        if len(self.ledger.rota.seats) > 3 and columns == set(self.reading.written_totals) == {1, 2, 3}:
            doubts.append(_("Auf dem Blatt spielen anscheinend nur drei. Stimmt der Tisch?"))
        return doubts

    def _list_with_these_totals(self) -> tuple[int, int] | None:
        """Its series and its table."""
        game_list, same = self.ledger.game_list, Q()
        for number, total in self.totals.items():
            same |= Q(number=number, result__score=total.total)
        seats = Seat.objects.filter(same, series__event=game_list.series.event_id, game_list__dealt__gt=0)
        found = Counter(seats.exclude(game_list=game_list).values_list("series__number", "game_list__table"))
        return next((place for place, count in found.items() if count == len(self.totals)), None)

    def _about_totals(self) -> Iterator[str]:
        message = _("Platz %(seat)s: Auf dem Papier steht %(written)s, die Spiele ergeben %(total)s.")
        for seat, written in self.reading.written_totals.items():
            if seat in self.totals and written != (total := self.totals[seat].total):
                yield message % {"seat": seat, "written": signed(written), "total": signed(total)}

    def _about_the_list(self) -> Iterator[str]:
        if differing := ", ".join(str(each.number) for each in self.lines if each.differs):
            message = _("Spiel %(number)s steht auf der Liste schon anders. Das bleibt so und wird zur offenen Frage.")
            yield message % {"number": differing}
        if left_open := ", ".join(str(each.number) for each in self.lines if each.typed.left_open):
            message = _("Spiel %(number)s bleibt offen. Bis es eingetragen ist, sind die Punkte vorläufig.")
            yield message % {"number": left_open}
        if (last := max(self.ledger.held, default=0)) > (end := max(self.numbered, default=0)):
            message = _("Das Foto endet mit Spiel %(end)s. Die Liste geht schon bis Spiel %(last)s, und das bleibt so.")
            yield message % {"end": end, "last": last}
        if any(each.typed.on_paper for each in self.lines):
            yield _("Es sind schon Summen eingetragen. Ergeben die Spiele etwas anderes, wird das zur offenen Frage.")
        if self.ledger.written:
            yield _(
                "Es sind schon Ergebnisse eingetragen. Ergeben die Spiele etwas anderes, wird das zur offenen Frage."
            )
