"""Someone else in a seat for some games: a stand-in, or a player at the wrong table."""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.ledger import changing_list
from tournaments.core.refusals import Refused
from tournaments.models import GameList, Occupant, Official, Player
from tournaments.seating.seat_checks import check_free, check_game, log_at, seat_at
from tournaments.seating.squads import bring_on


def name_stand_in(
    game_list: GameList, seat: int, player: Player, first_game: int, by: Official, last_game: int | None = None
) -> Occupant:
    """He plays the list on, and scores for the seat's owner."""
    with changing_list(game_list) as fresh:
        _check_stretch(fresh, first_game, last_game)
        check_free(fresh.series, player)
        bring_on(fresh.series.event, player, instead_of=seat_at(fresh, seat).entry.player)
        earlier = fresh.occupants.filter(seat=seat, credited=True, last_game=None, first_game__lt=first_game)
        earlier.update(last_game=first_game - 1)
        log_at(fresh, by, phrase("Ersatz auf Platz %(seat)s ab Spiel %(number)s", seat=seat, number=first_game), player)
        return fresh.occupants.create(seat=seat, player=player, first_game=first_game, last_game=last_game)


def wrong_seat(game_list: GameList, seat: int, last_game: int, by: Official, sitter: Player | None = None) -> Occupant:
    """The seat's owner scores nothing up to that game, whoever sat there. The others keep everything."""
    with changing_list(game_list) as fresh:
        owner = seat_at(fresh, seat).entry.player
        _check_stretch(fresh, 1, last_game)
        _check_footers(fresh, last_game)
        fresh.occupants.filter(seat=seat, credited=False).delete()
        log_at(fresh, by, phrase("saß falsch, keine Punkte bis Spiel %(number)s", number=last_game), owner)
        stretch = {"first_game": 1, "last_game": last_game}
        return fresh.occupants.create(seat=seat, player=sitter or owner, credited=False, **stretch)


def take_back(occupant: Occupant, by: Official) -> None:
    with changing_list(occupant.game_list) as fresh:
        Occupant.objects.filter(pk=occupant.pk).delete()
        what = phrase("Ersatz zurückgenommen") if occupant.credited else phrase("falscher Platz zurückgenommen")
        log_at(fresh, by, what, occupant.player)


def _check_stretch(game_list: GameList, first_game: int, last_game: int | None) -> None:
    check_game(game_list, first_game, "first_game")
    if last_game is not None:
        check_game(game_list, last_game, "last_game")
        if last_game < first_game:
            raise Refused(_("Das letzte Spiel liegt vor dem ersten."), "last_game")


def _check_footers(game_list: GameList, last_game: int) -> None:
    if game_list.footers.filter(withdrawn=False, first_game__lte=last_game, last_game__gt=last_game).exists():
        message = _(
            "Die Summen vom Papier reichen über Spiel %(number)s hinaus. Bitte nehmen Sie sie zuerst zurück, "
            "und tragen Sie sie danach in zwei Teilen ein."
        )
        raise Refused(message % {"number": last_game}, "last_game")
