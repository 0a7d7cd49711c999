"""Nights that were scored differently from the rest of their season. They count, but everybody is told."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import Exists, OuterRef
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from skat.rules.house import House
from skat.rules.house_words import in_one, in_words
from tournaments.models import Event, Season, Series, WrittenTotal

NIGHTS_NAMED = 6


def _nights_by_scoring(season: Season) -> dict[House, list[Event]]:
    """What starts a Bock round makes no difference. A file does not say how its nights were scored."""
    counts = Exists(Series.objects.filter(event=OuterRef("pk"), state=Series.State.CLOSED))
    from_a_file = Exists(WrittenTotal.objects.filter(series__event=OuterRef("pk"), house_rules__isnull=True))
    events = season.events.filter(counts, binned_at=None).annotate(imported=from_a_file).order_by("date", "pk")
    nights: dict[House, list[Event]] = defaultdict(list)
    for event in events:
        if event.house_rules or not event.imported:
            nights[event.house.in_effect.model_copy(update={"bock_after": ()})].append(event)
    return nights


def scored_differently(season: Season) -> Iterator[str]:
    """A warning for each scoring but the most frequent. Among equals, that is the earliest."""
    nights = _nights_by_scoring(season)
    if len(nights) < 2:
        return
    usual = nights.pop(max(nights, key=lambda house: len(nights[house])))[0].house
    for events in nights.values():
        named = [f"{each.name} ({date_format(each.date, 'SHORT_DATE_FORMAT')})" for each in events[:NIGHTS_NAMED]]
        # With the same triggers on both sides, only what differs in the scoring is told.
        own = events[0].house
        rules = in_words(own, usual.model_copy(update={"bock_after": own.bock_after}))
        gaps = {"nights": ", ".join(named + ["…"] * (len(events) > NIGHTS_NAMED)), "rules": in_one(rules).render(_)}
        yield _("Anders gewertet als die übrigen Abende: %(nights)s. %(rules)s") % gaps
