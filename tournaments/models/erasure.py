"""What a restore must not undo. It belongs to the installation, so no archive holds it and no restore replaces it."""

from uuid import UUID

from django.db import models
from django.utils import timezone

from tournaments.models.base import ShapedJSON
from tournaments.models.club import Club


class Erasure(models.Model):
    """One person who was made anonymous. His names are masked: each word is replaced by a keyed hash."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="erasures")
    uuids = ShapedJSON(list[UUID])  # of his record, and of those merged into it
    alias = models.CharField(max_length=60)
    at = models.DateTimeField(default=timezone.now)
    first_name = models.TextField(blank=True)
    last_name = models.TextField(blank=True)
    member_number = models.TextField(blank=True)
    nicknames = ShapedJSON(list[str], default=list)
    office_names = ShapedJSON(list[str], default=list)


class RetiredCode(models.Model):
    """The code of a table or a start card that was renewed, and the one that has taken its place."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="retired_codes")
    code = models.CharField(max_length=20)
    successor = models.CharField(max_length=20)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "code"], name="one_successor_per_code")]
