"""Who takes part in an event, and who is penalised."""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from ninja import Router, Schema, Status
from ninja.pagination import paginate
from pydantic import Field, StrictInt

from tournaments.core.refusals import Refused
from tournaments.core.rights import ANY_OFFICIAL, DIRECTOR
from tournaments.events import penalties
from tournaments.events.entries import MAX_ENTRIES, enter_players, withdraw
from tournaments.models import Entry, Event, Penalty
from tournaments.models.base import MAX_REASON
from tournaments.web.api_access import ApiRequest, own
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Id, Pages, Sent, between, text

router = Router(tags=["entries"])


class NewEntries(Sent):
    players: list[Id] = Field(min_length=1, max_length=MAX_ENTRIES)


class EntryOut(Schema):
    id: int
    player: int = Field(validation_alias="player_id")
    start_number: int
    name: str
    status: str = Field(description="playing, withdrawn, cut or excluded")

    @staticmethod
    def resolve_name(entry: Entry) -> str:
        return str(entry.player)


class NewPenalty(Sent):
    kind: Penalty.Kind
    points: Annotated[StrictInt, between(0, 10_000)] = 0
    reason: Annotated[str, text(MAX_REASON, 1)]


class PenaltyOut(Schema):
    id: int
    entry: int = Field(validation_alias="entry_id")
    series_number: int
    kind: Penalty.Kind
    points: int
    reason: str
    at: datetime
    revoked: bool


@router.get("/events/{int:pk}/entries", response={200: list[EntryOut], **REFUSALS})
@paginate(Pages)
def list_entries(request: ApiRequest, pk: int) -> QuerySet[Entry]:
    return own(request, Event, pk, ANY_OFFICIAL).entries.select_related("player")


@router.post("/events/{int:pk}/entries", response={200: list[EntryOut], **REFUSALS})
def add_entries(request: ApiRequest, pk: int, sent: NewEntries) -> list[Entry]:
    """Start numbers follow the order sent. Who is entered already keeps his entry; who had withdrawn plays again.

    If one of them is excluded or has missed the cut, nobody is entered.
    """
    event = own(request, Event, pk, enter_players)
    known = request.auth.club.players.in_bulk(sent.players)
    if unknown := set(sent.players) - known.keys():
        raise Refused(_("Der Verein führt keinen Spieler %(id)s.") % {"id": min(unknown)}, "players")
    entered = [entry.pk for entry in enter_players(event, (known[each] for each in sent.players), request.auth)]
    stored = event.entries.select_related("player").in_bulk(entered)
    return [stored[each] for each in entered]


@router.delete("/entries/{int:pk}", response={204: None, **REFUSALS})
def withdraw_entry(request: ApiRequest, pk: int) -> Status[None]:
    """He keeps his results and is seated no more. One who had no part in anything is taken off."""
    withdraw(own(request, Entry, pk, withdraw), request.auth)
    return Status(204, None)


@router.get("/events/{int:pk}/penalties", response={200: list[PenaltyOut], **REFUSALS})
@paginate(Pages)
def list_penalties(request: ApiRequest, pk: int) -> QuerySet[Penalty]:
    return Penalty.objects.filter(entry__event=own(request, Event, pk, DIRECTOR)).order_by("pk")


@router.post("/entries/{int:pk}/penalties", response={201: PenaltyOut, **REFUSALS})
def add_penalty(request: ApiRequest, pk: int, sent: NewPenalty) -> Status[Penalty]:
    """Points come off the last series that he has begun."""
    entry = own(request, Entry, pk, penalties.penalise)
    return Status(201, penalties.penalise(entry, sent.kind, sent.points, sent.reason, request.auth))


@router.delete("/penalties/{int:pk}", response={204: None, **REFUSALS})
def revoke_penalty(request: ApiRequest, pk: int) -> Status[None]:
    penalties.revoke_penalty(own(request, Penalty, pk, penalties.revoke_penalty), request.auth)
    return Status(204, None)
