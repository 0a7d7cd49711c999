"""When time is up, the games that have not begun are struck."""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record, touch_lists
from tournaments.core.ledger import changing_list
from tournaments.core.refusals import Refused
from tournaments.events.series import log_series
from tournaments.lists.corrections import strike_game
from tournaments.lists.locks import title
from tournaments.models import GameList, Official, Series


def end_list(game_list: GameList, last_game: int, by: Official) -> None:
    """Games entered beyond the last one are struck too, and stay in the list's history."""
    with changing_list(game_list) as fresh:
        if not 0 <= last_game <= fresh.rota.games:
            raise Refused(_("Die Liste hat %(games)s Spiele.") % {"games": fresh.rota.games}, "last_game")
        if fresh.footers.filter(withdrawn=False, last_game__gt=last_game).exists():
            message = _("Danach zählen Summen vom Papier. Die Listenannahme muss sie zuerst zurücknehmen.")
            raise Refused(message, "last_game")
        for game in fresh.games.filter(number__gt=last_game).order_by("-number"):
            strike_game(game, by, _("Nach Ablauf der Zeit begonnen"))
        fresh.game_limit = last_game
        fresh.save(update_fields=["game_limit"])
        what = phrase("%(list)s: Zeit abgelaufen, Schluss nach Spiel %(number)s", list=title(fresh), number=last_game)
        record(fresh.series.event_id, by, what)


def lift_limit(game_list: GameList, by: Official) -> None:
    with changing_list(game_list) as fresh:
        fresh.game_limit = None
        fresh.save(update_fields=["game_limit"])
        record(fresh.series.event_id, by, phrase("%(list)s: Zeitlimit aufgehoben", list=title(fresh)))


def end_all_lists(series: Series, by: Official, *, finish_current: bool = True) -> int:
    """Returns how many lists it ended. One with no game entered is on paper, and its footer says where it ended."""
    with changing(series.event_id):
        series.refresh_from_db()
        if series.state != Series.State.RUNNING:
            raise Refused(_("Serie %(number)s läuft nicht.") % {"number": series.number})
        ended = []
        for game_list in series.lists.filter(dealt__gt=0, confirmed=False, game_limit=None):
            game_list.game_limit = game_list.dealt + finish_current
            if game_list.planned_games < game_list.rota.games:
                ended.append(game_list)
        GameList.objects.bulk_update(ended, ["game_limit"])
        touch_lists(series.lists.all())
        log_series(series, by, phrase("Zeit abgelaufen, Listen beendet: %(count)s", count=len(ended)))
    return len(ended)
