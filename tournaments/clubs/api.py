"""A club's members and guests."""

from datetime import date
from typing import Annotated, Any, Literal

from django.db.models import QuerySet
from django.forms import model_to_dict
from ninja import Router, Schema, Status
from ninja.pagination import paginate
from pydantic import Field, StrictBool

from tournaments.clubs.members import add_member, change_member, delete_member
from tournaments.clubs.views.member_forms import MemberForm
from tournaments.core.refusals import Refused
from tournaments.core.rights import DESK
from tournaments.models import Player
from tournaments.web.api_access import ApiRequest, own, require
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Pages, Sent, text

router = Router(tags=["players"])


class PlayerIn(Sent):
    first_name: Annotated[str, text(60)] = ""
    last_name: Annotated[str, text(60)] = ""
    home_club: Annotated[str, text(100)] = ""
    birth_date: date | None = None
    sex: Literal["f", "m", "d", ""] = ""
    member_number: Annotated[str, text(30)] = ""
    is_guest: StrictBool = False
    first_name_only: StrictBool | None = Field(None, description="In public. If null, only while under 18")
    listed: StrictBool = Field(False, description="Public pages link to the player's own page")

    def checked(self, player: Player) -> dict[str, Any]:
        """The fields that were sent, if the member's form would take them."""
        form = MemberForm(model_to_dict(player, MemberForm.Meta.fields) | self.given())
        for field, messages in form.errors.items():
            raise Refused(str(messages[0]), field)
        return self.given()


class PlayerOut(Schema):
    id: int
    first_name: str
    last_name: str
    home_club: str
    birth_date: date | None
    sex: str
    member_number: str
    is_guest: bool
    first_name_only: bool | None
    listed: bool
    is_anonymous: bool


@router.get("/players", response={200: list[PlayerOut], **REFUSALS})
@paginate(Pages)
def list_players(request: ApiRequest) -> QuerySet[Player]:
    require(request, DESK)
    return request.auth.club.players.order_by("pk")


@router.post("/players", response={201: PlayerOut, **REFUSALS})
def add_player(request: ApiRequest, sent: PlayerIn) -> Status[Player]:
    """A first or a last name is enough. Each call makes a new person, even of a name that exists."""
    require(request, add_member)
    return Status(201, add_member(request.auth.club, request.auth, **sent.checked(Player())))


@router.get("/players/{int:pk}", response={200: PlayerOut, **REFUSALS})
def read_player(request: ApiRequest, pk: int) -> Player:
    return own(request, Player, pk, DESK)


@router.patch("/players/{int:pk}", response={200: PlayerOut, **REFUSALS})
def change_player(request: ApiRequest, pk: int, sent: PlayerIn) -> Player:
    """What is left out stays as it is."""
    player = own(request, Player, pk, change_member)
    if changes := sent.checked(player):
        change_member(player, request.auth, **changes)
    return player


@router.delete("/players/{int:pk}", response={204: None, **REFUSALS})
def delete_player(request: ApiRequest, pk: int) -> Status[None]:
    """Only one who has no part in any event."""
    delete_member(own(request, Player, pk, delete_member), request.auth)
    return Status(204, None)
