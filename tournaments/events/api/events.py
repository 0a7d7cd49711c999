"""A club's events and their settings."""

import datetime
from typing import Annotated, Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from ninja import Router, Schema, Status
from ninja.pagination import paginate
from pydantic import Field, StrictBool, StrictInt

from skat.rules.facts import Book
from skat.rules.house import House
from tournaments.core.changes import changing
from tournaments.core.locking import reread
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.core.seen import check_settings, settings_seen
from tournaments.events import setup as events
from tournaments.events.bin import put_in_bin
from tournaments.events.house import Effect, change_house, effect_of, has_begun, seen_before_play
from tournaments.models import Event, Preset, Season
from tournaments.models.event import MAX_SERIES
from tournaments.web.api_access import ApiRequest, own, require
from tournaments.web.api_errors import REFUSALS, Cause, Refusal
from tournaments.web.api_limits import Id, Minutes, Name, Pages, Rounds, Sent, between, text

router = Router(tags=["events"])
SEEN = (*events.SETTINGS, "house_rules")


class Settings(Sent):
    name: Name | None = None
    date: Annotated[datetime.date, Field(ge=events.FIRST_DAY, le=events.LAST_DAY)] | None = None
    rule_book: Book | None = None
    house: House | None = Field(None, description="The club's own scoring, as a whole. `{}` is by the book")
    season: Id | None = Field(None, description="An explicit null takes the event out of its season")
    planned_series: Annotated[StrictInt, between(1, MAX_SERIES)] | None = None
    rounds: Rounds | None = None
    minutes: Minutes | None = None
    prefer_threes: StrictBool | None = None
    keep_clubs_apart: StrictBool | None = None
    rank_leavers: StrictBool | None = None
    listed: StrictBool | None = None
    message: Annotated[str, text(300)] | None = Field(None, description="Shown to the hall")

    def fields_for(self, request: ApiRequest) -> dict[str, Any]:
        settings = self.model_dump(exclude_none=True)
        if self.house:
            settings["house"] = self.house.in_effect
        if "season" in self.model_fields_set:
            settings["season"] = self.season and own(request, Season, self.season, ANY_OFFICIAL)
        return settings


class Change(Settings):
    seen: StrictInt | None = Field(
        None, description="As last read. Refused with 409 if the settings have changed since"
    )
    confirm: StrictInt | None = Field(None, description="For a new `house` once play has begun: from the refusal")


class NewTotal(Schema):
    entry: int
    series: int
    before: int
    after: int


class Games(Schema):
    series: int
    table: int
    first_game: int
    last_game: int


class Unconfirmed(Refusal):
    """What a new `house` would do to the games that have been played."""

    confirm: int
    totals: list[NewTotal]
    open_lines: list[Games]
    paper_sums: list[Games]
    written_totals: int = Field(description="How many are known only as one number, and will be asked about")


class NewEvent(Settings):
    name: Name
    preset: Preset = Preset.CLUB_NIGHT


class EventOut(Schema):
    id: int
    name: str
    date: datetime.date
    preset: Preset
    rule_book: Book
    house: dict[str, Any] = Field(validation_alias="house_rules", description="Only what differs from the book")
    season: int | None = Field(validation_alias="season_id")
    planned_series: int
    rounds: int
    minutes: int
    prefer_threes: bool
    keep_clubs_apart: bool
    rank_leavers: bool
    listed: bool
    message: str
    ranking_page: str
    ranking_api: str
    seen: int

    @staticmethod
    def resolve_seen(event: Event) -> int:
        return settings_seen(event, SEEN)

    @staticmethod
    def resolve_ranking_page(event: Event) -> str:
        return reverse("ranking", args=[event.key])

    @staticmethod
    def resolve_ranking_api(event: Event) -> str:
        return reverse("api:ranking", args=[event.key])


@router.get("/events", response={200: list[EventOut], **REFUSALS})
@paginate(Pages)
def list_events(request: ApiRequest) -> QuerySet[Event]:
    """The latest first."""
    require(request, ANY_OFFICIAL)
    return request.auth.club.events.filter(binned_at=None)


@router.post("/events", response={201: EventOut, **REFUSALS})
def add_event(request: ApiRequest, sent: NewEvent) -> Status[Event]:
    """What is left out comes from the preset. The date is today's."""
    require(request, events.create_event)
    settings = sent.fields_for(request)
    day = settings.pop("date", timezone.localdate())
    return Status(201, events.create_event(request.auth.club, day=day, by=request.auth, **settings))


@router.get("/events/{int:pk}", response={200: EventOut, **REFUSALS})
def read_event(request: ApiRequest, pk: int) -> Event:
    return own(request, Event, pk, ANY_OFFICIAL)


@router.patch("/events/{int:pk}", response={200: EventOut, **REFUSALS, 409: Unconfirmed | Refusal})
def change_event(request: ApiRequest, pk: int, sent: Change) -> Event | Status[Unconfirmed]:
    """What is left out stays as it is."""
    event = own(request, Event, pk, events.change_event)
    settings = sent.fields_for(request)
    house, confirm, seen = (settings.pop(name, None) for name in ("house", "confirm", "seen"))
    if house and house != event.house and confirm is None and has_begun(event):
        return Status(409, _unconfirmed(effect_of(event, house)))
    with changing(event.pk):
        shown = seen_before_play(event.house) if confirm is None else confirm
        reread(event)
        check_settings(event, SEEN, settings | ({"house_rules": house.stored} if house else {}), seen)
        if house:
            change_house(event, house, request.auth, seen=shown)
        if settings:
            events.change_event(event, request.auth, **settings)
    return event


def _unconfirmed(effect: Effect) -> Unconfirmed:
    message = _(
        "Es wird schon gespielt. Geänderte Serienergebnisse: %(totals)s. Spiele, die offen werden: %(lines)s. "
        "Summen vom Papier, die zu klären sind: %(sums)s. Senden Sie zum Bestätigen „confirm“ mit."
    )
    sums = len(effect.paper_sums) + len(effect.written_totals)
    counts = {"totals": len(effect.totals), "lines": len(effect.open_lines), "sums": sums}
    return Unconfirmed(
        status="unconfirmed",
        errors=[Cause(field="house", text=message % counts)],
        confirm=effect.seen,
        totals=[
            NewTotal(entry=each.entry_id, series=each.series, before=each.before.score, after=each.after.score)
            for each in effect.totals
        ],
        open_lines=[Games(**each._asdict()) for each in effect.open_lines],
        paper_sums=[Games(**each._asdict()) for each in effect.paper_sums],
        written_totals=len(effect.written_totals),
    )


@router.delete("/events/{int:pk}", response={204: None, **REFUSALS})
def delete_event(request: ApiRequest, pk: int, with_results: bool = False) -> Status[None]:
    """It goes to the club's bin. One that has results is refused, unless `with_results` is set."""
    put_in_bin(own(request, Event, pk, put_in_bin), request.auth, with_results=with_results)
    return Status(204, None)
