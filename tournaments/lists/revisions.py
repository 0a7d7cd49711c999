"""Nothing that was scored is overwritten: what a line said before a change is kept."""

from typing import Any

from django.utils.translation import gettext as _

from tournaments.core.refusals import Refused
from tournaments.models import Game, Official, Revision
from tournaments.models.base import MAX_REASON

LINE_FIELDS = ("uid", "number", "state", "declarer", "score", "stored_facts", "stored_verdict", "barred", "ruled")
MAX_CORRECTIONS = 100


def revise(game: Game, by: Official | None, reason: str, **changes: Any) -> Revision:
    if game.corrections >= MAX_CORRECTIONS and by is None:
        raise Refused(_("Dieses Spiel wurde schon %(count)s-mal geändert.") % {"count": MAX_CORRECTIONS})
    before = {name: getattr(game, name) for name in LINE_FIELDS}
    revision = Revision.objects.create(game=game, by=by, reason=reason[:MAX_REASON], **before)
    vars(game).update(changes, corrections=game.corrections + 1)
    game.save()
    return revision
