from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from pydantic import StrictInt

from tournaments.models.base import ClubOwned, ShapedJSON, new_code
from tournaments.models.club import Club
from tournaments.models.event import Event
from tournaments.models.player import Player

MOST_SERIES = 6


class League(ClubOwned):
    club_path = "club"

    club = models.ForeignKey(Club, models.CASCADE, related_name="leagues")
    name = models.CharField(_("Name der Liga"), max_length=60)
    match_days = models.PositiveSmallIntegerField(
        _("Spieltage"), default=5, validators=[MinValueValidator(1), MaxValueValidator(20)]
    )
    series_a_day = models.PositiveSmallIntegerField(
        _("Serien je Spieltag"), default=3, validators=[MinValueValidator(1), MaxValueValidator(MOST_SERIES)]
    )
    key = models.CharField(max_length=20, unique=True, default=new_code, editable=False)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name


class LeagueTeam(ClubOwned):
    club_path = "league__club"

    league = models.ForeignKey(League, models.CASCADE, related_name="teams")
    name = models.CharField(_("Name der Mannschaft"), max_length=100)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class SquadMember(ClubOwned):
    """Whatever he scores on the league's match days counts for this team."""

    club_path = "team__league__club"

    team = models.ForeignKey(LeagueTeam, models.CASCADE, related_name="squad")
    player = models.ForeignKey(Player, models.CASCADE, related_name="squads")

    class Meta:
        ordering = ["pk"]


class Match(ClubOwned):
    """One group of teams on one match day. It is played here as an event, or elsewhere and then typed in."""

    club_path = "league__club"

    league = models.ForeignKey(League, models.CASCADE, related_name="matches")
    day = models.PositiveSmallIntegerField()
    group = models.PositiveSmallIntegerField()
    event = models.OneToOneField(Event, models.SET_NULL, null=True, related_name="match")

    class Meta:
        ordering = ["day", "group"]
        constraints = [models.UniqueConstraint(fields=["league", "day", "group"], name="one_match_per_group")]


class MatchTeam(ClubOwned):
    club_path = "match__league__club"

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    team = models.ForeignKey(LeagueTeam, models.CASCADE, related_name="sides")
    typed_sums = ShapedJSON(list[StrictInt | None], default=list)  # by series; null where the team did not play

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["match", "team"], name="once_per_match")]
