"""Adding and removing side rankings."""

from typing import Annotated, Literal

from ninja import Router, Status
from pydantic import Field, StrictInt

from tournaments.models import Event
from tournaments.models.event import MAX_SERIES
from tournaments.models.side_ranking import AGE, SideRanking
from tournaments.results import side_rankings
from tournaments.results.api.rankings import SideOut
from tournaments.web.api_access import ApiRequest, own
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Sent, as_in_model, between, text

router = Router(tags=["sides"])
Age = Annotated[StrictInt, as_in_model(AGE)]


class NewSide(Sent):
    name: Annotated[str, text(60, 1)]
    kind: Literal[*SideRanking.Kind.values]  # type: ignore[valid-type]
    age_from: Age | None = None
    age_under: Age | None = None
    only_series: list[Annotated[StrictInt, between(1, MAX_SERIES)]] = Field([], max_length=MAX_SERIES)


@router.post("/events/{int:pk}/sides", response={201: SideOut, **REFUSALS})
def add_side(request: ApiRequest, pk: int, sent: NewSide) -> Status[SideRanking]:
    """It holds no results of its own, so it can be added at any time."""
    side = SideRanking(event=own(request, Event, pk, side_rankings.save_side_ranking))
    settings = sent.model_dump() | {"only_series": sorted(set(sent.only_series))}
    side_rankings.save_side_ranking(side, request.auth, None, **settings)
    return Status(201, side)


@router.delete("/sides/{int:pk}", response={204: None, **REFUSALS})
def remove_side(request: ApiRequest, pk: int) -> Status[None]:
    side = own(request, SideRanking, pk, side_rankings.remove_side_ranking)
    side_rankings.remove_side_ranking(side, request.auth)
    return Status(204, None)
