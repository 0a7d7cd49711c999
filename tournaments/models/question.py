"""Questions are worked out by `tally`. Stored is only what it cannot know: doubts from outside, and answers."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournaments.models.base import ClubOwned, FreeText
from tournaments.models.club import Official
from tournaments.models.event import Entry
from tournaments.models.game import Game
from tournaments.models.series import GameList

MAX_COMPLAINT = 200


class Doubt(ClubOwned):
    club_path = "game_list__series__event__club"

    class Cause(models.TextChoices):
        RENUMBERED = (
            "renumbered",
            _("Spiele wurden umnummeriert, nachdem ein Ersatz, ein Vierter oder ein falscher Platz eingetragen war."),
        )
        CHANGED_UNDER_SUMS = (
            "changed-under-sums",
            _("Ein Spiel wurde geändert, nachdem die Summen vom Papier eingetragen waren. Zählt das doppelt?"),
        )
        TWO_ANSWERS = "two-answers", _("Zwei Handys haben den Vergleich ihrer Listen verschieden beantwortet.")
        RULING_LOST = "ruling-lost", _("Ein Urteil ist vielleicht nicht auf der Liste angekommen.")
        SEATING = "seating", _("Wer hier wann gespielt hat, passt nicht zusammen.")
        PENALTY = "penalty", _("Strafpunkte galten für eine Serie ohne Teilnahme. Sie gehen jetzt von dieser ab.")

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="doubts")
    cause = models.CharField(max_length=20, choices=Cause)
    number = models.PositiveSmallIntegerField(null=True)  # of the game, when the doubt arose
    seat = models.PositiveSmallIntegerField(null=True)  # the only one that it concerns


class Complaint(ClubOwned):
    """A player has said of a game at his table that it is wrong."""

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="complaints")
    game = models.ForeignKey(Game, models.CASCADE, related_name="complaints", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="complaints")
    saw = models.PositiveIntegerField()  # the position of the statement that stood
    text = FreeText(max_length=MAX_COMPLAINT, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "entry"], name="one_complaint_per_game_and_player")]


class Answer(ClubOwned):
    """Somebody has said of a question that the list is right as it stands."""

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="answers", db_index=False)
    question = models.CharField(max_length=40)
    by = models.ForeignKey(Official, models.RESTRICT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game_list", "question"], name="one_answer_per_question")]
