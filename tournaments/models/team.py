from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.models.base import ClubOwned, FreeText
from tournaments.models.event import Entry, Event


class Team(ClubOwned):
    club_path = "event__club"

    class Kind(models.TextChoices):
        TEAM = "team", _("Mannschaft")
        TANDEM = "tandem", _("Tandem")
        MIXED = "mixed", _("Mixed")

    event = models.ForeignKey(Event, models.CASCADE, related_name="teams")
    kind = models.CharField(_("Art"), max_length=10, choices=Kind, default=Kind.TEAM)
    name = FreeText(_("Name"), max_length=100, blank=True)

    class Meta:
        ordering = ["kind", "name", "pk"]


class TeamMember(ClubOwned):
    club_path = "team__event__club"

    team = models.ForeignKey(Team, models.CASCADE, related_name="members")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="memberships")
    is_substitute = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["team", "entry"], name="once_per_team")]
