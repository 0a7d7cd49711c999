"""What a case does to a list. The cases themselves are the business of the `rulings` app."""

from uuid import UUID

from skat.rules.statements import Dispute, State, Statement
from tournaments.core.refusals import Forbidden
from tournaments.core.results import changing_list
from tournaments.lists.corrections import take_off
from tournaments.lists.former_places import put_back
from tournaments.lists.games import check_room, hold_line, room_for
from tournaments.lists.statements import add_statement, new_line, why_outranked
from tournaments.models import Game, GameList, GameStatement, Official


def game_in_dispute(game_list: GameList, uid: UUID, number: int, by: Official | None) -> Game:
    """The game at that number. An official can name one that only the paper list has so far."""
    with changing_list(game_list) as ledger:
        line = ledger.line(number)
        if line is None and by and number != ledger.next_number:
            check_room(number, room_for(ledger.game_list, by))
            line = new_line(ledger, number)
        return Game.objects.get(pk=(line or hold_line(ledger, uid, number, by)).pk)


def mark_dispute(game_list: GameList, game_id: int, dispute: Dispute) -> None:
    with changing_list(game_list):
        Game.objects.filter(pk=game_id).update(dispute=dispute)


def write_ruling(game_list: GameList, game_id: int, ruling: Statement, by: Official, reason: str) -> GameStatement:
    with changing_list(game_list) as ledger:
        line = ledger.line_with(game_id)
        if cause := why_outranked(line, ruling.authority):
            raise Forbidden(cause)
        if ruling.state == State.STRUCK and line.number:
            return take_off(ledger, line, ruling, by, reason)
        if ruling.state != State.STRUCK and line.number is None:
            put_back(ledger, line)
        return add_statement(ledger, line, ruling, by, reason)
