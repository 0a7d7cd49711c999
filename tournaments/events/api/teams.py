"""Teams, tandems and mixed pairs."""

from typing import Annotated, Literal

from django.shortcuts import get_object_or_404
from ninja import Router, Schema, Status
from pydantic import Field

from tournaments.events import teams
from tournaments.models import Event, Team
from tournaments.web.api_access import ApiRequest, own
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Id, Sent, text

router = Router(tags=["teams"])


class NewTeam(Sent):
    kind: Literal["team", "tandem", "mixed"]
    name: Annotated[str, text(100)] = ""
    members: list[Id] = Field(min_length=2, max_length=4, description="Entries")
    substitute: Id | None = None


class TeamOut(Schema):
    id: int
    kind: str
    name: str


@router.post("/events/{int:pk}/teams", response={201: TeamOut, **REFUSALS})
def add_team(request: ApiRequest, pk: int, sent: NewTeam) -> Status[Team]:
    """The first of its kind brings its side ranking along."""
    event = own(request, Event, pk, teams.save_team)
    members = [get_object_or_404(event.entries, pk=each) for each in sent.members]
    substitute = get_object_or_404(event.entries, pk=sent.substitute) if sent.substitute else None
    team = Team(event=event, kind=sent.kind)
    return Status(201, teams.save_team(team, sent.name, members, substitute, request.auth))


@router.delete("/teams/{int:pk}", response={204: None, **REFUSALS})
def disband_team(request: ApiRequest, pk: int) -> Status[None]:
    teams.disband_team(own(request, Team, pk, teams.disband_team), request.auth)
    return Status(204, None)
