from datetime import timedelta

from django.db import models
from django.utils import timezone

from skat.rules.phrases import Phrase
from tournaments.models.base import ShapedJSON, new_code
from tournaments.models.club import Club, Official

# A job that shows no progress for this long has lost its worker.
PATIENCE = timedelta(minutes=10)


class Job(models.Model):
    """Long work and the file that it made. The file is kept here, since a worker may be on another machine."""

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    key = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    by = models.ForeignKey(Official, models.CASCADE, related_name="jobs")
    title = models.TextField()
    work = models.CharField(max_length=200)  # the dotted path of a function
    arguments = models.JSONField(default=dict)
    language = models.CharField(max_length=10)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    percent = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
    file_name = models.TextField(blank=True)
    content = models.BinaryField(default=b"")
    changed_at = models.DateTimeField(default=timezone.now)

    @property
    def under_way(self) -> bool:
        return self.state in (self.State.WAITING, self.State.RUNNING) and timezone.now() < self.changed_at + PATIENCE


class BackupPlan(models.Model):
    """Where on this machine a club's second copies go, and why its last backup failed. No archive holds it."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="backup_plan")
    second_folder = models.CharField(max_length=300, blank=True)
    failure = ShapedJSON(Phrase, null=True)
