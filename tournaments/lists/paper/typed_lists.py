"""A paper list entered game by game, in short codes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from uuid import uuid4

from django.utils.translation import gettext as _

from skat.rules.paper import Totals
from skat.rules.phrases import phrase
from skat.rules.statements import Line
from skat.rules.tally.totals import totals_of, walk
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list, check_list_seen
from tournaments.core.rights import DESK, done_by
from tournaments.lists.games import awaits_paper, bar_for_entry, is_fillable, take_game
from tournaments.lists.locks import check_writable, title
from tournaments.lists.paper.desk import hand_in, if_short, warn
from tournaments.lists.paper.short_codes import read_code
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
    running: int | None = None  # the declarer's game points after it

    @property
    def is_missing(self) -> bool:
        return self.free and not self.code and not self.game


@dataclass
class Draft:
    lines: list[TypedLine]
    totals: Totals


def draft(ledger: Ledger, codes: Mapping[int, str]) -> Draft:
    """The list as it would be with these codes. Nothing is stored."""
    last = max(ledger.game_list.games_due, *ledger.held, *codes, 0)
    lines = {number: _line(ledger, number, codes.get(number, "")) for number in range(1, last + 1)}
    would_be = replace(ledger, lines=[line.game for line in lines.values() if line.game])
    for item, totals in walk(would_be):
        if isinstance(item, Line) and item.declarer in totals:
            lines[item.number or 0].running = totals[item.declarer].points
    return Draft(list(lines.values()), totals_of(would_be))


def _line(ledger: Ledger, number: int, code: str) -> TypedLine:
    stored = ledger.line(number) or Line(0, number, ledger.rota.deal(number))
    on_paper, is_empty = ledger.on_paper(number), not stored.statements or is_fillable(stored)
    free = not on_paper and (is_empty or awaits_paper(stored))
    line = TypedLine(number, code, free, on_paper, None if is_empty else stored)
    if code:
        try:
            _take(line, ledger.game_list, stored)
        except Refused as refusal:
            line.error = str(refusal)
    return line


def _take(line: TypedLine, game_list: GameList, stored: Line) -> None:
    typed = judged(game_list, stored.deal, *read_code(line.code), bar_for_entry(stored))
    if line.free:
        line.game = stored.after(typed)
    elif line.on_paper or typed.outcome != stored.standing.outcome:
        raise Refused(_("Hier wurde inzwischen etwas anderes eingetragen. Bitte leeren Sie das Feld."))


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
    """All of the games or none. Raises `Doubtful` for a short list until that is `accepted`."""
    with changing_list(game_list) as ledger:
        fresh = ledger.game_list
        check_writable(fresh, by)
        lines = draft(ledger, codes).lines
        _check_lines(lines)
        if new := [line for line in lines if line.code and line.free]:
            check_list_seen(fresh, seen)
        warn([] if plays_on else if_short(fresh, sum(not line.is_missing for line in lines)), accepted)
        for line in new:
            take_game(ledger, uuid4(), line.number, *read_code(line.code), by)
        if new:
            what = phrase("%(list)s: Spiele vom Papier eingetragen: %(count)s", list=title(fresh), count=len(new))
            record(fresh.series.event_id, by, what)
        hand_in(fresh, by, plays_on=plays_on)


def _check_lines(lines: list[TypedLine]) -> None:
    if all(line.free and not line.code for line in lines):
        raise Refused(_("Bitte geben Sie mindestens ein Spiel ein."), "game_1")
    last_typed = max((line.number for line in lines if line.code), default=0)
    for line in lines:
        skipped = line.is_missing and line.number < last_typed
        if cause := line.error or (skipped and _("Die Zeile ist leer. Für ein eingepasstes Spiel tippen Sie 0.")):
            message = _("Spiel %(number)s: %(cause)s")
            raise Refused(message % {"number": line.number, "cause": cause}, f"game_{line.number}")
