"""Who cannot be entered or announced, and why."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from tournaments.core.refusals import Refused
from tournaments.models import Entry, Event, Player

MOST_NAMED = 5


def obstacles(event: Event, players: Iterable[Player]) -> dict[int, str]:
    """A sentence for each of them who is kept out, by his id."""
    out = event.entries.filter(status__in=[Entry.Status.EXCLUDED, Entry.Status.CUT])
    status = dict(out.values_list("player", "status"))
    return {each.pk: why % {"name": each} for each in players if (why := _obstacle(each, status.get(each.pk)))}


def _obstacle(player: Player, status: str | None) -> str:
    if player.is_anonymous:
        return _("„%(name)s“ ist anonym und lässt sich nicht mehr anmelden.")
    if status == Entry.Status.EXCLUDED:
        return _("%(name)s ist vom Turnier ausgeschlossen. Nur die Spielleitung kann die Strafe zurücknehmen.")
    return _("%(name)s ist nicht weitergekommen.") if status else ""


def in_short(reasons: Iterable[str]) -> str:
    sentences = list(reasons)
    return " ".join(sentences[:MOST_NAMED]) + " …" * (len(sentences) > MOST_NAMED)


def check_eligible(event: Event, players: Iterable[Player]) -> None:
    if reasons := obstacles(event, players):
        raise Refused(in_short(reasons.values()), "players")
