"""A fourth who joins a table of three."""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list, renew_results
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.lists.fourth import round_from
from tournaments.models import GameList, Official, Player
from tournaments.seating.latecomers import enter_for
from tournaments.seating.seat_checks import check_game, check_no_total, log_at, seat_at
from tournaments.seating.squads import check_squad
from tournaments.seating.substitutions import recount_stand_ins


@done_by(DIRECTOR)
def join_as_fourth(
    game_list: GameList, player: Player, first_game: int, by: Official, *, seen: int | None = None
) -> None:
    """He takes seat 4, and the number of rounds stays as it is."""
    with changing_list(game_list, seen) as ledger:
        fresh = ledger.game_list
        _check_join(ledger, first_game)
        check_squad(fresh.series.event, player)
        fresh.seats.create(series=fresh.series, number=4, entry=enter_for(fresh.series, player, by))
        fresh.size, fresh.fourth_joins_at = (4, None) if first_game == 1 else (3, first_game)
        _store_seats(fresh)
        log_at(fresh, by, phrase("spielt ab Spiel %(number)s als Vierter mit", number=first_game), player)


def _check_join(ledger: Ledger, first_game: int) -> None:
    if ledger.rota.leaver:
        raise Refused(_("An einen Tisch, von dem jemand gegangen ist, kann kein Vierter mehr kommen."))
    if len(ledger.rota.seats) != 3:
        raise Refused(_("Ein Vierter kann nur an einen Dreiertisch kommen."))
    check_game(ledger.game_list, first_game, "first_game")
    if first_game != round_from(first_game) or first_game < ledger.next_number:
        message = _("Ein Vierter steigt zu Beginn einer Runde ein. Die nächste beginnt mit Spiel %(number)s.")
        raise Refused(message % {"number": round_from(ledger.next_number)}, "first_game")


@done_by(DIRECTOR)
def send_fourth_away(game_list: GameList, by: Official) -> None:
    """Takes back a fourth who was to join and has not played a game."""
    with changing_list(game_list) as ledger:
        fresh = ledger.game_list
        if fresh.fourth_joins_at is None or max(ledger.held, default=0) >= fresh.fourth_joins_at:
            raise Refused(_("Der Vierte hat schon mitgespielt. Bitte benennen Sie einen Ersatzspieler."))
        check_no_total(seat := seat_at(fresh, 4))
        log_at(fresh, by, phrase("steigt doch nicht als Vierter ein"), seat.entry.player)
        seat.delete()
        fresh.substitutions.filter(seat=4).delete()
        fresh.fourth_joins_at = fresh.leaver = fresh.leaves_at = None  # only he made it possible for one to leave
        _store_seats(fresh)


def _store_seats(game_list: GameList) -> None:
    game_list.save(update_fields=["size", "fourth_joins_at", "leaver", "leaves_at"])
    renew_results(game_list.series.event_id, GameList.objects.filter(pk=game_list.pk))
    recount_stand_ins(game_list.series)
