"""Side rankings, and the teams that some of them add up."""

from typing import Annotated, Literal

from django.shortcuts import get_object_or_404
from ninja import Router, Schema, Status
from pydantic import Field, StrictInt

from tournaments.api.auth import ApiRequest, own
from tournaments.api.errors import REFUSALS
from tournaments.api.limits import Id, Sent, as_in_model, between, text
from tournaments.api.rankings import SideOut
from tournaments.domain.events import teams
from tournaments.domain.rankings import side_rankings
from tournaments.models import Event, Team
from tournaments.models.event import MAX_SERIES
from tournaments.models.side_ranking import AGE, SideRanking
from tournaments.views.access import DESK, DIRECTOR

router = Router(tags=["sides"])
Age = Annotated[StrictInt, as_in_model(AGE)]


class NewSide(Sent):
    name: Annotated[str, text(60, 1)]
    kind: Literal[*SideRanking.Kind.values]  # type: ignore[valid-type]
    age_from: Age | None = None
    age_under: Age | None = None
    only_series: list[Annotated[StrictInt, between(1, MAX_SERIES)]] = Field([], max_length=MAX_SERIES)


class NewTeam(Sent):
    kind: Literal["team", "tandem", "mixed"]
    name: Annotated[str, text(100)] = ""
    members: list[Id] = Field(min_length=2, max_length=4, description="Entries")
    substitute: Id | None = None


class TeamOut(Schema):
    id: int
    kind: str
    name: str


@router.post("/events/{int:pk}/sides", response={201: SideOut, **REFUSALS})
def add_side(request: ApiRequest, pk: int, sent: NewSide) -> Status[SideRanking]:
    """It holds no results of its own, so it can be added at any time."""
    side = SideRanking(event=own(request, Event, pk, *DIRECTOR))
    settings = sent.model_dump() | {"only_series": sorted(set(sent.only_series))}
    side_rankings.save_side_ranking(side, request.auth, **settings)
    return Status(201, side)


@router.delete("/sides/{int:pk}", response={204: None, **REFUSALS})
def remove_side(request: ApiRequest, pk: int) -> Status[None]:
    side_rankings.remove_side_ranking(own(request, SideRanking, pk, *DIRECTOR), request.auth)
    return Status(204, None)


@router.post("/events/{int:pk}/teams", response={201: TeamOut, **REFUSALS})
def add_team(request: ApiRequest, pk: int, sent: NewTeam) -> Status[Team]:
    """The first of its kind brings its side ranking along."""
    event = own(request, Event, pk, *DESK)
    members = [get_object_or_404(event.entries, pk=each) for each in sent.members]
    substitute = get_object_or_404(event.entries, pk=sent.substitute) if sent.substitute else None
    team = Team(event=event, kind=sent.kind)
    return Status(201, teams.save_team(team, sent.name, members, substitute, request.auth))


@router.delete("/teams/{int:pk}", response={204: None, **REFUSALS})
def disband_team(request: ApiRequest, pk: int) -> Status[None]:
    teams.disband_team(own(request, Team, pk, *DESK), request.auth)
    return Status(204, None)
