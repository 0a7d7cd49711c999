"""Making and changing an event."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from skat.rules.facts import Book
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record, touch_lists
from tournaments.core.locking import changing_club, reread
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import check_settings
from tournaments.events.house import change_house
from tournaments.events.length import length_of, pass_on_length
from tournaments.events.season_choice import running_season, season_after
from tournaments.models import Club, Event, Game, GameList, Official, Preset

PRESETS: dict[str, dict[str, Any]] = {
    Preset.CLUB_NIGHT: {"planned_series": 2},
    Preset.PREISSKAT: {"planned_series": 2, "keep_clubs_apart": True},
    Preset.LEAGUE_DAY: {"planned_series": 3},
    Preset.ONLINE: {"planned_series": 1, "prefer_threes": True, "rule_book": Book.OSKO_2005.value},
}
FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2200, 1, 1)
SETTINGS = (
    *("name", "date", "planned_series", "rounds", "minutes", "season"),
    *("places", "rule_book", "prefer_threes", "keep_clubs_apart", "rank_leavers", "listed"),
)
COPIED = (
    "preset",
    "rule_book",
    "house",
    "planned_series",
    "rounds",
    "minutes",
    "places",
    "prefer_threes",
    "keep_clubs_apart",
    "rank_leavers",
)
# What else is a setting, not a result, and so goes into a copy.
COPIED_ROWS = ("fees", "side_rankings", "prize_table")


@done_by(DIRECTOR)
def create_event(
    club: Club,
    name: str,
    day: date,
    preset: str,
    by: Official,
    *,
    house: House = BY_THE_BOOK,
    seen: int | None = None,
    **settings: Any,
) -> Event:
    """`seen` is how many events the club had."""
    _check_day(day)
    season = running_season(club, day) if preset == Preset.CLUB_NIGHT else None
    with changing_club(club.pk):
        message = _("Eben wurde schon ein Turnier angelegt. Senden Sie nur noch einmal, wenn Sie ein weiteres wollen.")
        check_seen(seen, club.events.count(), message)
        event = club.events.create(
            name=name, date=day, preset=preset, **{"season": season, **PRESETS[preset], **settings}
        )
        record(event.pk, by, phrase("Turnier angelegt"))
        change_house(event, house, by)
    return event


@done_by(DIRECTOR)
def copy_event(source: Event, name: str, day: date, by: Official, *, seen: int | None = None) -> Event:
    with changing_club(source.club_id):
        settings = {field: getattr(source, field) for field in COPIED}
        event = create_event(source.club, name, day, by=by, seen=seen, season=season_after(source), **settings)
        for link in Event._meta.related_objects:
            if link.name in COPIED_ROWS:
                for row in link.related_model._default_manager.filter(event=source):
                    row.pk = None  # saved again, it is a new row
                    setattr(row, link.field.name, event)
                    row.save(force_insert=True)
    return event


@done_by(DIRECTOR)
def change_event(event: Event, by: Official, seen: int | None = None, **settings: Any) -> None:
    if "date" in settings:
        _check_day(settings["date"])
    with changing(event.pk):
        reread(event)
        check_settings(event, SETTINGS, settings, seen)
        has_games = Game.objects.filter(game_list__series__event=event, number__isnull=False).exists
        if settings.get("rule_book", event.rule_book) != event.rule_book and has_games():
            raise Refused(_("Es sind schon Spiele gewertet. Das Regelwerk lässt sich nicht mehr ändern."), "rule_book")
        length = length_of(event)
        Event.objects.filter(pk=event.pk).update(**settings)
        touch_lists(GameList.objects.filter(series__event=event))
        record(event.pk, by, phrase("Einstellungen geändert"))
        event.refresh_from_db()
        pass_on_length(event, length, by)
    event.refresh_from_db()


def _check_day(day: date) -> None:
    if not FIRST_DAY <= day <= LAST_DAY:
        message = _("Das Jahr muss zwischen %(first)s und %(last)s liegen.")
        raise Refused(message % {"first": FIRST_DAY.year, "last": LAST_DAY.year}, "date")
