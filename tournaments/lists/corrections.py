"""Changing a list after the fact. Each verb returns the revision that `restore_game` can go back to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db.models import F
from django.utils.translation import gettext as _

from skat.rules.facts import Facts
from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger, changing_list, ledger_of
from tournaments.core.refusals import Conflict, Forbidden, Refused
from tournaments.lists.games import AlreadyStored, Fields, check_room, line_fields, new_game
from tournaments.lists.locks import check_writable, title
from tournaments.lists.revisions import LINE_FIELDS, revise
from tournaments.models import Game, GameList, Official, Revision

MAX_STRUCK = 200


@contextmanager
def _changing_game(game: Game, by: Official | None, action: Phrase, reason: str, ruling: bool) -> Iterator[GameList]:
    with changing_list(game.game_list) as fresh:
        check_writable(fresh, by, ruling=ruling)
        game.refresh_from_db()
        if game.number is None:
            raise Conflict(_("Dieses Spiel ist gestrichen."))
        if game.disputed and not ruling:
            raise Forbidden(_("Über dieses Spiel entscheidet gerade der Schiedsrichter."))
        if game.ruled and by is None:
            raise Forbidden(_("Dieses Spiel hat der Schiedsrichter entschieden. Der Tisch kann es nicht ändern."))
        _log(fresh, game.number, by, action, reason)
        yield fresh


def _log(game_list: GameList, number: int, by: Official | None, action: Phrase, reason: str) -> None:
    what = phrase("%(list)s, Spiel %(number)s: %(action)s", list=title(game_list), number=number, action=action)
    record(game_list.series.event_id, by, what, note=reason)


def correct_game(
    game: Game, declarer: int | None, facts: Facts, by: Official | None, reason: str, *, ruling: bool = False
) -> Revision:
    with _changing_game(game, by, phrase("berichtigt"), reason, ruling) as fresh:
        fields = line_fields(fresh, game.deal, declarer, facts, game.barred)
        return revise(game, by, reason, ruled=ruling, **fields)


def clear_line(game: Game, by: Official, reason: str, barred: Sequence[int] = ()) -> Revision:
    """A ruling leaves the line for the table to fill: after a redeal, or when play goes on with some seats barred."""
    with _changing_game(game, by, phrase("zum Eintragen geöffnet"), reason, ruling=True):
        empty: Fields = {"declarer": None, "score": 0, "stored_facts": {}, "stored_verdict": {}}
        return revise(game, by, reason, state=Game.State.OPEN, barred=list(barred), ruled=True, **empty)


def restore_game(revision: Revision, by: Official, reason: str, *, ruling: bool = False) -> Revision:
    """Put back what the line said before that revision, with the verdict that it had then."""
    game = revision.game
    with _changing_game(game, by, phrase("früherer Stand wiederhergestellt"), reason, ruling):
        earlier = {name: getattr(revision, name) for name in LINE_FIELDS if name not in ("uid", "number")}
        return revise(game, by, reason, **earlier)


def mark_disputed(game: Game, disputed: bool) -> None:
    with changing_list(game.game_list):
        game.disputed = disputed
        game.save(update_fields=["disputed"])


def strike_game(game: Game, by: Official | None, reason: str, *, ruling: bool = False) -> Revision:
    with _changing_game(game, by, phrase("gestrichen"), reason, ruling) as fresh:
        if by is None and fresh.games.filter(state=Game.State.STRUCK).count() >= MAX_STRUCK:
            raise Refused(_("Auf dieser Liste sind schon %(count)s Spiele gestrichen.") % {"count": MAX_STRUCK})
        later = renumbered(ledger_of(fresh), game.number or 0, -1)
        revision = revise(game, by, reason, state=Game.State.STRUCK, number=None, disputed=False)
        _store_numbers(later)
        return revision


def insert_game(
    game_list: GameList, uid: UUID, number: int, declarer: int | None, facts: Facts, by: Official | None, reason: str
) -> Game:
    """Put a forgotten game in at this number; the later ones move down."""
    with changing_list(game_list) as fresh:
        if known := fresh.games.filter(uid=uid).first():
            raise AlreadyStored(known)
        check_writable(fresh, by)
        ledger = ledger_of(fresh)
        _check_insert(ledger, number)
        fields = line_fields(fresh, fresh.rota.deal(number), declarer, facts)
        _store_numbers(renumbered(ledger, number, +1))
        game = new_game(fresh, number, by, uid=uid, state=Game.State.OPEN)
        game.save()
        revise(game, by, reason, **fields)
        _log(fresh, number, by, phrase("eingefügt"), reason)
        return game


def _check_insert(ledger: Ledger, number: int) -> None:
    if not 1 <= number <= ledger.next_number:
        message = _("Einfügen geht als Spiel 1 bis %(last)s.")
        raise Refused(message % {"last": ledger.next_number}, "number")
    if any(footer.last_game >= number for footer in ledger.footers):
        raise Refused(_("Danach zählen Summen vom Papier. Die Listenannahme muss sie zuerst zurücknehmen."), "number")
    check_room(ledger.game_list, ledger.next_number)


def renumbered(ledger: Ledger, number: int, step: int) -> list[Game]:
    """The games that move, changed in memory only, when one is inserted (+1) or struck (−1) at this number."""
    # No game may slide into or out of a stretch that a paper footer covers.
    edges = [edge for footer in ledger.footers for edge in (footer.first_game - 1, footer.last_game) if edge >= number]
    first, last = number + (step < 0), min(edges, default=ledger.next_number)
    moved = [game for game in ledger.games if first <= (game.number or 0) <= last]
    for game in moved:
        game.number = (game.number or 0) + step
        deal = ledger.game_list.rota.deal(game.number)
        game.dealer, game.table_size = deal.dealer, deal.size
    return moved


def _store_numbers(games: list[Game]) -> None:
    # Out of the way first: databases check uniqueness row by row.
    Game.objects.filter(pk__in=[game.pk for game in games]).update(number=-F("number"))
    Game.objects.bulk_update(games, ["number", "dealer", "table_size"])
