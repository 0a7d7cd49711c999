"""A laptop that restarts in the middle of an evening goes on where the phones expect it."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Count, F, Q

from tournaments.models import Event, Series
from tournaments.models.base import new_version
from tournaments.web.address import Listening, network_addresses

# Longer than any break, and shorter than the way to another place's network on the next day.
LATELY = timedelta(hours=12)


def resume_hall() -> bool:
    """Whether to open it unasked. Otherwise an address of another day's network is forgotten."""
    last = Listening.recall()
    if settings.ON_LAPTOP and last.is_open and _is_event_under_way():
        return True
    if last.chosen_address not in ("", *network_addresses()):
        last.choose("")
    return False


def _is_event_under_way() -> bool:
    since = new_version() - LATELY // timedelta(microseconds=1)
    events = Event.objects.filter(Event.outside_bin(), version__gt=since)
    counted = events.annotate(seated=Count("series"), closed=Count("series", Q(series__state=Series.State.CLOSED)))
    return counted.filter(Q(closed__lt=F("seated")) | Q(closed__lt=F("planned_series"), closed__gt=0)).exists()
