"""What a case does to a list. The cases themselves are the business of the `rulings` app."""

from uuid import UUID

from django.utils.translation import gettext as _

from skat.rules.alignment import is_same
from skat.rules.statements import Dispute, Line, State, Statement
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Forbidden
from tournaments.core.results import changing_list
from tournaments.lists.bars import bar_on
from tournaments.lists.corrections import take_off
from tournaments.lists.former_places import put_back
from tournaments.lists.games import check_room, hold_line, is_fillable, room_for
from tournaments.lists.statements import add_statement, judged, new_line, why_outranked
from tournaments.models import Game, GameList, GameStatement, Official, PhoneGame


def game_in_dispute(game_list: GameList, uid: UUID, number: int, by: Official | None) -> Game:
    """The game at that number. An official can name one that only the paper list has so far."""
    with changing_list(game_list) as ledger:
        line = ledger.line(number)
        if line is None and by and (number != ledger.next_number or not ledger.in_play):
            check_room(number, room_for(ledger.game_list, by))
            line = new_line(ledger, number)
        return Game.objects.get(pk=(line or hold_line(ledger, uid, number, by)).pk)


def mark_dispute(game_list: GameList, game_id: int, dispute: Dispute) -> None:
    with changing_list(game_list):
        Game.objects.filter(pk=game_id).update(dispute=dispute)


def release_line(game_list: GameList, game_id: int) -> None:
    """After a call was withdrawn, and the game's dispute is marked anew."""
    with changing_list(game_list) as ledger:
        line = ledger.line_with(game_id)
        if not line.statements and line.dispute == Dispute.WITHDRAWN:
            Game.objects.filter(pk=game_id).update(number=None)  # the list never had this game
        elif said := _kept_waiting(ledger, line):
            add_statement(ledger, line, said, None, _("Vom Handy nachgereicht"))


def _kept_waiting(ledger: Ledger, line: Line) -> Statement | None:
    """The game that a phone sent for the open line during the call. Of several, the desk has to choose."""
    sent = [each for each in line.objections if each.outcome]
    if len(sent) != 1 or not (ledger.in_play and is_fillable(line)) or ledger.sums_with(line.number or 0):
        return None
    taken = (each for each in ledger.phone_games if each.game_id == line.pk and each.fate == PhoneGame.Fate.TAKEN)
    if (line.number or 0) > ledger.game_list.planned_games or not any(
        is_same(ledger.as_statement(each), sent[0]) for each in taken
    ):
        return None
    said = judged(ledger.game_list, line.deal, sent[0].declarer, sent[0].facts, bar_on(line), keep_refused=True)
    return said if said.outcome else None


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
