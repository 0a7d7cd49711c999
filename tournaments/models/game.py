import uuid
from typing import Annotated

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, Field, StrictInt

from skat.rules.facts import Facts
from skat.rules.lists import Deal
from skat.rules.verdict import Verdict
from tournaments.models.base import ClubOwned, Count, Empty, FreeText, SeatNumber, ShapedJSON
from tournaments.models.club import Official
from tournaments.models.series import GameList


class Line(ClubOwned):
    """What a line of the list says: a game now, or a game before a correction."""

    class State(models.TextChoices):
        SCORED = "scored", _("gewertet")
        PASSED = "passed", _("eingepasst")
        OPEN = "open", _("offen")
        STRUCK = "struck", _("gestrichen")

    uid = models.UUIDField(default=uuid.uuid4)  # chosen by the sender, so that sending twice is safe
    number = models.SmallIntegerField(null=True)  # none once struck
    state = models.CharField(max_length=10, choices=State)
    declarer = models.PositiveSmallIntegerField(null=True)
    score = models.SmallIntegerField(default=0)
    stored_facts = ShapedJSON(Facts, default=dict)
    stored_verdict = ShapedJSON(Verdict | Empty, default=dict)
    barred = ShapedJSON(list[SeatNumber], default=list)  # seats that may not declare this game
    ruled = models.BooleanField(default=False)  # set by a referee, so the table cannot change it

    class Meta:
        abstract = True

    @property
    def facts(self) -> Facts:
        return Facts.model_validate(self.stored_facts)

    @property
    def verdict(self) -> Verdict | None:
        return Verdict.model_validate(self.stored_verdict) if self.stored_verdict else None


class Game(Line):
    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="games", db_index=False)
    dealer = models.PositiveSmallIntegerField()
    table_size = models.PositiveSmallIntegerField()
    disputed = models.BooleanField(default=False)
    corrections = models.PositiveSmallIntegerField(default=0)
    entered_by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+", db_index=False)
    entered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game_list", "number"], name="one_game_per_number"),
            models.UniqueConstraint(fields=["game_list", "uid"], name="one_game_per_id"),
        ]

    @property
    def deal(self) -> Deal:
        return Deal(self.dealer, self.table_size)

    @property
    def dealer_conflict(self) -> bool:
        """After renumbering, a declarer can find himself in a game that he sat out."""
        return self.state == self.State.SCORED and self.declarer not in self.deal.players


class Revision(Line):
    """A game as it stood before a change, with who changed it, when and why."""

    club_path = "game__game_list__series__event__club"

    game = models.ForeignKey(Game, models.CASCADE, related_name="revisions")
    by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+")  # nobody: the table
    at = models.DateTimeField(default=timezone.now)
    reason = FreeText(max_length=500, blank=True)

    class Meta:
        ordering = ["pk"]


class StoredSums(BaseModel):
    points: StrictInt
    won: Count
    lost: Count
    written: StrictInt | None


class Footer(ClubOwned):
    """The sums of a paper list for a stretch of games. They count instead of any game entered for that stretch."""

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="footers")
    first_game = models.PositiveSmallIntegerField(default=1)
    last_game = models.PositiveSmallIntegerField()
    passed = models.PositiveSmallIntegerField(default=0)
    seats = ShapedJSON(Annotated[list[StoredSums], Field(min_length=3, max_length=5)])
    withdrawn = models.BooleanField(default=False)
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def covers(self, number: int) -> bool:
        return self.first_game <= number <= self.last_game
