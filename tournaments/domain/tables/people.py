"""People who come late, stay away, go early or sit down at the wrong table. No result is lost by any of it.

A `Player` who is not saved yet is a guest who has just walked in.
"""

from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.domain.changes import changing, record
from tournaments.domain.events.entries import enter_players, withdraw
from tournaments.domain.leagues.lineups import bring_on, check_squad
from tournaments.domain.lists.ledger import changing_list, ledger_of
from tournaments.domain.lists.locks import title
from tournaments.domain.refusals import Refused
from tournaments.domain.tables.reseating import BEFORE_PLAY, Move, catch_up, not_begun, reseat, rewrite, tables_of
from tournaments.models import Entry, GameList, Occupant, Official, Player, Seat, Series
from tournaments.seating.sizes import FEWEST_PLAYERS


def seat_latecomer(series: Series, player: Player, by: Official) -> list[Move]:
    with changing(series.event_id):
        _enter(series, player, by)
        return catch_up(series, by)


def no_show(game_list: GameList, seat: int, by: Official, successor: Player | None = None) -> list[Move]:
    """Take off someone who was seated and never played. A successor takes the seat in his own name."""
    with changing(game_list.series.event_id):
        series = Series.objects.select_related("event").get(pk=game_list.series_id)
        entry = _seat(game_list, seat).entry
        _log(game_list, by, phrase("nicht erschienen"), entry.player)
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
        new = _enter(series, successor, by).pk
        return rewrite(series, {game_list: table}, [[new if entry == gone.pk else entry for entry in table]])
    if series.state in BEFORE_PLAY:
        return catch_up(series, by)
    if len(table) > FEWEST_PLAYERS:
        return rewrite(series, {game_list: table}, [[entry for entry in table if entry != gone.pk]])
    return reseat(series, free, {entry for table in free.values() for entry in table} - {gone.pk})


def next_round(game_list: GameList) -> int:
    """The first game that opens a round of three and is not on the list yet."""
    number = ledger_of(game_list).next_number
    return number + (1 - number) % 3


def join_as_fourth(game_list: GameList, player: Player, first_game: int, by: Official) -> None:
    """He takes seat 4, and the number of rounds stays as it is."""
    with changing_list(game_list) as fresh:
        _check_join(fresh, first_game)
        check_squad(fresh.series.event, player)
        fresh.seats.create(series=fresh.series, number=4, entry=_enter(fresh.series, player, by))
        fresh.size, fresh.fourth_joins_at = (4, None) if first_game == 1 else (3, first_game)
        fresh.save(update_fields=["size", "fourth_joins_at"])
        _log(fresh, by, phrase("spielt ab Spiel %(number)s als Vierter mit", number=first_game), player)


def _check_join(game_list: GameList, first_game: int) -> None:
    if game_list.seats.count() != 3:
        raise Refused(_("Ein Vierter kann nur an einen Dreiertisch kommen."))
    _check_game(game_list, first_game, "first_game")
    if first_game % 3 != 1 or first_game < next_round(game_list):
        message = _("Ein Vierter steigt zu Beginn einer Runde ein. Die nächste beginnt mit Spiel %(number)s.")
        raise Refused(message % {"number": next_round(game_list)}, "first_game")


def send_fourth_away(game_list: GameList, by: Official) -> None:
    """Takes back a fourth who was to join and has not played a game."""
    with changing_list(game_list) as fresh:
        if fresh.fourth_joins_at is None or ledger_of(fresh).next_number > fresh.fourth_joins_at:
            raise Refused(_("Der Vierte hat schon mitgespielt. Bitte benennen Sie einen Ersatzspieler."))
        seat = _seat(fresh, 4)
        _log(fresh, by, phrase("steigt doch nicht als Vierter ein"), seat.entry.player)
        seat.delete()
        fresh.occupants.filter(seat=4).delete()
        fresh.fourth_joins_at = None
        fresh.save(update_fields=["fourth_joins_at"])


def name_stand_in(
    game_list: GameList, seat: int, player: Player, first_game: int, by: Official, last_game: int | None = None
) -> Occupant:
    """He plays the list on, and scores for the seat's owner."""
    with changing_list(game_list) as fresh:
        _check_stretch(fresh, first_game, last_game)
        _check_free(fresh.series, player)
        bring_on(fresh.series.event, player, instead_of=_seat(fresh, seat).entry.player)
        earlier = fresh.occupants.filter(seat=seat, credited=True, last_game=None, first_game__lt=first_game)
        earlier.update(last_game=first_game - 1)
        _log(fresh, by, phrase("Ersatz auf Platz %(seat)s ab Spiel %(number)s", seat=seat, number=first_game), player)
        return fresh.occupants.create(seat=seat, player=player, first_game=first_game, last_game=last_game)


def wrong_seat(game_list: GameList, seat: int, last_game: int, by: Official, sitter: Player | None = None) -> Occupant:
    """The seat's owner scores nothing up to that game, whoever sat there. The others keep everything."""
    with changing_list(game_list) as fresh:
        owner = _seat(fresh, seat).entry.player
        _check_stretch(fresh, 1, last_game)
        _check_footers(fresh, last_game)
        fresh.occupants.filter(seat=seat, credited=False).delete()
        _log(fresh, by, phrase("saß falsch, keine Punkte bis Spiel %(number)s", number=last_game), owner)
        stretch = {"first_game": 1, "last_game": last_game}
        return fresh.occupants.create(seat=seat, player=sitter or owner, credited=False, **stretch)


def take_back(occupant: Occupant, by: Official) -> None:
    with changing_list(occupant.game_list) as fresh:
        Occupant.objects.filter(pk=occupant.pk).delete()
        what = phrase("Ersatz zurückgenommen") if occupant.credited else phrase("falscher Platz zurückgenommen")
        _log(fresh, by, what, occupant.player)


def _seat(game_list: GameList, number: int) -> Seat:
    if seat := game_list.seats.select_related("entry__player").filter(number=number).first():
        return seat
    raise Refused(_("An diesem Tisch gibt es keinen Platz %(seat)s.") % {"seat": number}, "seat")


def _enter(series: Series, player: Player, by: Official) -> Entry:
    _check_free(series, player)
    (entry,) = enter_players(series.event, [player], by)
    if entry.status == Entry.Status.CUT:
        raise Refused(_("%(name)s ist nicht weitergekommen.") % {"name": player}, "player")
    return entry


def _check_free(series: Series, player: Player) -> None:
    if player.pk is None:
        player.save()
    if seat := series.seats.filter(entry__player=player, game_list__isnull=False).values("game_list__table").first():
        message = _("%(name)s sitzt in dieser Serie schon an Tisch %(table)s.")
        raise Refused(message % {"name": player, "table": seat["game_list__table"]}, "player")
    if series.event.entries.filter(player=player, status=Entry.Status.EXCLUDED).exists():
        raise Refused(_("%(name)s ist vom Turnier ausgeschlossen.") % {"name": player}, "player")


def _check_game(game_list: GameList, number: int, field: str) -> None:
    if not 1 <= number <= game_list.planned_games:
        message = _("Die Liste hat %(games)s Spiele, ein Spiel %(number)s gibt es nicht.")
        raise Refused(message % {"games": game_list.planned_games, "number": number}, field)


def _check_stretch(game_list: GameList, first_game: int, last_game: int | None) -> None:
    _check_game(game_list, first_game, "first_game")
    if last_game is not None:
        _check_game(game_list, last_game, "last_game")
        if last_game < first_game:
            raise Refused(_("Das letzte Spiel liegt vor dem ersten."), "last_game")


def _check_footers(game_list: GameList, last_game: int) -> None:
    if game_list.footers.filter(withdrawn=False, first_game__lte=last_game, last_game__gt=last_game).exists():
        message = _(
            "Die Summen vom Papier reichen über Spiel %(number)s hinaus. Bitte nehmen Sie sie zuerst zurück, "
            "und tragen Sie sie danach in zwei Teilen ein."
        )
        raise Refused(message % {"number": last_game}, "last_game")


def _log(game_list: GameList, by: Official, what: Phrase, player: Player) -> None:
    record(game_list.series.event_id, by, phrase("%(list)s: %(what)s", list=title(game_list), what=what), player)
