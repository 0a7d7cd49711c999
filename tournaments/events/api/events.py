"""A club's events and their settings."""

import datetime
from typing import Annotated, Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from ninja import Router, Schema, Status
from ninja.pagination import paginate
from pydantic import Field, StrictBool, StrictInt

from skat.rules.facts import Book
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.core.seen import settings_seen
from tournaments.events import setup as events
from tournaments.events.bin import put_in_bin
from tournaments.models import Event, Preset, Season
from tournaments.models.event import MAX_SERIES
from tournaments.web.api_access import ApiRequest, own, require
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Id, Minutes, Name, Pages, Rounds, Sent, between, text

router = Router(tags=["events"])


class Settings(Sent):
    name: Name | None = None
    date: Annotated[datetime.date, Field(ge=events.FIRST_DAY, le=events.LAST_DAY)] | None = None
    rule_book: Book | None = None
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
        if "season" in self.model_fields_set:
            settings["season"] = self.season and own(request, Season, self.season, ANY_OFFICIAL)
        return settings


class Change(Settings):
    seen: StrictInt | None = Field(
        None, description="As last read. Refused with 409 if the settings have changed since"
    )


class NewEvent(Settings):
    name: Name
    preset: Preset = Preset.CLUB_NIGHT


class EventOut(Schema):
    id: int
    name: str
    date: datetime.date
    preset: Preset
    rule_book: Book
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
        return settings_seen(event, events.SETTINGS)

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


@router.patch("/events/{int:pk}", response={200: EventOut, **REFUSALS})
def change_event(request: ApiRequest, pk: int, sent: Change) -> Event:
    """What is left out stays as it is."""
    event = own(request, Event, pk, events.change_event)
    events.change_event(event, request.auth, **sent.fields_for(request))
    return event


@router.delete("/events/{int:pk}", response={204: None, **REFUSALS})
def delete_event(request: ApiRequest, pk: int, with_results: bool = False) -> Status[None]:
    """It goes to the club's bin. One that has results is refused, unless `with_results` is set."""
    put_in_bin(own(request, Event, pk, put_in_bin), request.auth, with_results=with_results)
    return Status(204, None)
