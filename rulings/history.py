"""What has become of each decision in a case, and what its readers must know about who gave it."""

from collections.abc import Iterator
from itertools import pairwise

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rulings.models import Action, Decision, Level


class Fate(models.TextChoices):
    STANDS = "stands", gettext_lazy("gilt")
    UPHELD = "upheld", gettext_lazy("bestätigt")
    REPLACED = "replaced", gettext_lazy("ersetzt")


def _confirms(earlier: Decision, later: Decision) -> bool:
    """A higher instance that scores the game just as before has confirmed it too."""
    same = all(getattr(earlier, name) == getattr(later, name) for name in ("action", "declarer", "stored_facts"))
    return later.upholds or (same and not later.amends and later.action in (Action.SCORE, Action.PASS))


def fate_of(decision: Decision) -> Fate:
    since = [each for each in decision.case.decisions.all() if each.pk >= decision.pk]
    if len(since) == 1:
        return Fate.STANDS
    return Fate.UPHELD if all(_confirms(*pair) for pair in pairwise(since)) else Fate.REPLACED


def remarks_on(decision: Decision) -> Iterator[str]:
    before = [each for each in decision.case.decisions.all() if each.pk < decision.pk]
    if before and _confirms(before[-1], decision):
        if decision.level == Level.COURT:
            yield _("Das Skatgericht hat die Entscheidung bestätigt.")
        elif decision.amends:
            yield _("Die Spielleitung hat die Entscheidung bestätigt.")
        else:
            yield _("Das Schiedsgericht hat die Entscheidung bestätigt.")
    if decision.own_cause:
        yield _(
            "Entschieden wurde in eigener Sache, weil das Schiedsgericht kein unbeteiligtes Mitglied hatte. "
            "Der Fall kann dem Internationalen Skatgericht vorgelegt werden."
        )
