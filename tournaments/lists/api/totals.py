"""A series' totals, one number a player."""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from ninja import Router, Schema, Status
from pydantic import Field, StrictInt

from tournaments.core.rights import ANY_OFFICIAL
from tournaments.lists.paper.sum_checks import MOST_GAMES
from tournaments.lists.totals import entering
from tournaments.models import Series, WrittenTotal
from tournaments.web.api_access import ApiRequest, own
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Id, Sent, between

router = Router(tags=["totals"])


class NewTotal(Sent):
    start_number: Id
    total: Annotated[StrictInt, between(-entering.MOST_TOTAL, entering.MOST_TOTAL)]
    lost: Annotated[StrictInt, between(0, MOST_GAMES)] | None = Field(None, description="Games lost, for the fees")
    accepted: list[Annotated[str, Field(max_length=500)]] = Field([], max_length=20, description="Warnings seen")


class TotalOut(Schema):
    id: int
    start_number: int = Field(alias="entry.start_number")
    total: int
    lost: int | None
    withdrawn: bool = Field(description="It was replaced or taken back, and counts no more")
    at: datetime


@router.get("/series/{int:pk}/totals", response={200: list[TotalOut], **REFUSALS})
def list_totals(request: ApiRequest, pk: int) -> QuerySet[WrittenTotal]:
    """All that were ever entered, the oldest first."""
    return own(request, Series, pk, ANY_OFFICIAL).written_totals.select_related("entry")


@router.post("/series/{int:pk}/totals", response={200: TotalOut, **REFUSALS})
def enter_total(request: ApiRequest, pk: int, sent: NewTotal) -> WrittenTotal:
    """Sending again is safe. An unlikely figure, or a second one, is `doubtful` until the texts are `accepted`."""
    series = own(request, Series, pk, entering.enter_total)
    entry = get_object_or_404(series.event.entries, start_number=sent.start_number)
    return entering.enter_total(series, entry, sent.total, request.auth, lost=sent.lost, accepted=sent.accepted)


@router.delete("/totals/{int:pk}", response={204: None, **REFUSALS})
def withdraw_total(request: ApiRequest, pk: int) -> Status[None]:
    """409 if it has been replaced or withdrawn since."""
    entering.withdraw_total(own(request, WrittenTotal, pk, entering.withdraw_total), request.auth)
    return Status(204, None)
