from typing import Annotated

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from pydantic import BaseModel, Field, StrictInt

from skat.rules.house import House
from tournaments.models.base import ClubOwned, Count, SeatNumber, ShapedJSON
from tournaments.models.club import Official
from tournaments.models.event import Entry
from tournaments.models.game import Game
from tournaments.models.series import SEATS, GameList, Series


class StoredSums(BaseModel, extra="forbid"):
    points: StrictInt
    won: Count
    lost: Count
    written: StrictInt | None
    others_lost: Count | None = None
    passed_dealt: Count | None = None


class PaperSums(ClubOwned):
    """The foot of a paper list, as it was written. `skat.rules.paper` says how it counts."""

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.PROTECT, related_name="paper_sums")
    position = models.PositiveIntegerField()  # among all statements and paper sums of the list
    first_game = models.PositiveSmallIntegerField(default=1)
    last_game = models.PositiveSmallIntegerField()
    passed = models.PositiveSmallIntegerField(default=0)
    seats = ShapedJSON(Annotated[list[StoredSums], Field(min_length=3, max_length=5)])
    house_rules = ShapedJSON(House, default=dict, blank=True)  # the event's, when they were entered
    withdrawn = models.BooleanField(default=False)
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game_list", "position"], name="one_sum_per_position"),
            models.CheckConstraint(condition=Q(first_game__lte=F("last_game")), name="sums_cover_a_game"),
        ]


class PaperLine(ClubOwned):
    """What paper sums hold for one game. The latest counts."""

    club_path = "sums__game_list__series__event__club"

    sums = models.ForeignKey(PaperSums, models.CASCADE, related_name="lines")
    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    declarer = models.PositiveSmallIntegerField(null=True, validators=SEATS)  # none for a passed deal
    score = models.SmallIntegerField(default=0)
    ramsch = ShapedJSON(list[SeatNumber], default=list, blank=True)  # the seats that get the score
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]


class WrittenTotal(ClubOwned):
    """A player's series, known only by its total. It is his, so it stays when seats are made anew."""

    club_path = "series__event__club"

    series = models.ForeignKey(Series, models.PROTECT, related_name="written_totals")
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="written_totals")
    total = models.IntegerField()
    won = models.PositiveSmallIntegerField(null=True)  # unknown unless given
    lost = models.PositiveSmallIntegerField(null=True)
    house_rules = ShapedJSON(House, null=True, blank=True)  # the event's, when it was entered; none if imported
    withdrawn = models.BooleanField(default=False)  # or replaced
    by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["series", "entry"], condition=Q(withdrawn=False), name="one_total_counts")
        ]
