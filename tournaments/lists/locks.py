"""Who may write on a list, and closing and reopening it."""

from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import record
from tournaments.core.ledger import changing_list, ledger_of
from tournaments.core.refusals import Forbidden, Refused
from tournaments.core.retired_codes import retire_code
from tournaments.models import Game, GameList, Official, Series


def why_locked(game_list: GameList, by: Official | None, *, ruling: bool = False) -> str:
    """Why this person (nobody: the table) cannot write on the list now; empty if he can."""
    state = game_list.series.state
    if state == Series.State.DRAFT or (state == Series.State.SEATED and by is None):
        return _("Die Serie hat noch nicht begonnen.")
    if state == Series.State.CLOSED and not (by and (by.is_director or ruling)):
        return _("Die Serie ist abgeschlossen. Jetzt kann nur noch die Spielleitung ändern.")
    if game_list.confirmed and by is None:
        return _("Die Liste ist bestätigt. Die Listenannahme kann sie wieder öffnen.")
    return ""


def check_writable(game_list: GameList, by: Official | None, *, ruling: bool = False) -> None:
    if cause := why_locked(game_list, by, ruling=ruling):
        raise Forbidden(cause)


def confirm_list(game_list: GameList, by: Official | None) -> None:
    with changing_list(game_list) as fresh:
        if fresh.confirmed:
            return
        check_writable(fresh, by)
        ledger = ledger_of(fresh)
        to_fill = (game for game in ledger.games if game.state == Game.State.OPEN and not game.disputed)
        if by is None and (line := next((game for game in to_fill if not ledger.waits(game)), None)):
            raise Refused(
                _("Spiel %(number)s ist noch offen. Bitte tragen Sie es zuerst ein.") % {"number": line.number}
            )
        fresh.confirmed = True
        fresh.save(update_fields=["confirmed"])
        record(fresh.series.event_id, by, phrase("%(list)s: Liste bestätigt", list=title(fresh)))


def reopen_list(game_list: GameList, by: Official) -> None:
    with changing_list(game_list) as fresh:
        if fresh.series.state == Series.State.CLOSED:
            raise Refused(_("Die Serie ist abgeschlossen. Die Spielleitung muss zuerst die Serie wieder öffnen."))
        fresh.confirmed = False
        fresh.save(update_fields=["confirmed"])
        record(fresh.series.event_id, by, phrase("%(list)s: Liste wieder geöffnet", list=title(fresh)))


def renew_code(game_list: GameList, by: Official) -> None:
    with changing_list(game_list) as fresh:
        fresh.code = retire_code(fresh.series.event.club_id, fresh.code)
        fresh.save(update_fields=["code"])
        record(fresh.series.event_id, by, phrase("%(list)s: neuer Tischcode", list=title(fresh)))


def set_disputes(game_list: GameList, unsettled: int) -> None:
    """While any is unsettled, the table's totals are provisional and the series does not close unnoticed."""
    with changing_list(game_list) as fresh:
        fresh.disputes = unsettled
        fresh.save(update_fields=["disputes"])


def title(game_list: GameList) -> Phrase:
    return phrase("Serie %(series)s, Tisch %(table)s", series=game_list.series.number, table=game_list.table)
