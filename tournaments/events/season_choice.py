"""Which season a new event counts for."""

from datetime import date, timedelta

from django.db.models import Count, F, Max, Q

from tournaments.models import Club, Event, Season

SHOWN = Q(events__binned_at=None)


def running_season(club: Club, day: date) -> Season | None:
    """A season that waits for its first night, or else the one last played in, unless that was over a year ago."""
    seasons = club.seasons.annotate(last_night=Max("events__date", filter=SHOWN))
    # An empty season was a false start if tables have since been seated in a newer one.
    with_tables = club.events.filter(binned_at=None, series__lists__isnull=False)
    seated = with_tables.aggregate(newest=Max("season_id", default=0))["newest"]
    recent = seasons.filter(Q(last_night=None, pk__gt=seated) | Q(last_night__gt=day - timedelta(days=365)))
    return recent.order_by(F("last_night").desc(nulls_first=True), "-pk").first()


def season_after(source: Event) -> Season | None:
    """A copy stays in its original's season, until a newer one waits for its first night."""
    if not source.season_id:
        return None
    newer = source.club.seasons.filter(pk__gt=source.season_id).annotate(nights=Count("events", filter=SHOWN))
    return newer.filter(nights=0).order_by("-pk").first() or source.season
