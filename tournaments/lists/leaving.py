"""The game from which on a seat is given up. It can be moved, also after games have been entered."""

from dataclasses import replace

from django.utils.translation import gettext as _

from skat.rules.house import House
from skat.rules.lists import Rota
from skat.rules.phrases import phrase
from skat.rules.tally.questions import Kind
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list, check_list_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.lists.fourth import adopt_rota
from tournaments.lists.locks import title
from tournaments.models import GameList, Official


def leaving_at(rota: Rota, first_game: int) -> Rota:
    """One who takes the leaver's chair comes when he goes."""
    joins = first_game if rota.handed_over else rota.fourth_joins_at
    return replace(rota, fourth_joins_at=joins, leaves_at=first_game)


@done_by(DIRECTOR)
def move_leave(game_list: GameList, first_game: int, by: Official, *, seen: int | None = None) -> None:
    with changing_list(game_list) as ledger:
        check_list_seen(ledger.game_list, seen, with_progress=True)
        if ledger.rota.leaver is None:
            raise Refused(_("An diesem Tisch ist niemand gegangen."))
        give_up_seat(ledger, leaving_at(ledger.rota, first_game), by, handed_over=ledger.rota.handed_over)


def give_up_seat(ledger: Ledger, rota: Rota, by: Official, *, handed_over: bool = False) -> None:
    """For a caller that holds the lock, and recounts afterwards."""
    game_list, first_game = ledger.game_list, rota.leaves_at or 0
    if first_game < 2:
        raise Refused(
            _("Wer kein Spiel mitgespielt hat, wird als „nicht erschienen“ vom Tisch genommen."), "first_game"
        )
    if first_game > rota.games + 1:
        raise Refused(_("Die Liste hat %(games)s Spiele.") % {"games": rota.games}, "first_game")
    if not handed_over and first_game <= (rota.fourth_joins_at or 0):
        message = _("Der Vierte spielt erst ab Spiel %(number)s mit. Bis dahin kann niemand ohne Ersatz gehen.")
        raise Refused(message % {"number": rota.fourth_joins_at}, "first_game")
    adopt_rota(ledger, rota, Kind.OFFLINE_LEAVE, by)
    what = phrase("%(list)s: spielt ab Spiel %(number)s nicht mehr mit", list=title(game_list), number=first_game)
    record(game_list.series.event_id, by, what, game_list.seats.get(number=rota.leaver or 0).entry.player)


def comings_and_goings(rota: Rota, house: House) -> list[str]:
    """For whoever reads the list."""
    notes = []
    if rota.fourth_joins_at:
        notes.append(_("Platz 4 spielt ab Spiel %(number)s mit.") % {"number": rota.fourth_joins_at})
    if rota.leaves_at:
        bonus = house.loss_bonus.at(rota.deal(rota.leaves_at).size)
        gaps = {"seat": rota.leaver, "number": rota.leaves_at, "bonus": bonus}
        notes.append(_("Platz %(seat)s spielt ab Spiel %(number)s nicht mehr mit.") % gaps)
        if not rota.handed_over:
            notes.append(_("Ein verlorenes Spiel bringt den anderen ab dann %(bonus)s Punkte.") % gaps)
    return notes
