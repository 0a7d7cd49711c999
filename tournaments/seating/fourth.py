"""A fourth who joins a table of three."""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.ledger import changing_list, ledger_of
from tournaments.core.refusals import Refused
from tournaments.models import GameList, Official, Player
from tournaments.seating.latecomers import enter_for
from tournaments.seating.seat_checks import check_game, log_at, seat_at
from tournaments.seating.squads import check_squad


def next_round(game_list: GameList) -> int:
    """The first game that opens a round of three and is not on the list yet."""
    number = ledger_of(game_list).next_number
    return number + (1 - number) % 3


def join_as_fourth(game_list: GameList, player: Player, first_game: int, by: Official) -> None:
    """He takes seat 4, and the number of rounds stays as it is."""
    with changing_list(game_list) as fresh:
        _check_join(fresh, first_game)
        check_squad(fresh.series.event, player)
        fresh.seats.create(series=fresh.series, number=4, entry=enter_for(fresh.series, player, by))
        fresh.size, fresh.fourth_joins_at = (4, None) if first_game == 1 else (3, first_game)
        fresh.save(update_fields=["size", "fourth_joins_at"])
        log_at(fresh, by, phrase("spielt ab Spiel %(number)s als Vierter mit", number=first_game), player)


def _check_join(game_list: GameList, first_game: int) -> None:
    if game_list.seats.count() != 3:
        raise Refused(_("Ein Vierter kann nur an einen Dreiertisch kommen."))
    check_game(game_list, first_game, "first_game")
    if first_game % 3 != 1 or first_game < next_round(game_list):
        message = _("Ein Vierter steigt zu Beginn einer Runde ein. Die nächste beginnt mit Spiel %(number)s.")
        raise Refused(message % {"number": next_round(game_list)}, "first_game")


def send_fourth_away(game_list: GameList, by: Official) -> None:
    """Takes back a fourth who was to join and has not played a game."""
    with changing_list(game_list) as fresh:
        if fresh.fourth_joins_at is None or ledger_of(fresh).next_number > fresh.fourth_joins_at:
            raise Refused(_("Der Vierte hat schon mitgespielt. Bitte benennen Sie einen Ersatzspieler."))
        seat = seat_at(fresh, 4)
        log_at(fresh, by, phrase("steigt doch nicht als Vierter ein"), seat.entry.player)
        seat.delete()
        fresh.occupants.filter(seat=4).delete()
        fresh.fourth_joins_at = None
        fresh.save(update_fields=["fourth_joins_at"])
