"""Changing a list after the fact. `seen` is the game's `corrections`, or for an insertion the list's `changes`."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from skat.rules.facts import Facts
from skat.rules.phrases import Phrase, phrase
from skat.rules.statements import UNSETTLED, Authority, Line, State, Statement
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Conflict, Forbidden, Refused, check_seen
from tournaments.core.results import changing_list, check_list_seen
from tournaments.core.rights import DESK, done_by
from tournaments.lists.bars import bar_on
from tournaments.lists.former_places import former_place
from tournaments.lists.games import check_new, check_room, extend_limit, room_for
from tournaments.lists.locks import check_writable, title
from tournaments.lists.renumbering import INSERT, STRIKE, last_after_insertion, renumber, why_immovable
from tournaments.lists.rows import in_words
from tournaments.lists.statements import add_statement, in_its_round, judged, new_line, why_outranked
from tournaments.models import Doubt, Game, GameList, GameStatement, Official

MAX_STRUCK = 200


def authority_of(by: Official | None) -> Authority:
    return Authority.CORRECTION if by else Authority.ENTRY


def why_unchangeable(line: Line, by: Official | None) -> str:
    """Empty if this person (nobody: the table) may correct the game."""
    return _why_closed(line) or why_outranked(line, authority_of(by))


def why_unstrikable(ledger: Ledger, line: Line, by: Official | None) -> str:
    if cause := why_unchangeable(line, by):
        return cause
    if line.dispute in UNSETTLED or (line.ruling and line.state == State.OPEN):
        return _("Zu diesem Spiel gibt es einen Streitfall. Es lässt sich nur dort streichen.")
    return why_immovable(ledger, line.number or 0, STRIKE)


def _why_closed(line: Line) -> str:
    if line.number is None:
        return _("Dieses Spiel ist gestrichen.")
    return _("Über dieses Spiel entscheidet gerade der Schiedsrichter.") if line.disputed else ""


@contextmanager
def _changing_game(game: Game, by: Official | None, seen: int | None) -> Iterator[tuple[Ledger, Line]]:
    with changing_list(game.game_list) as ledger:
        check_writable(ledger.game_list, by)
        line = ledger.line_with(game.pk)
        if line.number is None:
            raise Conflict(_why_closed(line))
        message = _("Dieses Spiel wurde inzwischen geändert. Jetzt steht dort: %(now)s.")
        check_seen(seen, line.corrections, message % {"now": in_words(ledger, line, line.standing)})
        yield ledger, line


def log_game(game_list: GameList, number: int | None, by: Official | None, action: Phrase, reason: str = "") -> None:
    what = phrase("%(list)s, Spiel %(number)s: %(action)s", list=title(game_list), number=number or "–", action=action)
    record(game_list.series.event_id, by, what, note=reason)


@done_by(DESK, or_table=True)
def correct_game(
    game: Game, declarer: int | None, facts: Facts, by: Official | None, reason: str, *, seen: int | None = None
) -> Line:
    with _changing_game(game, by, seen) as (ledger, line):
        if cause := why_unchangeable(line, by):
            raise Forbidden(cause)
        said = judged(ledger.game_list, line.deal, declarer, in_its_round(facts, line), bar_on(line))
        add_statement(ledger, line, said._replace(authority=authority_of(by)), by, reason)
        log_game(ledger.game_list, line.number, by, phrase("berichtigt"), reason)
    return line


@done_by(DESK, or_table=True)
def object_to_game(
    game: Game, declarer: int | None, facts: Facts, by: Official | None, reason: str, *, seen: int | None = None
) -> Line:
    """For one who may not change the game. Its totals are provisional until somebody has answered."""
    with _changing_game(game, by, seen) as (ledger, line):
        if cause := _why_closed(line):
            raise Forbidden(cause)
        said = judged(ledger.game_list, line.deal, declarer, in_its_round(facts, line))
        if said.outcome == line.standing.outcome:
            raise Refused(_("Mit diesen Angaben zählt das Spiel genau so, wie es auf der Liste steht."))
        add_statement(ledger, line, said._replace(authority=authority_of(by), objects=True), by, reason)
        log_game(ledger.game_list, line.number, by, phrase("Widerspruch eingelegt"), reason)
    return line


@done_by(DESK, or_table=True)
def strike_game(game: Game, by: Official | None, reason: str, *, seen: int | None = None) -> None:
    """A line that a ruling handed back only loses its entry, and keeps its bar."""
    with _changing_game(game, by, seen) as (ledger, line):
        if cause := why_unstrikable(ledger, line, by):
            raise Forbidden(cause)
        _strike(ledger, line, by, reason)


def striking(line: Line, by: Official | None) -> Statement:
    return line.standing.repeated(state=State.STRUCK, authority=authority_of(by))


def _strike(ledger: Ledger, line: Line, by: Official | None, reason: str) -> None:
    if by is None and sum(each.number is None for each in ledger.lines) >= MAX_STRUCK:
        raise Refused(_("Auf dieser Liste sind schon %(count)s Spiele gestrichen.") % {"count": MAX_STRUCK})
    log_game(ledger.game_list, line.number, by, phrase("gestrichen"), reason)
    if line.ruling:
        add_statement(ledger, line, Statement(authority=authority_of(by), uid=uuid4()), by, reason)
    else:
        take_off(ledger, line, striking(line, by), by, reason)


def strike_or_object(ledger: Ledger, line: Line, by: Official | None, reason: str) -> None:
    """For a word that cannot be handed back to its author, as he has long gone on."""
    if why_unstrikable(ledger, line, by):
        restate(ledger, line, striking(line, by)._replace(objects=True), by, reason)
    else:
        _strike(ledger, line, by, reason)


def may_restate(line: Line, said: Statement, by: Official | None) -> bool:
    return not (why_unchangeable(line, by) or (said.outcome or said).declarer in line.barred)


def restate(ledger: Ledger, line: Line, said: Statement, by: Official | None, reason: str) -> None:
    """A correction where its author may make one, and otherwise an objection, unless that is on record already."""
    objects = said.objects or not may_restate(line, said, by)
    if not (objects and any(each.outcome == said.outcome for each in line.objections)):
        add_statement(ledger, line, said._replace(objects=objects), by, reason)
        what = phrase("Widerspruch eingelegt") if objects else phrase("berichtigt")
        log_game(ledger.game_list, line.number, by, what, reason)


def take_off(ledger: Ledger, line: Line, said: Statement, by: Official | None, reason: str) -> GameStatement:
    number = line.number or 0
    row = add_statement(ledger, line, said, by, reason)
    Game.objects.filter(pk=line.pk).update(number=None, former_place=former_place(ledger, line))
    # A table undoes its last game in order to enter it again, so what begins or ends there stays in place.
    if by or number < max(ledger.held):
        renumber(ledger, number, STRIKE)
    return row


@done_by(DESK, or_table=True)
def insert_game(
    game_list: GameList,
    uid: UUID,
    number: int,
    declarer: int | None,
    facts: Facts,
    by: Official | None,
    reason: str,
    *,
    seen: int | None = None,
) -> Line:
    """Put a forgotten game in at this number; the later ones move down."""
    with changing_list(game_list) as ledger:
        check_new(ledger, uid)
        check_writable(ledger.game_list, by)
        check_list_seen(ledger.game_list, seen)
        # Slipped in before a line with a bar, the game could be that very deal.
        bar = bar_on(ledger.line(number))
        doubt_people(ledger, number)
        _open_gap(ledger, number, by)
        said = judged(ledger.game_list, ledger.rota.deal(number), declarer, facts, bar)
        said = said._replace(uid=uid, authority=authority_of(by))
        if ledger.struck_over(number, said):
            raise Forbidden(_("Dieses Spiel wurde hier gestrichen. Bitte wenden Sie sich an die Spielleitung."))
        line = new_line(ledger, number)
        add_statement(ledger, line, said, by, reason)
        log_game(ledger.game_list, number, by, phrase("eingefügt"), reason)
    return line


def _open_gap(ledger: Ledger, number: int, by: Official | None) -> None:
    if not 1 <= number <= ledger.next_number:
        raise Refused(_("Einfügen geht als Spiel 1 bis %(last)s.") % {"last": ledger.next_number}, "number")
    last = number
    if number < ledger.next_number or ledger.line(number):
        last = last_after_insertion(ledger, number)
        renumber(ledger, number, INSERT)
    check_room(last, room_for(ledger.game_list, by))
    extend_limit(ledger.game_list, last)


def doubt_people(ledger: Ledger, number: int) -> None:
    """If this is a struck game come back, it may belong on the other side of where the people changed."""
    if any(line.number is None and line.standing.number == number for line in ledger.lines):
        seats: list[int | None] = [seat for seat, last in ledger.wrong_seats.items() if last == number - 1]
        for_all = number in (ledger.rota.fourth_joins_at, ledger.rota.leaves_at) and ledger.line(number)
        for seat in [None] if for_all else seats:
            ledger.game_list.doubts.create(cause=Doubt.Cause.RENUMBERED, number=number, seat=seat)
