"""A paper list entered game by game, in short codes."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from uuid import uuid4

from django.utils.translation import gettext as _

from skat.rules.bock import deals_due, round_facts
from skat.rules.facts import Ending, Facts
from skat.rules.house import House
from skat.rules.paper import Totals
from skat.rules.phrases import phrase
from skat.rules.statements import Line
from skat.rules.tally.totals import totals_of, walk
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list, check_list_seen
from tournaments.core.rights import DESK, done_by
from tournaments.lists.games import awaits_paper, bar_for_entry, hold_line, is_fillable, take_game
from tournaments.lists.locks import check_writable, title
from tournaments.lists.paper.desk import hand_in, if_short, warn
from tournaments.lists.paper.short_codes import LEFT_OPEN, read_code
from tournaments.lists.statements import judged
from tournaments.models import GameList, Official


@dataclass
class TypedLine:
    number: int
    code: str
    free: bool  # it takes a code
    on_paper: bool  # paper sums cover it
    game: Line | None  # as it counts, or as it would count with the code
    error: str = ""
    typed: tuple[int | None, Facts] | None = None  # what the code says
    hint: str = ""
    running: dict[int, int] = field(default_factory=dict)  # the game points after it, of each seat that it changes

    @property
    def is_missing(self) -> bool:
        return self.free and not self.code and not self.game

    @property
    def left_open(self) -> bool:
        return self.free and self.code == LEFT_OPEN and not self.game


@dataclass
class Draft:
    lines: list[TypedLine]
    totals: Totals


def draft(ledger: Ledger, codes: Mapping[int, str]) -> Draft:
    """The list as it would be with these codes. Nothing is stored."""
    last = max(ledger.game_list.games_due, *ledger.held, *codes, 0)
    lines: dict[int, TypedLine] = {}
    for number in range(1, last + 1):
        lines[number] = _line(ledger, number, codes.get(number, ""), _round_is_due(ledger.house, lines.values()))
    would_be = replace(ledger, lines=[line.game for line in lines.values() if line.game])
    for item, totals in walk(would_be):
        if isinstance(item, Line) and (outcome := item.standing.outcome):
            lines[item.number or 0].running = {seat: totals[seat].points for seat in outcome.seats if seat in totals}
    return Draft(list(lines.values()), totals_of(would_be))


def _round_is_due(house: House, earlier: Collection[TypedLine]) -> bool | None:
    """None where that cannot be told, as after an empty line or paper sums."""
    if not house.has_rounds:
        return None
    games = [line.game for line in earlier if line.game and not line.on_paper]
    return deals_due(house, games) > 0 if len(games) == len(earlier) else None


def _line(ledger: Ledger, number: int, code: str, round_due: bool | None) -> TypedLine:
    stored = ledger.line(number) or Line(0, number, ledger.rota.deal(number))
    on_paper, is_empty = ledger.on_paper(number), not stored.statements or is_fillable(stored)
    free = not on_paper and (is_empty or awaits_paper(stored))
    line = TypedLine(number, code, free, on_paper, None if is_empty else stored)
    if code and code != LEFT_OPEN:
        try:
            _take(line, ledger, stored, round_due)
        except Refused as refusal:
            line.error = str(refusal)
    return line


def _take(line: TypedLine, ledger: Ledger, stored: Line, round_due: bool | None) -> None:
    seat, facts = read_code(line.code, ledger.house)
    round_due = round_facts(stored).get("bock") or round_due
    # No paper marks a passed deal as Bock, but a correction of the game needs it. Otherwise no sign means no Bock.
    unmarked = facts.ending is Ending.PASSED and bool(round_due) and not ledger.house.plays_ramsch_rounds
    facts = facts.model_copy(update={"bock": facts.bock or unmarked})
    typed = judged(ledger.game_list, stored.deal, seat, facts, bar_for_entry(stored))
    if line.free:
        line.game, line.typed, line.hint = stored.after(typed), (seat, facts), _hint(ledger.house, facts, round_due)
    elif line.on_paper or typed.outcome != stored.standing.outcome:
        raise Refused(_("Hier wurde inzwischen etwas anderes eingetragen. Bitte leeren Sie das Feld."))


def _hint(house: House, facts: Facts, round_due: bool | None) -> str:
    """The paper counts, but a forgotten sign would halve a game unseen."""
    if house.plays_ramsch_rounds:
        is_game = facts.ending is not Ending.RAMSCH
        return _("Nach den Spielen davor wäre hier Ramschrunde.") if round_due and is_game else ""
    if round_due and not facts.bock:
        return _("Nach den Spielen davor wäre hier Bock. Steht das auf dem Papier, fehlt ein b.")
    if round_due is False and facts.bock and house.bock_after and not facts.rounds_called:
        return _("Nach den Spielen davor wäre hier kein Bock. Beginnt hier eine Bockrunde, tippen Sie bb.")
    return ""


@done_by(DESK)
def enter_codes(
    game_list: GameList,
    codes: Mapping[int, str],
    by: Official,
    *,
    accepted: Collection[str] = (),
    plays_on: bool = False,
    seen: int | None = None,
) -> None:
    """All of the games or none. Raises `Doubtful` for a short list or a hint, until that is `accepted`."""
    with changing_list(game_list) as ledger:
        fresh = ledger.game_list
        check_writable(fresh, by)
        lines = draft(ledger, codes).lines
        _check_lines(lines)
        if new := [line for line in lines if line.typed or (line.left_open and line.number not in ledger.held)]:
            check_list_seen(fresh, seen)
        warn(warnings_about(fresh, lines, plays_on=plays_on), accepted)
        for line in new:
            if line.typed:
                take_game(ledger, uuid4(), line.number, *line.typed, by)
            else:
                hold_line(ledger, uuid4(), line.number, by)
        if new:
            what = phrase("%(list)s: Spiele vom Papier eingetragen: %(count)s", list=title(fresh), count=len(new))
            record(fresh.series.event_id, by, what)
        hand_in(fresh, by, plays_on=plays_on)


def warnings_about(game_list: GameList, lines: list[TypedLine], *, plays_on: bool) -> list[str]:
    short = [] if plays_on else if_short(game_list, sum(not line.is_missing for line in lines))
    return [*_hints(lines), *short]


def _hints(lines: list[TypedLine]) -> Iterator[str]:
    """Whoever types by touch has not seen them beside the lines."""
    for hint in dict.fromkeys(line.hint for line in lines if line.hint):
        numbers = ", ".join(str(line.number) for line in lines if line.hint == hint)
        yield _("Spiel %(number)s: %(cause)s") % {"number": numbers, "cause": hint}


def _check_lines(lines: list[TypedLine]) -> None:
    if all(line.free and not line.code for line in lines):
        raise Refused(_("Bitte geben Sie mindestens ein Spiel ein."), "game_1")
    last_typed = max((line.number for line in lines if line.code), default=0)
    for line in lines:
        skipped = line.is_missing and line.number < last_typed
        if cause := line.error or (skipped and _("Die Zeile ist leer. Für ein eingepasstes Spiel tippen Sie 0.")):
            message = _("Spiel %(number)s: %(cause)s")
            raise Refused(message % {"number": line.number, "cause": cause}, f"game_{line.number}")
