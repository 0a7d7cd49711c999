"""The code on a start card is all the authority that a player has."""

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import reread
from tournaments.core.refusals import check_seen
from tournaments.core.retired_codes import retire_code
from tournaments.core.rights import DESK, done_by
from tournaments.core.seen import fingerprint
from tournaments.models import Entry, Official


def card_seen(entry: Entry) -> int:
    return fingerprint(entry.code)


@done_by(DESK)
def renew_card(entry: Entry, by: Official, *, seen: int | None = None) -> None:
    """A second tap must not spoil the card that was printed after the first."""
    with changing(entry.event_id):
        reread(entry)
        check_seen(seen, card_seen(entry), _("Der Code wurde inzwischen schon erneuert. Hier steht der neue."))
        entry.code = retire_code(entry.event.club_id, entry.code)
        entry.save(update_fields=["code"])
        record(entry.event_id, by, phrase("neuer Code für die Startkarte"), entry.player)
