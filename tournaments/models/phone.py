from uuid import UUID

from django.db import models
from django.utils import timezone

from skat.rules.statements import State
from skat.rules.stored import StoredFacts, StoredVerdict
from tournaments.models.base import ClubOwned, ShapedJSON
from tournaments.models.club import Official
from tournaments.models.game import Game
from tournaments.models.series import SEATS, GameList


class PhoneGame(ClubOwned):
    """A game that a phone wrote while it was apart from the list, and that could not simply go on at its end.

    Those that wait make up that phone's second list. None is removed, so that sending one again changes nothing.
    """

    club_path = "game_list__series__event__club"

    class Fate(models.TextChoices):
        WAITS = "waits"
        SAME = "same"  # the list had it already
        TAKEN = "taken"
        DROPPED = "dropped"
        UNDONE = "undone"  # on its phone

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="phone_games", db_index=False)
    uid = models.UUIDField()
    phone = models.UUIDField()
    knew = ShapedJSON(list[UUID])  # the ids of the games that stood before it on the phone
    number = models.PositiveSmallIntegerField()  # on the phone
    state = models.CharField(max_length=10, choices=[(each.value, each.value) for each in State])
    declarer = models.PositiveSmallIntegerField(null=True, validators=SEATS)
    score = models.SmallIntegerField(default=0)
    facts = ShapedJSON(StoredFacts, null=True)
    verdict = ShapedJSON(StoredVerdict, null=True)
    written_at = models.DateTimeField(default=timezone.now)
    fate = models.CharField(max_length=10, choices=Fate, default=Fate.WAITS)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="phone_games")  # the deal that it proved
    answer = models.CharField(max_length=10, blank=True)  # the one that settled its second list
    settled_by = models.ForeignKey(Official, models.RESTRICT, null=True, related_name="+", db_index=False)
    settled_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number", "pk"]
        constraints = [models.UniqueConstraint(fields=["game_list", "uid"], name="one_phone_game_per_id")]
