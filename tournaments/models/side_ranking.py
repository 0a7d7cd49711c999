from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.models.base import ClubOwned, Ordinal, ShapedJSON
from tournaments.models.event import Event
from tournaments.models.team import Team

AGE = [MinValueValidator(1), MaxValueValidator(120)]


class SideRanking(ClubOwned):
    """A view of the event's results. It holds none of its own, so it can be added at any time."""

    club_path = "event__club"

    class Kind(models.TextChoices):
        WOMEN = "women", _("Damen")
        AGE = "age", _("Altersklasse")
        TEAM = "team", _("Mannschaft")
        TANDEM = "tandem", _("Tandem")
        MIXED = "mixed", _("Mixed")
        BEST_SERIES = "best-series", _("Beste Serie")
        TABLE_POINTS = "table-points", _("Tischpunkte")
        EVERYONE = "everyone", _("Alle Teilnehmer")

    event = models.ForeignKey(Event, models.CASCADE, related_name="side_rankings")
    name = models.CharField(_("Name"), max_length=60)
    kind = models.CharField(_("Art"), max_length=20, choices=Kind)
    age_from = models.PositiveSmallIntegerField(_("Ab diesem Alter"), null=True, blank=True, validators=AGE)
    age_under = models.PositiveSmallIntegerField(_("Unter diesem Alter"), null=True, blank=True, validators=AGE)
    # Their numbers; none means all.
    only_series = ShapedJSON(list[Ordinal], verbose_name=_("Nur diese Serien"), default=list, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def of_teams(self) -> bool:
        return self.kind in Team.Kind.values
