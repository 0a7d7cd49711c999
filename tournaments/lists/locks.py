"""Who may write on a list, and closing and reopening it."""

from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from skat.rules.statements import State
from tournaments.core.changes import record
from tournaments.core.refusals import Forbidden, Refused
from tournaments.core.results import changing_list
from tournaments.core.retired_codes import retire_code
from tournaments.core.rights import DESK, DIRECTOR, done_by
from tournaments.models import GameList, Official, Series


def why_locked(game_list: GameList, by: Official | None, *, ruling: bool = False) -> str:
    """Why this person (nobody: the table) cannot write on the list now; empty if he can."""
    if cause := why_series_locked(game_list.series, by, ruling=ruling):
        return cause
    if game_list.confirmed and by is None:
        return _("Die Liste ist bestätigt. Die Listenannahme kann sie wieder öffnen.")
    return ""


def why_series_locked(series: Series, by: Official | None, *, ruling: bool = False) -> str:
    if series.state == Series.State.DRAFT or (series.state == Series.State.SEATED and by is None):
        return _("Die Serie hat noch nicht begonnen.")
    if series.state == Series.State.CLOSED and not (by and (by.is_director or ruling)):
        return _("Die Serie ist abgeschlossen. Jetzt kann nur noch die Spielleitung ändern.")
    return ""


def check_writable(game_list: GameList, by: Official | None, *, ruling: bool = False) -> None:
    if cause := why_locked(game_list, by, ruling=ruling):
        raise Forbidden(cause)


@done_by(DESK, or_table=True)
def confirm_list(game_list: GameList, by: Official | None) -> None:
    with changing_list(game_list) as ledger:
        fresh = ledger.game_list
        if fresh.confirmed:
            return
        check_writable(fresh, by)
        to_fill = (game for game in ledger.games if game.state == State.OPEN and not game.disputed)
        if by is None and (line := next((game for game in to_fill if not ledger.on_paper(game.number)), None)):
            raise Refused(
                _("Spiel %(number)s ist noch offen. Bitte tragen Sie es zuerst ein.") % {"number": line.number}
            )
        fresh.confirmed = True
        fresh.save(update_fields=["confirmed"])
        record(fresh.series.event_id, by, phrase("%(list)s: Liste bestätigt", list=title(fresh)))


@done_by(DESK)
def reopen_list(game_list: GameList, by: Official) -> None:
    with changing_list(game_list) as ledger:
        fresh = ledger.game_list
        if fresh.series.state == Series.State.CLOSED:
            raise Refused(_("Die Serie ist abgeschlossen. Die Spielleitung muss zuerst die Serie wieder öffnen."))
        fresh.confirmed = False
        fresh.save(update_fields=["confirmed"])
        record(fresh.series.event_id, by, phrase("%(list)s: Liste wieder geöffnet", list=title(fresh)))


@done_by(DIRECTOR)
def renew_code(game_list: GameList, by: Official) -> None:
    with changing_list(game_list) as ledger:
        fresh = ledger.game_list
        fresh.code = retire_code(fresh.series.event.club_id, fresh.code)
        fresh.save(update_fields=["code"])
        record(fresh.series.event_id, by, phrase("%(list)s: neuer Tischcode", list=title(fresh)))


def title(game_list: GameList) -> Phrase:
    return phrase("Serie %(series)s, Tisch %(table)s", series=game_list.series.number, table=game_list.table)
