"""A game's number is only its place. When one is struck or inserted, all that is tied to later games moves along."""

from dataclasses import replace
from math import inf

from django.db.models import F
from django.utils.translation import gettext as _

from skat.rules.lists import Rota
from skat.rules.statements import Line
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.models import Game, GameList
from tournaments.models.game import FormerPlace

STRIKE, INSERT = -1, +1


def _start(first: int, number: int, step: int) -> int:
    """A stretch whose first game is struck begins with the next."""
    return first + step if first > number or (first == number and step == INSERT) else first


def _end(last: int, number: int, step: int) -> int:
    return last + step if last >= number else last


def rota_after(rota: Rota, number: int, step: int) -> Rota:
    joins, leaves = (first and _start(first, number, step) for first in (rota.fourth_joins_at, rota.leaves_at))
    return replace(rota, fourth_joins_at=joins, leaves_at=leaves)


def moving(ledger: Ledger, number: int, step: int) -> list[Line]:
    """The later games as they would stand. Nothing is stored."""
    rota, first = rota_after(ledger.rota, number, step), number + (step == STRIKE)
    places = ((line, (line.number or 0) + step) for line in ledger.games if (line.number or 0) >= first)
    return [replace(line, number=place, deal=rota.deal(place)) for line, place in places]


def with_gap(ledger: Ledger, number: int) -> Ledger:
    """The whole list as it would be counted once a gap is open at this number. Nothing is stored."""
    earlier = [line for line in ledger.games if (line.number or 0) < number]
    sums = [
        replace(
            each, first_game=_start(each.first_game, number, INSERT), last_game=_end(each.last_game, number, INSERT)
        )
        for each in ledger.sums
    ]
    return replace(
        ledger,
        rota=rota_after(ledger.rota, number, INSERT),
        lines=earlier + moving(ledger, number, INSERT),
        sums=sums,
        wrong_seats={seat: _end(last, number, INSERT) for seat, last in ledger.wrong_seats.items()},
    )


def why_immovable(ledger: Ledger, number: int, step: int) -> str:
    including = [sums for sums in ledger.sums if sums.includes(number)]
    if all(step == INSERT and number == sums.first_game and not sums.carries_over for sums in including):
        return ""
    return _("Hier zählen Summen vom Papier. Die Listenannahme muss sie berichtigen oder zurücknehmen.")


def last_after_insertion(ledger: Ledger, number: int) -> int:
    taken = ledger.held.union(line.number or 0 for line in ledger.lines)
    return max((each + 1 for each in taken if each >= number), default=number)


def renumber(ledger: Ledger, number: int, step: int, *, coming_back: int | None = None) -> None:
    """Closes the gap that a struck game has left at this number, or opens one there."""
    if cause := why_immovable(ledger, number, step):
        raise Refused(cause, "number")
    game_list = ledger.game_list
    games = Game.objects.filter(game_list=game_list)
    # Out of the way first: databases check uniqueness row by row.
    games.filter(number__gte=number).update(number=-(F("number") + step))
    games.filter(number__lt=0).update(number=-F("number"))
    later_sums = game_list.paper_sums.filter(withdrawn=False, first_game__gte=number)
    later_sums.update(first_game=F("first_game") + step, last_game=F("last_game") + step)
    _move_former_places(game_list, number, step, coming_back)
    _move_substitutions(ledger, number, step)
    _move_rota_and_limit(game_list, number, step)
    ledger.rota = game_list.rota


def former_places(game_list: GameList) -> dict[int, FormerPlace]:
    """By the game's id."""
    games = game_list.games.filter(number=None).values_list("pk", "former_place")
    return {pk: FormerPlace(**place) for pk, place in games if place}


def next_turn(places: dict[int, FormerPlace], number: int) -> int:
    return max((each.turn + 1 for each in places.values() if each.number == number), default=0)


def _move_former_places(game_list: GameList, number: int, step: int, coming_back: int | None) -> None:
    places = former_places(game_list)
    turn = places[coming_back].turn if coming_back in places else inf
    behind = next_turn(places, number)
    for pk, place in places.items():
        if (place.number, place.turn) > (number, turn):
            place.number += step
            place.turn += behind if place.number == number else 0
            Game.objects.filter(pk=pk).update(former_place=place.model_dump())


def _move_substitutions(ledger: Ledger, number: int, step: int) -> None:
    for each in ledger.substitutions:
        each.first_game = _start(each.first_game, number, step) if each.credited else 1
        each.last_game = each.last_game and _end(each.last_game, number, step)
        if each.last_game is not None and each.last_game < each.first_game:
            each.delete()  # its only game never was
        else:
            each.save(update_fields=["first_game", "last_game"])


def _move_rota_and_limit(game_list: GameList, number: int, step: int) -> None:
    rota = rota_after(game_list.rota, number, step)
    game_list.fourth_joins_at, game_list.leaves_at = rota.fourth_joins_at, rota.leaves_at
    game_list.game_limit = game_list.game_limit and _end(game_list.game_limit, number, step)
    game_list.save(update_fields=["fourth_joins_at", "leaves_at", "game_limit"])
