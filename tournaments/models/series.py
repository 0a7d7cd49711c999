from datetime import datetime, timedelta

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel

from skat.rules.lists import Rota
from tournaments.models.base import ClubOwned, Count, ShapedJSON, new_code, new_version
from tournaments.models.event import MINUTES, ROUNDS, Entry, Event
from tournaments.models.player import Player

SEATS = [MinValueValidator(1), MaxValueValidator(5)]


class Basis(BaseModel, extra="forbid"):
    """What a series was seated on, to be held against what is there now. Players go by their start numbers."""

    order: list[Count] = []  # the ranking, if it was seated by one
    unmet: list[list[Count]] = []  # the players of each wish that the draw or the director left unmet
    settings: list[Count] = []  # the event's rounds and minutes when those of the series were chosen


class Series(ClubOwned):
    club_path = "event__club"

    class State(models.TextChoices):
        DRAFT = "draft", _("Entwurf")
        SEATED = "seated", _("gesetzt")
        RUNNING = "running", _("läuft")
        CLOSED = "closed", _("abgeschlossen")

    class Method(models.TextChoices):
        DRAW = "draw", _("Auslosen")
        STANDINGS = "standings", _("Nach Rangliste")
        PLAN = "plan", _("Fester Setzplan")
        SEASON = "season", _("Nach Jahreswertung")

    event = models.ForeignKey(Event, models.CASCADE, related_name="series")
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    method = models.CharField(_("Setzen"), max_length=10, choices=Method, default=Method.DRAW)
    free_seating = models.BooleanField(default=False)  # no tables were drawn, so the method means nothing
    seed = models.BigIntegerField(null=True)
    rounds = models.PositiveSmallIntegerField(_("Runden"), default=12, validators=ROUNDS)
    minutes = models.PositiveSmallIntegerField(_("Minuten"), default=120, validators=MINUTES)
    basis = ShapedJSON(Basis, default=dict)
    started_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_series_per_number")]

    @property
    def ends_at(self) -> datetime | None:
        return self.started_at and self.started_at + timedelta(minutes=self.minutes)


class GameList(ClubOwned):
    """One table in one series, and the list that it keeps."""

    club_path = "series__event__club"

    series = models.ForeignKey(Series, models.CASCADE, related_name="lists")
    table = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    size = models.PositiveSmallIntegerField()  # at the first game
    fourth_joins_at = models.PositiveSmallIntegerField(null=True)
    leaver = models.PositiveSmallIntegerField(null=True, validators=SEATS)  # the seat that is given up
    leaves_at = models.PositiveSmallIntegerField(null=True)  # the first game without it
    game_limit = models.PositiveSmallIntegerField(null=True)  # later games are struck at the time limit
    # A limit for all tables guesses where each one is, and is wrong for a table that has gone on on paper.
    limit_is_guess = models.BooleanField(default=False)
    confirmed = models.BooleanField(default=False)
    changes = models.PositiveIntegerField(default=0)  # all but games added at the end; a form names this as `seen`
    pen = models.UUIDField(null=True)  # the phone that keeps the list. It binds the table's page, and no script
    pen_changes = models.PositiveIntegerField(default=0)
    # Recounted with every change:
    dealt = models.PositiveSmallIntegerField(default=0)
    questions = models.PositiveSmallIntegerField(default=0)
    disputes = models.PositiveSmallIntegerField(default=0)  # those of the questions that are with a referee
    totals = models.PositiveSmallIntegerField(default=0)  # the seats that have a written total
    version = models.BigIntegerField(default=new_version, editable=False)

    class Meta:
        ordering = ["table"]
        constraints = [
            models.UniqueConstraint(fields=["series", "table"], name="one_list_per_table"),
            models.CheckConstraint(condition=models.Q(size__range=(3, 5)), name="three_to_five_at_a_table"),
        ]

    @property
    def rota(self) -> Rota:
        return Rota(self.size, self.series.rounds, self.fourth_joins_at, self.leaver, self.leaves_at)

    @property
    def planned_games(self) -> int:
        return self.rota.games if self.game_limit is None else min(self.game_limit, self.rota.games)

    @property
    def games_due(self) -> int:
        """How many games make the list complete without anyone confirming it."""
        return self.rota.games if self.limit_is_guess else self.planned_games

    @property
    def short(self) -> bool:
        """Games are missing, and neither a total for each seat nor a confirmation makes up for them."""
        made_up = self.totals == len(self.rota.seats) if self.totals else self.confirmed
        return not made_up and self.dealt < self.games_due

    @property
    def provisional(self) -> bool:
        return bool(self.questions)


class Seat(ClubOwned):
    """Who is credited with a seat in a series."""

    club_path = "series__event__club"

    series = models.ForeignKey(Series, models.CASCADE, related_name="seats", db_index=False)
    # None where players sat as they liked, and for the results of past years.
    game_list = models.ForeignKey(GameList, models.CASCADE, null=True, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(default=1, validators=SEATS)
    entry = models.ForeignKey(Entry, models.RESTRICT, related_name="seats")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["series", "entry"], name="one_seat_per_series"),
            models.UniqueConstraint(fields=["game_list", "number"], name="one_player_per_seat"),
        ]


class Substitution(ClubOwned):
    """Someone else in a seat for some games: a stand-in, who scores for its owner, or one at the wrong table.

    The numbers move with their games when another is struck or inserted, as do the other numbers of a list.
    """

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="substitutions")
    seat = models.PositiveSmallIntegerField(validators=SEATS)
    player = models.ForeignKey(Player, models.RESTRICT, related_name="+")
    first_game = models.PositiveSmallIntegerField()
    last_game = models.PositiveSmallIntegerField(null=True)
    credited = models.BooleanField(default=True)

    def covers(self, seat: int, number: int) -> bool:
        return self.seat == seat and self.first_game <= number and (self.last_game is None or number <= self.last_game)
