from datetime import timedelta

from django.db import models
from django.utils import timezone
from pydantic import BaseModel

from skat.photo.reading import Reading
from skat.rules.phrases import Phrase
from tournaments.models.base import ClubOwned, Count, ShapedJSON, new_code
from tournaments.models.club import Official
from tournaments.models.series import GameList, Series

# Longer than one photo may take. If none of an event has moved for this long, the reading has lost its worker.
PATIENCE = timedelta(minutes=4)


class Acceptance(BaseModel, extra="forbid"):
    """What accepting a photo did to its list, so that it can be taken back."""

    after: Count  # the list's last position before it
    last: Count
    was_confirmed: bool

    @property
    def positions(self) -> range:
        return range(self.after + 1, self.last + 1)


class ListPhoto(ClubOwned):
    """A photo of a paper list. Nothing on it counts before the desk has accepted it; then it is the list's record."""

    club_path = "series__event__club"

    class State(models.TextChoices):
        WAITING = "waiting"
        READING = "reading"
        NO_TABLE = "no-table"
        READ = "read"
        UNREADABLE = "unreadable"  # it has to be taken again
        FAILED = "failed"  # through no fault of the photo, so it can be read again
        ACCEPTED = "accepted"

    UNDER_WAY = (State.WAITING, State.READING)

    key = models.CharField(max_length=20, default=new_code, editable=False)  # names its pictures in an archive
    series = models.ForeignKey(Series, models.CASCADE, related_name="photos")
    game_list = models.ForeignKey(GameList, models.SET_NULL, null=True, related_name="photos")
    digest = models.CharField(max_length=64)  # of the file as it was sent
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    has_foreign_code = models.BooleanField(default=False)  # so it may show people of any event
    table_was_typed = models.BooleanField(default=False)  # so only the names can show a slip
    cause = ShapedJSON(Phrase, null=True)  # why it has no table or no reading
    reading = ShapedJSON(Reading, null=True)
    acceptance = ShapedJSON(Acceptance, null=True)
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")  # who sent it, and later who accepted it
    at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["series", "digest"], name="one_photo_per_file")]

    @property
    def stage(self) -> str:
        """Its state, unless its worker has been lost or its table dissolved."""
        if self.state in self.UNDER_WAY and timezone.now() > self.changed_at + PATIENCE:
            return self.State.FAILED
        return self.State.NO_TABLE if self.state == self.State.READ and not self.game_list_id else self.state

    @property
    def under_way(self) -> bool:
        return self.stage in self.UNDER_WAY


class Picture(models.Model):
    """A photo's JPEG. It is kept here, since a worker may be on another machine. An archive has it as a file."""

    class Kind(models.TextChoices):
        TAKEN = "taken"
        STRAIGHTENED = "straightened"  # only until the photo is accepted

    photo = models.ForeignKey(ListPhoto, models.CASCADE, related_name="pictures", db_index=False)
    kind = models.CharField(max_length=12, choices=Kind)
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["photo", "kind"], name="one_picture_per_kind")]
