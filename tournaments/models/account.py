from django.db import models

from tournaments.models.club import Official


class AccessLink(models.Model):
    """Lets one official make an account or choose a new password, once. Only a hash of it is kept."""

    official = models.OneToOneField(Official, models.CASCADE, related_name="access_link")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    # Whoever runs the machine may reset any account; a director only one that serves no other club.
    from_operator = models.BooleanField(default=False)
