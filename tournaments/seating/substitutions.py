"""Someone else in a seat for some games: a stand-in, or a player at the wrong table."""

from django.db.models import Q
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list, renew_results
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.models import GameList, Official, Player, Series, Substitution
from tournaments.seating.seat_checks import check_free, check_game, log_at, seat_at
from tournaments.seating.squads import bring_on


@done_by(DIRECTOR)
def name_stand_in(
    game_list: GameList,
    seat: int,
    player: Player,
    first_game: int,
    by: Official,
    last_game: int | None = None,
    *,
    seen: int | None = None,
) -> Substitution:
    """He plays the list on, and scores for the seat's owner."""
    with changing_list(game_list, seen) as ledger:
        fresh = ledger.game_list
        _check_stretch(fresh, first_game, last_game)
        if seat == ledger.rota.left_before(first_game):
            message = _("Platz %(seat)s spielt ab Spiel %(number)s nicht mehr mit.")
            raise Refused(message % {"seat": seat, "number": fresh.leaves_at}, "seat")
        check_free(fresh.series, player)
        _check_one_seat(ledger, player, first_game, last_game)
        bring_on(fresh.series.event, player, instead_of=seat_at(fresh, seat).entry.player)
        earlier = fresh.substitutions.filter(seat=seat, credited=True, last_game=None)
        earlier.filter(first_game__gte=first_game).delete()
        earlier.update(last_game=first_game - 1)
        log_at(fresh, by, phrase("Ersatz auf Platz %(seat)s ab Spiel %(number)s", seat=seat, number=first_game), player)
        made = fresh.substitutions.create(seat=seat, player=player, first_game=first_game, last_game=last_game)
        recount_stand_ins(fresh.series)
        return made


@done_by(DIRECTOR)
def wrong_seat(
    game_list: GameList,
    seat: int,
    last_game: int,
    by: Official,
    sitter: Player | None = None,
    *,
    seen: int | None = None,
) -> Substitution:
    """The seat's owner scores nothing up to that game, whoever sat there. The others keep everything."""
    with changing_list(game_list, seen) as ledger:
        fresh = ledger.game_list
        owner = seat_at(fresh, seat).entry.player
        _check_stretch(fresh, 1, last_game)
        _check_sums(ledger, last_game)
        if sitter != owner and fresh.seats.filter(entry__player=sitter).exists():
            message = _("%(name)s gehört selbst an diesen Tisch und kann hier nicht falsch gesessen haben.")
            raise Refused(message % {"name": sitter}, "player")
        fresh.substitutions.filter(seat=seat, credited=False).delete()
        log_at(fresh, by, phrase("saß falsch, keine Punkte bis Spiel %(number)s", number=last_game), owner)
        stretch = {"first_game": 1, "last_game": last_game}
        return fresh.substitutions.create(seat=seat, player=sitter or owner, credited=False, **stretch)


@done_by(DIRECTOR)
def take_back(substitution: Substitution, by: Official) -> None:
    with changing_list(substitution.game_list) as ledger:
        if Substitution.objects.filter(pk=substitution.pk).delete()[0]:
            what = phrase("Ersatz zurückgenommen") if substitution.credited else phrase("falscher Platz zurückgenommen")
            log_at(ledger.game_list, by, what, substitution.player)
            recount_stand_ins(ledger.game_list.series)


def recount_stand_ins(series: Series) -> None:
    """A list asks about a stand-in who also sits elsewhere, so it depends on who sits at the other tables."""
    seated = Q(substitutions__player__entries__seats__series=series)
    if lists := series.lists.filter(Q(questions__gt=0) | seated, substitutions__credited=True).distinct():
        renew_results(series.event_id, lists)


def _check_one_seat(ledger: Ledger, player: Player, first_game: int, last_game: int | None) -> None:
    for each in ledger.substitutions:
        first_shared = max(each.first_game, first_game)
        overlaps = each.covers(each.seat, first_shared) and first_shared <= (last_game or first_shared)
        if each.credited and each.player == player and overlaps:
            message = _("%(name)s saß in Spiel %(number)s schon als Ersatz auf Platz %(seat)s.")
            raise Refused(message % {"name": player, "number": first_shared, "seat": each.seat}, "player")


def _check_stretch(game_list: GameList, first_game: int, last_game: int | None) -> None:
    check_game(game_list, first_game, "first_game")
    if last_game is not None:
        check_game(game_list, last_game, "last_game")
        if last_game < first_game:
            raise Refused(_("Das letzte Spiel liegt vor dem ersten."), "last_game")


def _check_sums(ledger: Ledger, last_game: int) -> None:
    if any(sums.first_game <= last_game < sums.last_game for sums in ledger.sums):
        message = _(
            "Die Summen vom Papier reichen über Spiel %(number)s hinaus. Bitte nehmen Sie sie zuerst zurück, "
            "und tragen Sie sie danach in zwei Teilen ein."
        )
        raise Refused(message % {"number": last_game}, "last_game")
