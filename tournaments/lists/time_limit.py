"""When time is up, the games that have not begun are struck."""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record, touch_lists
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.events.series import log_series
from tournaments.lists.corrections import strike_game
from tournaments.lists.locks import title
from tournaments.models import GameList, Official, Series


@done_by(DIRECTOR)
def end_list(game_list: GameList, last_game: int, by: Official, *, seen: int | None = None) -> None:
    """Games entered beyond the last one are struck too, and stay in the list's history."""
    with changing_list(game_list, seen) as ledger:
        fresh = ledger.game_list
        if not 0 <= last_game <= fresh.rota.games:
            raise Refused(_("Die Liste hat %(games)s Spiele.") % {"games": fresh.rota.games}, "last_game")
        if any(sums.last_game > last_game for sums in ledger.sums):
            message = _("Danach zählen Summen vom Papier. Die Listenannahme muss sie zuerst zurücknehmen.")
            raise Refused(message, "last_game")
        if ruled := next((line for line in ledger.lines if (line.number or 0) > last_game and line.ruling), None):
            message = _("Zu Spiel %(number)s gibt es ein Urteil. Es lässt sich nur über den Streitfall streichen.")
            raise Refused(message % {"number": ruled.number}, "last_game")
        for game in fresh.games.filter(number__gt=last_game).order_by("-number"):
            strike_game(game, by, _("Nach Ablauf der Zeit begonnen"))
        GameList.objects.filter(pk=fresh.pk).update(game_limit=last_game, limit_is_guess=False)
        what = phrase("%(list)s: Zeit abgelaufen, Schluss nach Spiel %(number)s", list=title(fresh), number=last_game)
        record(fresh.series.event_id, by, what)


@done_by(DIRECTOR)
def lift_limit(game_list: GameList, by: Official) -> None:
    with changing_list(game_list):
        GameList.objects.filter(pk=game_list.pk).update(game_limit=None, limit_is_guess=False)
        record(game_list.series.event_id, by, phrase("%(list)s: Zeitlimit aufgehoben", list=title(game_list)))


@done_by(DIRECTOR)
def end_all_lists(series: Series, by: Official, *, finish_current: bool = True) -> int:
    """Returns how many lists it ended. One with no game entered is on paper, and its sums say where it ended."""
    with changing(series.event_id):
        series.refresh_from_db()
        if series.state != Series.State.RUNNING:
            raise Refused(_("Serie %(number)s läuft nicht.") % {"number": series.number})
        ended = []
        for game_list in series.lists.filter(dealt__gt=0, confirmed=False, game_limit=None):
            game_list.game_limit, game_list.limit_is_guess = game_list.dealt + finish_current, True
            if game_list.planned_games < game_list.rota.games:
                ended.append(game_list)
        GameList.objects.bulk_update(ended, ["game_limit", "limit_is_guess"])
        touch_lists(series.lists.all())
        log_series(series, by, phrase("Zeit abgelaufen, Listen beendet: %(count)s", count=len(ended)))
    return len(ended)
