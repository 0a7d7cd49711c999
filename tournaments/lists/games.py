"""Entering a game. Phone, desk, API, import and referee all come through here."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from skat.rules.facts import Book, Facts
from skat.rules.judge import judge
from skat.rules.lists import Deal
from skat.rules.phrases import phrase
from skat.rules.verdict import Problem, Status, Verdict
from tournaments.core.changes import adding_game, changing
from tournaments.core.ledger import Ledger, current, ledger_of, recount
from tournaments.core.refusals import Conflict, NotScored, Refused
from tournaments.lists.locks import check_writable
from tournaments.lists.revisions import revise
from tournaments.models import Game, GameList, Official, Series
from tournaments.models.plain import insert, select

Fields = dict[str, Any]
HAS_OR_HAD_ID = """game_list_id = %s AND (uid = %s OR EXISTS (
    SELECT 1 FROM tournaments_revision r WHERE r.game_id = tournaments_game.id AND r.uid = %s)) ORDER BY id"""


class AlreadyStored(Exception):
    """That id was stored before, so nothing changes. It is no fault: phones send again when a reply is lost."""

    def __init__(self, game: Game) -> None:
        self.game = game


def verdict_for(
    game_list: GameList, deal: Deal, declarer: int | None, facts: Facts, barred: Sequence[int] = ()
) -> Verdict:
    """Judge the facts under the event's book, and check that this seat can have declared."""
    verdict = judge(_under_book(game_list, facts))
    if verdict.status is not Status.SCORED:
        return verdict
    if declarer is None or not 1 <= declarer <= deal.size:
        text = phrase("Der Alleinspieler fehlt: bitte Platz 1 bis %(size)s angeben.", size=deal.size)
    elif declarer == deal.dealer and declarer not in deal.players:
        text = phrase("Platz %(seat)s gibt dieses Spiel und kann nicht Alleinspieler sein.", seat=declarer)
    elif declarer not in deal.players:
        text = phrase("Platz %(seat)s setzt in diesem Spiel aus und kann nicht Alleinspieler sein.", seat=declarer)
    elif declarer in barred:
        text = phrase("Platz %(seat)s ist in diesem Spiel vom Reizen ausgeschlossen.", seat=declarer)
    else:
        return verdict
    return Verdict(status=Status.INVALID, errors=(Problem(field="declarer", text=text),))


def _under_book(game_list: GameList, facts: Facts) -> Facts:
    return facts.model_copy(update={"rules": Book(game_list.series.event.rule_book)})


def line_fields(
    game_list: GameList,
    deal: Deal,
    declarer: int | None,
    facts: Facts,
    barred: Sequence[int] = (),
    *,
    keep_refused: bool = False,
) -> Fields:
    """What a line stores for these facts. Refused facts raise, or with `keep_refused` make an open line."""
    verdict = verdict_for(game_list, deal, declarer, facts, barred)
    counts = verdict.status in (Status.SCORED, Status.PASSED)
    if not counts and not keep_refused:
        raise NotScored(verdict)
    return {
        "state": verdict.status.value if counts else Game.State.OPEN,
        "declarer": declarer if verdict.status is not Status.PASSED and declarer in range(1, 6) else None,
        "score": verdict.score,
        "stored_facts": _under_book(game_list, facts).model_dump(mode="json", exclude_defaults=True),
        "stored_verdict": verdict.model_dump(mode="json", exclude_defaults=True),
    }


def new_game(game_list: GameList, number: int, by: Official | None, **fields: Any) -> Game:
    deal = game_list.rota.deal(number)
    return Game(game_list=game_list, number=number, dealer=deal.dealer, table_size=deal.size, entered_by=by, **fields)


def enter_game(
    game_list: GameList,
    uid: UUID,
    number: int,
    declarer: int | None,
    facts: Facts,
    by: Official | None,
    *,
    waited: bool = False,
) -> Game:
    """Store the next game, or fill an open line. If it `waited` offline, a refusal leaves an open line."""
    with adding_game(game_list.series.event_id) as version:
        ledger = ledger_of(current(game_list))
        _check_new(ledger.game_list, uid)
        line = ledger.game(number)
        # A footer closes its list, but games that waited may still be handed in: they count only if the desk says so.
        for_the_desk = waited and not line and ledger.on_paper(number)
        if not (for_the_desk and ledger.game_list.series.state == Series.State.RUNNING):
            check_writable(ledger.game_list, by)
        if line and line.state == Game.State.OPEN and not line.disputed:
            game = _fill(ledger, line, uid, declarer, facts, by, waited)
        else:
            _check_next(ledger, number, waited)
            deal = ledger.game_list.rota.deal(number)
            fields = line_fields(ledger.game_list, deal, declarer, facts, keep_refused=waited)
            if number > ledger.game_list.planned_games:
                fields["state"] = Game.State.OPEN
            game = _append(ledger, new_game(ledger.game_list, number, by, uid=uid, **fields))
        recount(ledger, version)
    return game


def open_line(game_list: GameList, uid: UUID, number: int, by: Official | None) -> Game:
    """Hold the next number for a disputed game, so that play can go on."""
    with changing(game_list.series.event_id):
        ledger = ledger_of(current(game_list))
        _check_new(ledger.game_list, uid)
        check_writable(ledger.game_list, by)
        _check_next(ledger, number, waited=False)
        game = _append(ledger, new_game(ledger.game_list, number, by, uid=uid, state=Game.State.OPEN, disputed=True))
        recount(ledger)
    return game


def _append(ledger: Ledger, game: Game) -> Game:
    insert(game)
    ledger.games.append(game)
    return game


def _fill(
    ledger: Ledger, line: Game, uid: UUID, declarer: int | None, facts: Facts, by: Official | None, waited: bool
) -> Game:
    line.refresh_from_db(fields=line.get_deferred_fields())
    fields = line_fields(ledger.game_list, line.deal, declarer, facts, line.barred, keep_refused=waited)
    revise(line, by, "", uid=uid, ruled=False, **fields)
    return line


def _check_new(game_list: GameList, uid: UUID) -> None:
    # Both databases read an id written as plain hex digits.
    if known := select(Game, HAS_OR_HAD_ID, game_list.pk, uid.hex, uid.hex):
        raise AlreadyStored(known[0])


def _check_next(ledger: Ledger, number: int, waited: bool) -> None:
    if ledger.game(number):
        raise Conflict(_("Spiel %(number)s ist schon eingetragen.") % {"number": number}, "number")
    # A phone that has not heard of a footer goes on from its own last game; those games wait for the desk.
    if number != ledger.next_number and not ledger.on_paper(number):
        message = _("Spiel %(number)s ist nicht an der Reihe. Das nächste ist Spiel %(next)s.")
        raise Conflict(message % {"number": number, "next": ledger.next_number}, "number")
    check_room(ledger.game_list, number, past_time_limit=waited)


def check_room(game_list: GameList, number: int, *, past_time_limit: bool = False) -> None:
    games = game_list.rota.games if past_time_limit else game_list.planned_games
    if number > games:
        message = _("Die Liste hat %(games)s Spiele, ein Spiel %(number)s gibt es nicht.")
        raise Refused(message % {"games": games, "number": number}, "number")
