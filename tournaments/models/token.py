from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.models.club import Official


class ApiToken(models.Model):
    """Lets a script act as one official. Only a hash is kept, and no archive holds it."""

    official = models.ForeignKey(Official, models.CASCADE, related_name="tokens")
    name = models.CharField(_("Wofür?"), max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
