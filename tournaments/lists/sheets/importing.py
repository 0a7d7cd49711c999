"""Taking a file's games into a table's list."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger, changing_list, ledger_of
from tournaments.core.refusals import Refused
from tournaments.exchange.reading.problems import FileRefused, each_row
from tournaments.lists.games import check_room, line_fields, new_game
from tournaments.lists.locks import check_writable, title
from tournaments.lists.sheets.reading import ListedGame
from tournaments.models import Game, GameList, Official


def import_games(game_list: GameList, games: Sequence[ListedGame], by: Official) -> list[Game]:
    """Adds the games that the list lacks. It changes none that is there, so the same file twice adds nothing."""
    with changing_list(game_list) as fresh:
        check_writable(fresh, by)
        ledger = ledger_of(fresh)
        if ledger.footers:
            raise Refused(_("Für diese Liste zählen Summen vom Papier. Bitte nehmen Sie diese zuerst zurück."))
        added = Game.objects.bulk_create(filter(None, each_row(games, lambda game: _missing(ledger, game, by))))
        if added:
            what = phrase("%(list)s: %(count)s Spiele aus einer Datei übernommen", list=title(fresh), count=len(added))
            record(fresh.series.event_id, by, what)
    return added


def _missing(ledger: Ledger, game: ListedGame, by: Official) -> Game | None:
    check_room(ledger.game_list, game.number)
    fields = line_fields(ledger.game_list, game.deal, game.declarer, game.facts)
    if fields["score"] != game.verdict.score:
        problem = _("Die Datei nennt ein anderes Regelwerk. In diesem Turnier zählt das Spiel %(score)s.")
        raise FileRefused(problem % fields)
    stored = ledger.game(game.number)
    if stored is None:
        return new_game(ledger.game_list, game.number, by, **fields)
    if any(getattr(stored, name) != fields[name] for name in ("state", "declarer", "score")):
        problem = _(
            "Spiel %(number)s steht schon anders auf der Liste. Bitte berichtigen Sie es dort oder in der Datei."
        )
        raise FileRefused(problem % {"number": game.number})
    return None
