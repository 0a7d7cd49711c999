"""People who come late, stay away, go early or sit down at the wrong table. No result is lost by any of it.

A `Player` who is not saved yet is a guest who has just walked in.
"""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing
from tournaments.core.ledger import current
from tournaments.core.refusals import Refused
from tournaments.core.results import check_list_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.events.entries import enter_players, withdraw
from tournaments.models import Entry, GameList, Official, Player, Series
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS
from tournaments.seating.reseating import BEFORE_PLAY, Move, catch_up, not_begun, reseat, rewrite, tables_of
from tournaments.seating.seat_checks import check_free, log_at, seat_at
from tournaments.seating.squads import bring_on


@done_by(DIRECTOR)
def seat_latecomer(series: Series, player: Player, by: Official) -> list[Move]:
    with changing(series.event_id):
        enter_for(series, player, by)
        return catch_up(series, by)


@done_by(DIRECTOR)
def no_show(
    game_list: GameList, seat: int, by: Official, successor: Player | None = None, *, seen: int | None = None
) -> list[Move]:
    """Take off someone who was seated and never played. A successor takes the seat in his own name."""
    with changing(game_list.series.event_id):
        game_list = current(game_list)
        series = game_list.series
        check_list_seen(game_list, seen)
        entry = seat_at(game_list, seat).entry
        is_excluded = entry.status == Entry.Status.EXCLUDED
        log_at(game_list, by, phrase("vom Tisch genommen") if is_excluded else phrase("nicht erschienen"), entry.player)
        Entry.objects.filter(pk=entry.pk, status=Entry.Status.PLAYING).update(status=Entry.Status.WITHDRAWN)
        moves = _fill_gap(series, game_list, entry, successor, by)
        withdraw(entry, by)
        return moves


def _fill_gap(series: Series, game_list: GameList, gone: Entry, successor: Player | None, by: Official) -> list[Move]:
    free = tables_of(not_begun(series))
    if game_list not in free:
        raise Refused(_("An diesem Tisch wird schon gespielt. Bitte benennen Sie einen Ersatzspieler."))
    table = free[game_list]
    if successor:
        bring_on(series.event, successor, instead_of=gone.player)
        new = enter_for(series, successor, by).pk
        return rewrite(series, {game_list: table}, [[new if entry == gone.pk else entry for entry in table]])
    if series.state in BEFORE_PLAY:
        return catch_up(series, by)
    if len(table) > FEWEST_PLAYERS:
        return rewrite(series, {game_list: table}, [[entry for entry in table if entry != gone.pk]])
    return reseat(series, free, {entry for table in free.values() for entry in table} - {gone.pk})


def enter_for(series: Series, player: Player, by: Official) -> Entry:
    check_free(series, player)
    return enter_players(series.event, [player], by)[0]
