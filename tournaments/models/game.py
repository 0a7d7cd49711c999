from django.db import models
from django.db.models import Q
from django.utils import timezone
from pydantic import BaseModel

from skat.rules.statements import Authority, Dispute, State
from skat.rules.stored import StoredFacts, StoredVerdict
from tournaments.models.base import MAX_REASON, ClubOwned, Count, FreeText, Ordinal, SeatNumber, ShapedJSON
from tournaments.models.club import Official
from tournaments.models.series import SEATS, GameList


class FormerPlace(BaseModel, extra="forbid"):
    """Where a struck game would come back, and who was at the table. The number moves like those of the others."""

    number: Ordinal
    turn: Count = 0  # among the games that were struck side by side, and so share a number
    with_fourth: bool = False
    without_leaver: bool = False
    stand_ins: list[SeatNumber] = []
    wrong_seats: list[SeatNumber] = []

    def has_the_people_of(self, other: "FormerPlace") -> bool:
        seats = set(self.stand_ins) >= set(other.stand_ins) and set(self.wrong_seats) >= set(other.wrong_seats)
        return seats and self.with_fourth >= other.with_fourth and self.without_leaver >= other.without_leaver


class Game(ClubOwned):
    """A deal's identity and its place on the list. How it went is in its statements."""

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.PROTECT, related_name="games", db_index=False)
    number = models.SmallIntegerField(null=True)  # none once struck
    dispute = models.CharField(
        max_length=10, choices=[(each.value, each.value) for each in Dispute], default=Dispute.NONE.value
    )
    former_place = ShapedJSON(FormerPlace, null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game_list", "number"], name="one_game_per_number")]


class GameStatement(ClubOwned):
    """What somebody said about a game. None is ever changed or removed. `skat.rules.statements` says which counts."""

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.PROTECT, related_name="statements", db_index=False)
    game = models.ForeignKey(Game, models.PROTECT, related_name="statements")
    position = models.PositiveIntegerField()  # among all statements and paper sums of the list
    saw = models.PositiveIntegerField(null=True)  # the position of the statement that stood before it
    uid = models.UUIDField(null=True)
    number = models.PositiveSmallIntegerField(null=True)  # where the game stood on the list at the time
    authority = models.PositiveSmallIntegerField(choices=[(each.value, each.name) for each in Authority], default=0)
    is_objection = models.BooleanField(default=False)
    state = models.CharField(max_length=10, choices=[(each.value, each.value) for each in State])
    declarer = models.PositiveSmallIntegerField(null=True, validators=SEATS)
    score = models.SmallIntegerField(default=0)
    facts = ShapedJSON(StoredFacts, null=True)
    verdict = ShapedJSON(StoredVerdict, null=True)
    barred = ShapedJSON(list[SeatNumber], null=True)  # seats
    replays = models.BooleanField(default=False)
    waited = models.BooleanField(default=False)
    by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+", db_index=False)  # nobody: the table
    at = models.DateTimeField(default=timezone.now)
    reason = FreeText(max_length=MAX_REASON, blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game_list", "position"], name="one_statement_per_position"),
            models.UniqueConstraint(fields=["game_list", "uid"], name="one_statement_per_id"),
            models.CheckConstraint(
                condition=~Q(state="scored") | (Q(declarer__isnull=False, verdict__isnull=False) & ~Q(score=0)),
                name="a_scored_game_has_declarer_and_score",
            ),
            models.CheckConstraint(
                condition=~Q(state="passed") | Q(declarer=None, score=0), name="a_passed_deal_scores_nothing"
            ),
        ]
