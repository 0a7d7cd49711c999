"""The game from which on a fourth plays. It can be moved, also after games have been entered."""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from skat.rules.statements import Line, State, Statement
from skat.rules.tally.questions import Kind
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.lists.bars import bar_on
from tournaments.lists.games import is_fillable
from tournaments.lists.locks import title
from tournaments.lists.statements import add_statement, judged
from tournaments.models import GameList, Official


def round_from(number: int) -> int:
    """The first game from this one on that opens a round of three."""
    return number + (1 - number) % 3


def as_sent(ledger: Ledger, line: Line) -> Statement | None:
    """What an open line would say if the facts that it holds were entered now; nothing if the rules refuse them."""
    if not (is_fillable(line) and line.verdict):
        return None
    deal = ledger.rota.deal(line.number or 0)
    said = judged(ledger.game_list, deal, line.declarer, line.facts, bar_on(line), keep_refused=True)
    return said if said.outcome else None


@done_by(DIRECTOR)
def move_join(game_list: GameList, first_game: int, by: Official, *, seen: int | None = None) -> None:
    with changing_list(game_list, seen) as ledger:
        fresh = ledger.game_list
        fresh.size, fresh.fourth_joins_at = (4, None) if first_game == 1 else (3, first_game)
        _check_move(ledger, first_game)
        fresh.save(update_fields=["size", "fourth_joins_at"])
        moved = ledger_of(fresh)
        for line in moved.games:  # games that a phone had kept were refused if they broke the wrong order of dealing
            if (line.number or 0) <= fresh.planned_games and (said := as_sent(moved, line)):
                add_statement(moved, line, said, by)
        for question in moved.tally.questions:
            if question.kind is Kind.OFFLINE_JOIN:
                fresh.answers.create(question=question.key, by=by)
        what = phrase("%(list)s: Der Vierte spielt ab Spiel %(number)s mit", list=title(fresh), number=first_game)
        record(fresh.series.event_id, by, what, ledger.seats[-1].entry.player)


def _check_move(ledger: Ledger, first_game: int) -> None:
    rota = ledger.game_list.rota
    if len(ledger.rota.seats) != 4:
        raise Refused(_("An diesem Tisch gibt es keinen Vierten."))
    if first_game != round_from(first_game) or not 1 <= first_game <= 3 * rota.rounds + 1:
        raise Refused(_("Ein Vierter steigt zu Beginn einer Runde ein: Spiel 1, 4, 7 und so weiter."), "first_game")
    if max(ledger.held, default=0) > rota.games:
        raise Refused(_("Die Liste hätte dann nur %(games)s Spiele.") % {"games": rota.games}, "first_game")
    for line in ledger.games:
        if (line.number or 0) < first_game and line.state == State.SCORED and line.declarer == 4:
            message = _("In Spiel %(number)s war der Vierte schon Alleinspieler.")
            raise Refused(message % {"number": line.number}, "first_game")
    if any(rota.deal(number).size != len(sums.seats) for sums in ledger.sums for number in sums.numbers):
        message = _("Das passt nicht zu den Summen vom Papier. Bitte nehmen Sie diese zuerst zurück.")
        raise Refused(message, "first_game")
