from datetime import datetime, timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _

from skat.rules.lists import Rota
from tournaments.models.base import ClubOwned, new_code, new_version
from tournaments.models.event import MINUTES, ROUNDS, Entry, Event
from tournaments.models.player import Player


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
    seed = models.BigIntegerField(null=True)
    rounds = models.PositiveSmallIntegerField(_("Runden"), default=12, validators=ROUNDS)
    minutes = models.PositiveSmallIntegerField(_("Minuten"), default=120, validators=MINUTES)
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
    game_limit = models.PositiveSmallIntegerField(null=True)  # later games are struck at the time limit
    confirmed = models.BooleanField(default=False)
    disputes = models.PositiveSmallIntegerField(default=0)  # how many a referee has yet to settle
    # Recounted with every change:
    dealt = models.PositiveSmallIntegerField(default=0)
    open_lines = models.PositiveSmallIntegerField(default=0)
    version = models.BigIntegerField(default=new_version, editable=False)

    class Meta:
        ordering = ["table"]
        constraints = [models.UniqueConstraint(fields=["series", "table"], name="one_list_per_table")]

    @property
    def rota(self) -> Rota:
        return Rota(self.size, self.series.rounds, self.fourth_joins_at)

    @property
    def planned_games(self) -> int:
        return self.rota.games if self.game_limit is None else min(self.game_limit, self.rota.games)

    @property
    def provisional(self) -> bool:
        return bool(self.open_lines or self.disputes)


class Seat(ClubOwned):
    """Who is credited with a seat in a series, and its totals. Rankings read these and never games."""

    club_path = "series__event__club"

    series = models.ForeignKey(Series, models.CASCADE, related_name="seats", db_index=False)
    # Totals imported from past years have no list.
    game_list = models.ForeignKey(GameList, models.CASCADE, null=True, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(default=1)
    entry = models.ForeignKey(Entry, models.RESTRICT, related_name="seats")
    points = models.IntegerField(default=0)
    won = models.PositiveSmallIntegerField(default=0)
    lost = models.PositiveSmallIntegerField(default=0)
    bonus = models.IntegerField(default=0)
    passed = models.PositiveSmallIntegerField(default=0)
    total = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["series", "entry"], name="one_seat_per_series"),
            models.UniqueConstraint(fields=["game_list", "number"], name="one_player_per_seat"),
        ]


class Occupant(ClubOwned):
    """Someone else in a seat for some games: a stand-in, who scores for its owner, or one at the wrong table."""

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="occupants")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.RESTRICT, related_name="+")
    first_game = models.PositiveSmallIntegerField()
    last_game = models.PositiveSmallIntegerField(null=True)
    credited = models.BooleanField(default=True)

    def covers(self, seat: int, number: int) -> bool:
        return self.seat == seat and self.first_game <= number and (self.last_game is None or number <= self.last_game)
