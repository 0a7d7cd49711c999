"""Someone must go during a list, and nobody can stand in. He keeps what he has scored."""

from dataclasses import replace

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from skat.rules.tally.questions import Kind
from tournaments.core.changes import changing
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.results import changing_list, check_list_seen, renew_results
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.lists.fourth import adopt_rota
from tournaments.lists.leaving import give_up_seat
from tournaments.models import Entry, GameList, Official, Seat, Series
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS
from tournaments.seating.reseating import Move, not_begun, rewrite, tables_of
from tournaments.seating.seat_checks import check_game, log_at, seat_at
from tournaments.seating.squads import team_names


def can_spare_one(ledger: Ledger) -> bool:
    return ledger.rota.leaver is None and len(ledger.rota.seats) > FEWEST_PLAYERS


@done_by(DIRECTOR)
def go_on_without(game_list: GameList, seat: int, first_game: int, by: Official, *, seen: int | None = None) -> None:
    """A four goes on as a three, or a five as a four. Those who stay deal as often as they would have."""
    with changing_list(game_list) as ledger:
        check_list_seen(ledger.game_list, seen, with_progress=True)
        _check_leaver(ledger, seat)
        check_game(ledger.game_list, first_game, "first_game")
        if not can_spare_one(ledger):
            raise Refused(_("Zum Skat gehören mindestens drei."))
        give_up_seat(ledger, replace(ledger.rota, leaver=seat, leaves_at=first_game), by)


@done_by(DIRECTOR)
def take_back_leave(game_list: GameList, by: Official, *, seen: int | None = None) -> None:
    with changing_list(game_list, seen) as ledger:
        rota = ledger.rota
        if rota.leaver is None or rota.leaves_at is None:
            raise Conflict(_("An diesem Tisch ist niemand gegangen."))
        if max(ledger.held, default=0) >= rota.leaves_at:
            message = _("Ab Spiel %(number)s wurde schon ohne diesen Platz gespielt.")
            raise Refused(message % {"number": rota.leaves_at})
        if rota.handed_over:
            raise Refused(_("Bitte nehmen Sie stattdessen Platz 4 zurück."))
        adopt_rota(ledger, replace(rota, leaver=None, leaves_at=None), Kind.OFFLINE_LEAVE, by)
        log_at(ledger.game_list, by, phrase("spielt doch weiter"), seat_at(ledger.game_list, rota.leaver).entry.player)


def spare_seats(ledger: Ledger) -> QuerySet[Seat]:
    """Of those who could come over to this three. On a match day everybody has his table."""
    series = ledger.game_list.series
    fours = not_begun(series).filter(size__gt=FEWEST_PLAYERS, confirmed=False)
    seats = series.seats.filter(game_list__in=fours, entry__status=Entry.Status.PLAYING)
    if len(ledger.rota.seats) != FEWEST_PLAYERS or team_names(series.event):
        return seats.none()
    return seats.select_related("entry__player", "game_list").order_by("-game_list__table", "-number")


@done_by(DIRECTOR)
def bring_over(
    game_list: GameList, seat: int, entry: Entry, first_game: int, by: Official, *, seen: int | None = None
) -> list[Move]:
    """A player from a four that has not begun takes the leaver's chair at a three, and scores for himself."""
    with changing(game_list.series.event_id), changing_list(game_list, seen) as ledger:
        fresh = ledger.game_list
        _check_leaver(ledger, seat)
        check_game(fresh, first_game, "first_game")
        if not (spare := spare_seats(ledger).filter(entry=entry).first()):
            message = _("%(name)s kann nicht herüberkommen. Das geht nur von einem Vierertisch ohne Einträge.")
            raise Refused(message % {"name": entry.player}, "entry")
        if first_game < ledger.next_number:
            raise Refused(_("Spiel %(number)s ist schon eingetragen.") % {"number": first_game}, "first_game")
        tables = tables_of(fresh.series.lists.filter(pk=spare.game_list_id or 0))
        rewrite(fresh.series, tables, [[each for each in table if each != entry.pk] for table in tables.values()])
        fresh.seats.create(series=fresh.series, number=4, entry=entry)
        rota = replace(ledger.rota, fourth_joins_at=first_game, leaver=seat, leaves_at=first_game)
        give_up_seat(ledger, rota, by, handed_over=True)
        renew_results(fresh.series.event_id, GameList.objects.filter(pk=fresh.pk))
        log_at(fresh, by, phrase("kommt zu Spiel %(number)s von einem anderen Tisch", number=first_game), entry.player)
    return [Move(entry.pk, fresh.table, 4)]


@done_by(DIRECTOR)
def end_without(game_list: GameList, seat: int, last_game: int, by: Official, *, seen: int | None = None) -> None:
    """The list is complete with that game, and everybody keeps what he has."""
    with changing_list(game_list, seen) as ledger:
        fresh = ledger.game_list
        _check_published(fresh)
        check_game(fresh, last_game, "last_game")
        if (last := max([0, *ledger.held, *(line.number or 0 for line in ledger.lines)])) > last_game:
            raise Refused(_("Spiel %(number)s ist schon eingetragen.") % {"number": last}, "last_game")
        GameList.objects.filter(pk=fresh.pk).update(game_limit=last_game, limit_is_guess=False)
        what = phrase("muss gehen, Schluss nach Spiel %(number)s", number=last_game)
        log_at(fresh, by, what, seat_at(fresh, seat).entry.player)


def _check_leaver(ledger: Ledger, seat: int) -> None:
    _check_published(ledger.game_list)
    seat_at(ledger.game_list, seat)
    if ledger.rota.leaver is not None:
        message = _("Platz %(seat)s ist schon gegangen. Jetzt hilft nur ein Ersatz, oder die Liste endet.")
        raise Conflict(message % {"seat": ledger.rota.leaver})


def _check_published(game_list: GameList) -> None:
    if game_list.series.state == Series.State.DRAFT:
        raise Conflict(_("Die Serie hat noch nicht begonnen."))
