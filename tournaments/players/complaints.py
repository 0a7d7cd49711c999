"""Stimmt nicht: a player has the desk look at a game of his table."""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from skat.rules.statements import Line
from skat.rules.tally.questions import Fate, fate_of
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Conflict, Forbidden, Refused, check_seen
from tournaments.core.results import changing_list
from tournaments.lists.locks import title
from tournaments.lists.rows import in_words
from tournaments.models import Game, Series
from tournaments.models.question import MAX_COMPLAINT


def complaints_of(ledger: Ledger, entry_id: int) -> list[tuple[Line, Fate, str]]:
    """Each with its game, what has become of it, and what he wrote."""
    rows = ((each, ledger.complaint_rows[each.pk]) for each in ledger.complaints)
    return [
        (ledger.line_with(each.game), fate_of(ledger, each), row.text) for each, row in rows if row.entry_id == entry_id
    ]


def why_no_complaint(ledger: Ledger, line: Line) -> str:
    if ledger.game_list.series.state == Series.State.CLOSED:
        return _("Die Serie ist abgeschlossen. Stimmt etwas nicht, wenden Sie sich bitte an die Spielleitung.")
    if line.number is None:
        return _("Dieses Spiel ist gestrichen.")
    return "" if line.standing.outcome else _("Diese Zeile ist offen und zählt noch nicht.")


def complain(card: str, game: Game, text: str, *, seen: int | None = None) -> None:
    """`card` is the code of his start card, and `seen` the game's `corrections`. Sent again, it counts once."""
    if len(text := text.strip()) > MAX_COMPLAINT:
        raise Refused(_("Bitte schreiben Sie höchstens %(count)s Zeichen.") % {"count": MAX_COMPLAINT}, "text")
    with changing_list(game.game_list) as ledger:
        game_list, line = ledger.game_list, ledger.line_with(game.pk)
        entry = next((seat.entry for seat in ledger.seats if seat.entry.code == card), None)
        if entry is None:
            raise Forbidden(_("Diese Startkarte gehört zu keinem Spieler an diesem Tisch."))
        if earlier := game_list.complaints.filter(game=game, entry=entry).first():
            if text in ("", earlier.text):
                return
            raise Conflict(_("Dieses Spiel haben Sie schon gemeldet. Alles Weitere sagen Sie bitte der Listenannahme."))
        if cause := why_no_complaint(ledger, line):
            raise Forbidden(cause)
        message = _("Dieses Spiel wurde inzwischen geändert. Jetzt steht dort: %(now)s.")
        check_seen(seen, line.corrections, message % {"now": in_words(ledger, line, line.standing)})
        game_list.complaints.create(game=game, entry=entry, saw=line.standing.position, text=text)
        where, number = title(game_list), line.number or 0
        what = phrase("%(list)s, Spiel %(number)s: „Stimmt nicht“ gemeldet", list=where, number=number)
        record(game_list.series.event_id, None, what, entry.player, text)
