"""A later ruling can put a struck game back: in its place, and with the people who were at the table then."""

from skat.rules.statements import Dispute, Line
from tournaments.core.ledger import Ledger
from tournaments.lists.games import check_room, extend_limit
from tournaments.lists.renumbering import INSERT, former_places, last_after_insertion, next_turn, renumber
from tournaments.models import Doubt, Game
from tournaments.models.game import FormerPlace


def former_place(ledger: Ledger, line: Line) -> dict[str, object] | None:
    """To be stored with a game that is struck. Without a case it never comes back."""
    if line.dispute == Dispute.NONE:
        return None
    place = _place_at(ledger, line.number or 0)
    return place.model_dump() | {"turn": next_turn(former_places(ledger.game_list), place.number)}


def _place_at(ledger: Ledger, number: int) -> FormerPlace:
    others = [each for each in ledger.substitutions if each.covers(each.seat, number)]
    return FormerPlace(
        number=number,
        with_fourth=ledger.rota.deal(number).columns > 3,
        without_leaver=ledger.rota.left_before(number) is not None,
        stand_ins=[each.seat for each in others if each.credited],
        wrong_seats=[each.seat for each in others if not each.credited],
    )


def put_back(ledger: Ledger, line: Line) -> None:
    game = Game.objects.get(pk=line.pk)
    # The first release kept only the number.
    place = FormerPlace(**game.former_place or {"number": line.standing.number or ledger.next_number})
    last = last_after_insertion(ledger, place.number)
    renumber(ledger, place.number, INSERT, coming_back=line.pk)
    _rejoin(ledger, place)
    check_room(last, ledger.rota.games)
    extend_limit(ledger.game_list, last)
    Game.objects.filter(pk=line.pk).update(number=place.number, former_place=None)
    line.number = place.number
    if not _place_at(ledger, place.number).has_the_people_of(place):
        ledger.game_list.doubts.create(cause=Doubt.Cause.SEATING, number=place.number)


def _rejoin(ledger: Ledger, place: FormerPlace) -> None:
    """What had begun or ended with the game takes it in again."""
    number, game_list = place.number, ledger.game_list
    for each in ledger.substitutions:
        beside = each.first_game == number + 1 or each.last_game == number - 1
        if beside and each.seat in (place.stand_ins if each.credited else place.wrong_seats):
            each.first_game = min(each.first_game, number)
            each.last_game = each.last_game and max(each.last_game, number)
            each.save(update_fields=["first_game", "last_game"])
    if place.with_fourth and game_list.fourth_joins_at == number + 1:
        game_list.fourth_joins_at = number
    if place.without_leaver and game_list.leaves_at == number + 1 and (game_list.fourth_joins_at or 0) <= number:
        game_list.leaves_at = number
    game_list.save(update_fields=["fourth_joins_at", "leaves_at"])
    ledger.rota = game_list.rota
