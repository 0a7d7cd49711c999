"""Taking a file's games into a table's list."""

from collections.abc import Sequence
from uuid import uuid4

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from skat.rules.statements import Line
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list
from tournaments.core.rights import DESK, done_by
from tournaments.exchange.reading.problems import FileRefused, each_row
from tournaments.lists.games import awaits_paper, check_room, take_game
from tournaments.lists.locks import check_writable, title
from tournaments.lists.sheets.reading import ListedGame
from tournaments.lists.statements import judged
from tournaments.models import GameList, Official


@done_by(DESK)
def import_games(game_list: GameList, games: Sequence[ListedGame], by: Official) -> list[Line]:
    """Adds the games that the list lacks. It changes none that is there, so the same file twice adds nothing."""
    with changing_list(game_list) as ledger:
        fresh = ledger.game_list
        check_writable(fresh, by)
        if ledger.sums:
            raise Refused(_("Für diese Liste zählen Summen vom Papier. Bitte nehmen Sie diese zuerst zurück."))
        missing = filter(None, each_row(games, lambda game: game if _is_missing(ledger, game) else None))
        added = each_row(missing, lambda game: take_game(ledger, uuid4(), game.number, game.declarer, game.facts, by))
        if added:
            what = phrase("%(list)s: %(count)s Spiele aus einer Datei übernommen", list=title(fresh), count=len(added))
            record(fresh.series.event_id, by, what)
    return added


def _is_missing(ledger: Ledger, game: ListedGame) -> bool:
    check_room(game.number, ledger.game_list.games_due)
    said = judged(ledger.game_list, game.deal, game.declarer, game.facts)
    if said.score != game.verdict.score:
        problem = _("Die Datei nennt ein anderes Regelwerk. In diesem Turnier zählt das Spiel %(score)s.")
        raise FileRefused(problem % {"score": said.score})
    stored = ledger.line(game.number)
    if stored is None or not stored.statements:
        return True
    if said.outcome in (each.outcome for each in (stored.standing, *stored.objections)):
        return False
    if not awaits_paper(stored):
        problem = _(
            "Spiel %(number)s steht schon anders auf der Liste. Bitte berichtigen Sie es dort oder in der Datei."
        )
        raise FileRefused(problem % {"number": game.number})
    return True
