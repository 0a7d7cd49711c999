"""The game from which on a fourth plays. It can be moved, also after games have been entered."""

from dataclasses import replace

from django.utils.translation import gettext as _

from skat.rules.lists import Rota
from skat.rules.phrases import phrase
from skat.rules.statements import Line, Statement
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
        _check_move(ledger.rota, first_game)
        size, joins = (4, None) if first_game == 1 else (3, first_game)
        adopt_rota(ledger, replace(ledger.rota, size=size, fourth_joins_at=joins), Kind.OFFLINE_JOIN, by)
        what = phrase("%(list)s: Der Vierte spielt ab Spiel %(number)s mit", list=title(fresh), number=first_game)
        record(fresh.series.event_id, by, what, ledger.seats[-1].entry.player)


def _check_move(rota: Rota, first_game: int) -> None:
    if len(rota.seats) != 4:
        raise Refused(_("An diesem Tisch gibt es keinen Vierten."))
    if first_game != round_from(first_game) or not 1 <= first_game <= 3 * rota.rounds + 1:
        raise Refused(_("Ein Vierter steigt zu Beginn einer Runde ein: Spiel 1, 4, 7 und so weiter."), "first_game")
    if rota.handed_over or rota.left_before(first_game):
        message = _("Platz %(seat)s spielt ab Spiel %(number)s nicht mehr mit.")
        raise Refused(message % {"seat": rota.leaver, "number": rota.leaves_at}, "first_game")


def adopt_rota(ledger: Ledger, rota: Rota, settles: Kind, by: Official) -> None:
    """Another order of deals for a list that may have games. The caller holds the lock, and recounts afterwards."""
    _check_fits(ledger, rota)
    fresh, columns = ledger.game_list, ("size", "fourth_joins_at", "leaver", "leaves_at")
    for name in columns:
        setattr(fresh, name, getattr(rota, name))
    fresh.save(update_fields=columns)
    moved = ledger_of(fresh)
    for line in moved.games:  # games that a phone had kept were refused if they broke the wrong order of dealing
        if (line.number or 0) <= fresh.planned_games and (said := as_sent(moved, line)):
            add_statement(moved, line, said, by)
    for question in moved.tally.questions:
        if question.kind is settles:
            fresh.answers.create(question=question.key, by=by)


def _check_fits(ledger: Ledger, rota: Rota) -> None:
    if max(ledger.held, default=0) > rota.games:
        raise Refused(_("Die Liste hätte dann nur %(games)s Spiele.") % {"games": rota.games}, "first_game")
    for line in ledger.games:
        number, outcome = line.number or 1, line.standing.outcome
        if outcome and (absent := set(outcome.seats) - set(rota.deal(number).seats)):
            message = _("In Spiel %(number)s war der Vierte schon Alleinspieler.")
            if outcome.ramsch:
                message = _("In Spiel %(number)s hat Platz %(seat)s einen Ramsch mitgespielt.")
            elif rota.left_before(number) in absent:
                message = _("In Spiel %(number)s war Platz %(seat)s noch Alleinspieler.")
            raise Refused(message % {"number": number, "seat": min(absent)}, "first_game")
    for sums in ledger.sums:
        if any((rota.deal(n).columns, rota.left_before(n)) != (len(sums.seats), sums.leaver) for n in sums.numbers):
            message = _("Das passt nicht zu den Summen vom Papier. Bitte nehmen Sie diese zuerst zurück.")
            raise Refused(message, "first_game")
