from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.models.base import ClubOwned, new_code
from tournaments.models.club import Club


class Season(ClubOwned):
    club_path = "club"

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(_("Name"), max_length=100)
    key = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    listed = models.BooleanField(_("Auf der Startseite und für Suchmaschinen zeigen"), default=False)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name
