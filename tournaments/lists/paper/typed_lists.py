"""A paper list entered game by game, in short codes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from uuid import uuid4

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger, Totals, changing_list, ledger_of
from tournaments.core.refusals import Refused
from tournaments.lists.games import enter_game, line_fields, new_game
from tournaments.lists.locks import check_writable, title
from tournaments.lists.paper.desk import hand_in, if_short, warn
from tournaments.lists.paper.rulings import reminders, rulings_on, tick_off
from tournaments.lists.paper.short_codes import read_code
from tournaments.models import Game, GameList, Official


@dataclass
class TypedLine:
    number: int
    code: str
    free: bool  # nothing counts here yet
    on_paper: bool  # a footer covers it
    game: Game | None  # as stored, or as the code would store it
    error: str = ""
    running: int | None = None  # the declarer's game points after it


@dataclass
class Draft:
    lines: list[TypedLine]
    totals: Totals


def draft(ledger: Ledger, codes: Mapping[int, str]) -> Draft:
    """The list as it would be with these codes. Nothing is stored."""
    last = max(ledger.game_list.planned_games, ledger.next_number - 1, *codes)
    lines = {number: _line(ledger, number, codes.get(number, "")) for number in range(1, last + 1)}
    would_be = replace(ledger, games=[line.game for line in lines.values() if line.game])
    for item, totals in would_be.walk():
        if isinstance(item, Game) and item.declarer in totals:
            lines[item.number or 0].running = totals[item.declarer].points
    return Draft(list(lines.values()), would_be.totals())


def _line(ledger: Ledger, number: int, code: str) -> TypedLine:
    stored = ledger.game(number)
    on_paper = ledger.on_paper(number)
    free = not on_paper and (stored is None or (stored.state == Game.State.OPEN and not stored.disputed))
    line = TypedLine(number, code, free, on_paper, None if free or on_paper else stored)
    if code:
        try:
            _take(line, ledger.game_list, stored.barred if stored else [])
        except Refused as refusal:
            line.error = str(refusal)
    return line


def _take(line: TypedLine, game_list: GameList, barred: list[int]) -> None:
    fields = line_fields(game_list, game_list.rota.deal(line.number), *read_code(line.code), barred)
    typed = new_game(game_list, line.number, None, **fields)
    if line.free:
        line.game = typed
    elif not line.game or _result(line.game) != _result(typed):
        raise Refused(_("Hier wurde inzwischen etwas anderes eingetragen. Bitte leeren Sie das Feld."))


def _result(game: Game) -> tuple[str, int | None, int]:
    return game.state, game.declarer, game.score


def enter_codes(
    game_list: GameList,
    codes: Mapping[int, str],
    by: Official,
    *,
    accepted: Collection[str] = (),
    plays_on: bool = False,
) -> None:
    """All of the games or none. Raises `Doubtful` for a short list or a ruling until that is `accepted`."""
    with changing_list(game_list) as fresh:
        check_writable(fresh, by)
        lines = draft(ledger_of(fresh, to_show=True), codes).lines
        _check_lines(lines)
        short = [] if plays_on else if_short(fresh, sum(bool(line.code) or not line.free for line in lines))
        new = [line for line in lines if line.code and line.free]
        rulings = rulings_on(fresh, [line.number for line in new])
        warn([*short, *reminders(rulings)], accepted)
        tick_off(fresh, rulings, by)
        for line in new:
            enter_game(fresh, uuid4(), line.number, *read_code(line.code), by)
        if new:
            what = phrase("%(list)s: Spiele vom Papier eingetragen: %(count)s", list=title(fresh), count=len(new))
            record(fresh.series.event_id, by, what)
        hand_in(fresh, by, plays_on=plays_on)


def _check_lines(lines: list[TypedLine]) -> None:
    if all(line.free and not line.code for line in lines):
        raise Refused(_("Bitte geben Sie mindestens ein Spiel ein."), "game_1")
    last_typed = max((line.number for line in lines if line.code), default=0)
    for line in lines:
        skipped = line.free and not line.code and line.number < last_typed
        if cause := line.error or (skipped and _("Die Zeile ist leer. Für ein eingepasstes Spiel tippen Sie 0.")):
            message = _("Spiel %(number)s: %(cause)s")
            raise Refused(message % {"number": line.number, "cause": cause}, f"game_{line.number}")
