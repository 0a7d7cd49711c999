"""A series from its draft to its close. Every call that changes it answers with its tables."""

from collections import defaultdict
from datetime import datetime
from typing import Annotated, Any

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from ninja import Router, Schema, Status
from pydantic import BaseModel, Field, StrictBool, StrictInt

from tournaments.core.rights import ANY_OFFICIAL, DESK, Verb, may
from tournaments.events import series as life
from tournaments.models import Entry, Event, GameList, Official, Series
from tournaments.seating import starting
from tournaments.seating.basis import overtaken
from tournaments.seating.drawing import MAX_SEED, rests_on_provisional, seat_series
from tournaments.seating.reseating import swap_seats
from tournaments.web.api_access import ApiRequest, own
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Id, Minutes, Rounds, Sent, between, pick

router = Router(tags=["series"])
Json = dict[str, Any]


class NewSeries(Sent):
    method: Series.Method = Series.Method.DRAW
    rounds: Rounds | None = None
    minutes: Minutes | None = None
    seed: Annotated[StrictInt, between(0, MAX_SEED)] | None = Field(None, description="The same seed, the same tables")


class NewFreeSeries(Sent):
    rounds: Rounds | None = None
    minutes: Minutes | None = None


class Swap(Sent):
    one: Id = Field(description="An entry")
    other: Id
    with_results: StrictBool = Field(False, description="They have sat in each other's seats all along")


class SeriesOut(Schema):
    id: int
    number: int
    state: str = Field(description="draft, seated, running or closed")
    free_seating: bool = Field(description="Players sit as they like, so `method` means nothing")
    method: Series.Method
    seed: int | None
    rounds: int
    minutes: int
    started_at: datetime | None
    closed_at: datetime | None


class PlaceOut(BaseModel):
    seat: int
    entry: int
    start_number: int
    name: str
    total: int
    provisional: bool = Field(description="An open question could change this total")


class TableOut(BaseModel):
    id: int
    table: int
    code: str | None = Field(
        description="All the authority that /api/lists/{code} and the phone's page /t/{code}/ need. Null for a referee"
    )
    planned_games: int
    dealt: int
    confirmed: bool
    provisional: bool
    seats: list[PlaceOut]


class SeatingOut(SeriesOut):
    rests_on_provisional: bool = Field(description="Until it starts: it was seated by a rank that could change")
    overtaken: bool = Field(description="Until it starts: the standings or the wishes have changed since it was seated")
    tables: list[TableOut]


SEATING = {200: SeatingOut, **REFUSALS}


def _seating(series: Series, reader: Official) -> Json:
    places = defaultdict(list)
    names = "entry__player__first_name", "entry__player__last_name"
    result = Coalesce("result__score", 0), Coalesce("result__provisional", False)
    rows = series.seats.order_by("number").values_list(
        "game_list", "number", "entry", "entry__start_number", *result, *names
    )
    for game_list, seat, entry, number, total, provisional, first, last in rows:
        who = {"seat": seat, "entry": entry, "start_number": number, "name": f"{first} {last}".strip()}
        places[game_list].append(who | {"total": total, "provisional": provisional})
    tables = [_table(each, reader) | {"seats": places[each.pk]} for each in series.lists.all()]
    return pick(series, *SeriesOut.model_fields) | {
        "rests_on_provisional": rests_on_provisional(series),
        "overtaken": bool(overtaken(series)),
        "tables": tables,
    }


def _table(game_list: GameList, reader: Official) -> Json:
    """The code lets its holder write the list, so only those get it who may do that anyway."""
    code = game_list.code if may(reader, DESK) else None
    return {"code": code} | pick(game_list, "id", "table", "planned_games", "dealt", "confirmed", "provisional")


def _with_latecomers(request: ApiRequest, pk: int, step: Verb[[Series, Official], starting.Fitted]) -> Json:
    series = own(request, Series, pk, step)
    step(series, request.auth)
    return _seating(series, request.auth)


@router.get("/events/{int:pk}/series", response={200: list[SeriesOut], **REFUSALS})
def list_series(request: ApiRequest, pk: int) -> QuerySet[Series]:
    return own(request, Event, pk, ANY_OFFICIAL).series.all()


@router.post("/events/{int:pk}/series", response={201: SeatingOut, **REFUSALS})
def draft_series(request: ApiRequest, pk: int, sent: NewSeries) -> Status[Json]:
    """Seat the next series as a draft, which only officials see. It replaces an earlier draft."""
    event = own(request, Event, pk, seat_series)
    return Status(201, _seating(seat_series(event, request.auth, **sent.model_dump()), request.auth))


@router.post("/events/{int:pk}/free-series", response={201: SeatingOut, **REFUSALS})
def start_free_series(request: ApiRequest, pk: int, sent: NewFreeSeries) -> Status[Json]:
    """Start the next series without tables. Its results come in as totals."""
    event = own(request, Event, pk, starting.start_without_tables)
    return Status(201, _seating(starting.start_without_tables(event, request.auth, **sent.model_dump()), request.auth))


@router.get("/series/{int:pk}", response=SEATING)
def read_series(request: ApiRequest, pk: int) -> Json:
    """Its tables with their codes, players and progress."""
    return _seating(own(request, Series, pk, ANY_OFFICIAL), request.auth)


@router.delete("/series/{int:pk}", response={204: None, **REFUSALS})
def discard_series(request: ApiRequest, pk: int) -> Status[None]:
    """Drop a series that has not started, and in which nothing has been entered."""
    starting.discard(own(request, Series, pk, starting.discard), request.auth)
    return Status(204, None)


@router.post("/series/{int:pk}/swap", response=SEATING)
def swap(request: ApiRequest, pk: int, sent: Swap) -> Json:
    """Two players change seats."""
    series = own(request, Series, pk, swap_seats)
    one, other = (own(request, Entry, each, swap_seats) for each in (sent.one, sent.other))
    swap_seats(series, one, other, request.auth, with_results=sent.with_results)
    return _seating(series, request.auth)


@router.post("/series/{int:pk}/publish", response=SEATING)
def publish_series(request: ApiRequest, pk: int) -> Json:
    """Show the draft to the hall. Who has entered or withdrawn since the draw is seated or taken out first."""
    return _with_latecomers(request, pk, starting.publish)


@router.post("/series/{int:pk}/start", response=SEATING)
def start_series(request: ApiRequest, pk: int) -> Json:
    """From now on the tables can write. A draft is published on the way, and latecomers are seated."""
    return _with_latecomers(request, pk, starting.start)


@router.post("/series/{int:pk}/close", response=SEATING)
def close_series(request: ApiRequest, pk: int, despite_unsettled: bool = False) -> Json:
    """Refused while a list has an open line or case, or is short and not confirmed, or a total is missing."""
    series = own(request, Series, pk, life.close_series)
    life.close_series(series, request.auth, despite_unsettled=despite_unsettled)
    return _seating(series, request.auth)


@router.post("/series/{int:pk}/reopen", response=SEATING)
def reopen_series(request: ApiRequest, pk: int) -> Json:
    series = own(request, Series, pk, life.reopen_series)
    life.reopen_series(series, request.auth)
    return _seating(series, request.auth)
