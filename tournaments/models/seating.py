from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.models.base import ClubOwned, Count, ShapedJSON
from tournaments.models.event import Event


class SeatingSetup(ClubOwned):
    """What an event's seating remembers from one series to the next."""

    club_path = "event__club"

    event = models.OneToOneField(Event, models.CASCADE, related_name="seating_setup")
    mix_by_rank = models.BooleanField(
        _("Auch beim Setzen nach Rang Wiederholungen und zweite Dreiertische vermeiden"), default=False
    )
    plan = ShapedJSON(list[list[list[Count]]], default=list)  # start numbers by series, table and seat
    plan_starts = models.PositiveSmallIntegerField(default=1)  # the number of the plan's first series
    plan_seed = models.BigIntegerField(null=True)

    @property
    def planned(self) -> dict[int, list[list[int]]]:
        return dict(enumerate(self.plan, self.plan_starts))
