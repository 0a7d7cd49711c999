"""Making and changing an event."""

from datetime import date
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from skat.rules.facts import Book
from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record, touch_lists
from tournaments.core.locking import changing_club
from tournaments.core.refusals import Refused
from tournaments.events.season_choice import running_season, season_after
from tournaments.models import Club, Event, Game, GameList, Official, Preset, Series

PRESETS: dict[str, dict[str, Any]] = {
    Preset.CLUB_NIGHT: {"planned_series": 2},
    Preset.PREISSKAT: {"planned_series": 2, "keep_clubs_apart": True},
    Preset.LEAGUE_DAY: {"planned_series": 3},
    Preset.ONLINE: {"planned_series": 1, "prefer_threes": True, "rule_book": Book.OSKO_2005.value},
}
COPIED = (
    "preset",
    "rule_book",
    "planned_series",
    "rounds",
    "minutes",
    "prefer_threes",
    "keep_clubs_apart",
    "rank_leavers",
)
# What else is a setting, not a result, and so goes into a copy.
COPIED_ROWS = ("fees", "side_rankings")


def create_event(club: Club, name: str, day: date, preset: str, by: Official, **settings: Any) -> Event:
    season = running_season(club, day) if preset == Preset.CLUB_NIGHT else None
    with changing_club(club.pk):
        event = club.events.create(
            name=name, date=day, preset=preset, **{"season": season, **PRESETS[preset], **settings}
        )
        record(event.pk, by, phrase("Turnier angelegt"))
    return event


def copy_event(source: Event, name: str, day: date, by: Official) -> Event:
    with changing_club(source.club_id):
        settings = {field: getattr(source, field) for field in COPIED}
        event = create_event(source.club, name, day, by=by, season=season_after(source), **settings)
        for link in Event._meta.related_objects:
            if link.name in COPIED_ROWS:
                for row in link.related_model._default_manager.filter(event=source):
                    row.pk = None  # saved again, it is a new row
                    setattr(row, link.field.name, event)
                    row.save(force_insert=True)
    return event


def change_event(event: Event, by: Official, **settings: Any) -> None:
    with changing(event.pk):
        event.refresh_from_db()
        has_games = Game.objects.filter(game_list__series__event=event, number__isnull=False).exists
        if settings.get("rule_book", event.rule_book) != event.rule_book and has_games():
            raise Refused(_("Es sind schon Spiele gewertet. Das Regelwerk lässt sich nicht mehr ändern."), "rule_book")
        Event.objects.filter(pk=event.pk).update(**settings)
        touch_lists(GameList.objects.filter(series__event=event))
        record(event.pk, by, phrase("Einstellungen geändert"))
    event.refresh_from_db()


def delete_event(event: Event) -> None:
    """Only one that was made by mistake: nothing that was scored is ever deleted."""
    with changing(event.pk):
        if event.series.filter(Q(lists__dealt__gt=0) | Q(state=Series.State.CLOSED)).exists():
            raise Refused(_("Dieses Turnier hat schon Ergebnisse und lässt sich nicht löschen."))
        event.delete()
