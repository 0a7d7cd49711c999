from django.db import models
from django.db.models import F, Q

from tournaments.models.event import Entry, Event
from tournaments.models.series import Seat, Series


class Result(models.Model):
    """One player's result in one published series. Only `core.results` writes it, and no archive holds it.

    One who has penalty points and no seat yet has a result without a series.
    """

    event = models.ForeignKey(Event, models.CASCADE, related_name="results", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="results")
    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="results")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="result")
    points = models.IntegerField(default=0)
    won = models.SmallIntegerField(default=0, null=True)  # unknown where only a total was written
    lost = models.SmallIntegerField(default=0, null=True)
    bonus = models.IntegerField(default=0)
    credit = models.IntegerField(default=0)  # for dealing passed deals
    passed = models.SmallIntegerField(default=0)
    score = models.IntegerField(default=0)  # what the list gives him
    penalty = models.PositiveIntegerField(default=0)
    total = models.GeneratedField(
        expression=F("score") - F("penalty"), output_field=models.IntegerField(), db_persist=True
    )
    provisional = models.BooleanField(default=False)
    version = models.BigIntegerField(default=0)  # the event's, when the figures last changed

    class Meta:
        indexes = [models.Index(fields=["event", "version"], name="results_by_change")]
        constraints = [
            models.CheckConstraint(
                condition=Q(seat=None, series=None) | Q(seat__isnull=False, series__isnull=False),
                name="a_series_result_has_a_seat",
            )
        ]
