"""Entering a game, by phone, at the desk, from a file or by the API."""

from uuid import UUID

from django.utils.translation import gettext as _

from skat.rules.facts import Facts
from skat.rules.statements import Line, State
from tournaments.core.changes import scoring
from tournaments.core.ledger import Ledger, ledger_of, still_current
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.results import recount
from tournaments.core.rights import DESK, done_by
from tournaments.lists.bars import NO_BAR, Bar, bar_on
from tournaments.lists.locks import check_writable
from tournaments.lists.statements import add_statement, held, in_its_round, judged, new_line
from tournaments.models import GameList, Official, Series


class AlreadyStored(Exception):
    """That id was stored before, so nothing changes. It is no fault: phones send again when a reply is lost."""

    def __init__(self, game_list: GameList, line: Line) -> None:
        self.game_list, self.line = game_list, line


@done_by(DESK, or_table=True)
def enter_game(
    game_list: GameList,
    uid: UUID,
    number: int,
    declarer: int | None,
    facts: Facts,
    by: Official | None,
    *,
    waited: bool = False,
) -> Line:
    """Store the next game, or fill an open line. If it `waited` offline, a refusal leaves an open line."""
    with scoring(game_list.series.event_id) as version:
        ledger = ledger_of(still_current(game_list))
        check_new(ledger, uid)
        # Paper sums close their list, but games that waited are still taken: they count only if the desk says so.
        for_the_desk = waited and ledger.on_paper(number) and not _written_on(ledger, number)
        if not (for_the_desk and ledger.game_list.series.state == Series.State.RUNNING):
            check_writable(ledger.game_list, by)
        line = take_game(ledger, uid, number, declarer, facts, by, waited=waited)
        recount(ledger, version)
    return line


def take_game(
    ledger: Ledger,
    uid: UUID,
    number: int,
    declarer: int | None,
    facts: Facts,
    by: Official | None,
    *,
    waited: bool = False,
) -> Line:
    """For a caller that holds the lock, and recounts afterwards."""
    line, is_new = ledger.line(number), not _written_on(ledger, number)
    if line and not is_new and not (is_fillable(line) or (by and awaits_paper(line))):
        raise Conflict(_("Spiel %(number)s ist schon eingetragen.") % {"number": number}, "number")
    if is_new:
        check_next(ledger, number, by, waited=waited)
    facts = in_its_round(facts, line) if line else facts
    said = judged(ledger.game_list, ledger.rota.deal(number), declarer, facts, bar_for_entry(line), keep_refused=waited)
    _settle_limit(ledger.game_list, number, by)
    if is_new and number > ledger.game_list.planned_games:
        said = said._replace(state=State.OPEN)
    line = line or new_line(ledger, number)
    add_statement(ledger, line, said._replace(uid=uid, waited=waited), by)
    return line


def hold_line(ledger: Ledger, uid: UUID, number: int, by: Official | None, in_round: Facts | None = None) -> Line:
    """An open line keeps the next number for a disputed game, so that play can go on."""
    check_new(ledger, uid)
    check_next(ledger, number, by)
    line = ledger.line(number) or new_line(ledger, number)  # a referee may have named it ahead
    add_statement(ledger, line, held(ledger.game_list, in_round)._replace(uid=uid), by)
    return line


def is_fillable(line: Line) -> bool:
    return line.state == State.OPEN and not line.disputed


def awaits_paper(line: Line) -> bool:
    """A ruling scored it before the desk typed the list. If the paper differs, that is an objection."""
    return bool(line.standing.outcome) and all(each.is_ruling for each in line.statements if each.outcome)


def bar_for_entry(line: Line | None) -> Bar:
    return NO_BAR if line and awaits_paper(line) else bar_on(line)


def _written_on(ledger: Ledger, number: int) -> bool:
    return any(line.number == number for line in ledger.games)


def check_new(ledger: Ledger, uid: UUID) -> None:
    if known := ledger.line_once_called(uid):
        raise AlreadyStored(ledger.game_list, known)


def check_next(ledger: Ledger, number: int, by: Official | None, *, waited: bool = False) -> None:
    # A phone that has not heard of paper sums goes on from its own last game; those games wait for the desk.
    if number != ledger.next_number and not ledger.on_paper(number):
        message = _("Spiel %(number)s ist nicht an der Reihe. Das nächste ist Spiel %(next)s.")
        raise Conflict(message % {"number": number, "next": ledger.next_number}, "number")
    check_room(number, ledger.rota.games if waited else room_for(ledger.game_list, by))


def room_for(game_list: GameList, by: Official | None) -> int:
    """A time limit that was a guess stops the table's phone, but not what the desk reads from the paper."""
    return game_list.games_due if by else game_list.planned_games


def check_room(number: int, games: int) -> None:
    if number > games:
        message = _("Die Liste hat %(games)s Spiele, ein Spiel %(number)s gibt es nicht.")
        raise Refused(message % {"games": games, "number": number}, "number")


def _settle_limit(game_list: GameList, number: int, by: Official | None) -> None:
    """A phone that enters the last game in time shows that the guess was right."""
    if game_list.limit_is_guess and by is None and number == game_list.game_limit:
        game_list.limit_is_guess = False
        game_list.save(update_fields=["limit_is_guess"])
    elif game_list.limit_is_guess and by:
        extend_limit(game_list, number)


def extend_limit(game_list: GameList, number: int) -> None:
    if game_list.game_limit is not None and number > game_list.game_limit:
        game_list.game_limit = number
        game_list.save(update_fields=["game_limit"])
