"""A table's list as officials write it: game by game, or by the sums of a paper list."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from ninja import Router, Schema, Status
from pydantic import Field, StrictBool, StrictInt

from skat.rules.paper import SeatSums, Sums
from tournaments.core.ledger import ledger_of
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.lists import corrections, games
from tournaments.lists import locks as lists
from tournaments.lists.api.shapes import (
    SEEN_OF_LIST,
    Correction,
    GameOut,
    Insertion,
    ListOut,
    NewGame,
    game_json,
    list_json,
)
from tournaments.lists.api.table import STORED, changed, entered, struck
from tournaments.lists.paper import sums as paper
from tournaments.lists.paper.sum_checks import MOST_GAMES, MOST_POINTS
from tournaments.models import GameList, PaperSums
from tournaments.web.api_access import ApiRequest, own
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Reason, Sent, between

router = Router(tags=["desk"])
DONE = {204: None, **REFUSALS}

Count = Annotated[StrictInt, between(0, MOST_GAMES)]
Number = Annotated[StrictInt, between(1, MOST_GAMES)]
Points = Annotated[StrictInt, between(-MOST_POINTS, MOST_POINTS)]


class SeatFigures(Sent):
    points: Points
    won: Count
    lost: Count
    written: Points | None = Field(None, description="The total that the table worked out, to be checked")
    others_lost: Count | None = Field(
        None, description="Games that he won as a defender. Needed where the house has `dealer_shares` off"
    )
    passed_dealt: Count | None = Field(
        None, description="Passed deals that he dealt, each Ramsch included. Needed where the house has `dealer_credit`"
    )


class NewFooter(Sent):
    first_game: Number = 1
    last_game: Number
    passed: Count = Field(0, description="A Ramsch counts as passed")
    seats: list[SeatFigures] = Field(min_length=3, max_length=5)
    plays_on: StrictBool = Field(False, description="The table goes on, so the list is not confirmed")
    accepted: list[Annotated[str, Field(max_length=500)]] = Field([], max_length=200, description="Warnings seen")
    seen: StrictInt | None = Field(None, description=SEEN_OF_LIST)

    def sums(self) -> Sums:
        seats = tuple(SeatSums(**seat.model_dump()) for seat in self.seats)
        return Sums(self.first_game, self.last_game, self.passed, seats)


class FooterOut(Schema):
    id: int
    first_game: int
    last_game: int
    passed: int
    seats: list[dict[str, Any]]
    at: datetime


class CodeOut(Schema):
    code: str


@router.get("/tables/{int:pk}", response={200: ListOut, **REFUSALS})
def read_table(request: ApiRequest, pk: int) -> HttpResponse:
    return JsonResponse(list_json(ledger_of(own(request, GameList, pk, ANY_OFFICIAL))))


@router.post("/tables/{int:pk}/games", response=STORED)
def enter_game(request: ApiRequest, pk: int, sent: NewGame) -> HttpResponse:
    """As the table's own call, and also on a confirmed list."""
    return entered(own(request, GameList, pk, games.enter_game), sent, request.auth)


@router.post("/tables/{int:pk}/insertions", response=STORED)
def insert_game(request: ApiRequest, pk: int, sent: Insertion) -> HttpResponse:
    """Put a forgotten game in at its number; later ones move down."""
    game_list = own(request, GameList, pk, corrections.insert_game)
    facts = sent.facts_for(game_list)
    game = corrections.insert_game(
        game_list, sent.id, sent.number, sent.declarer, facts, request.auth, sent.reason, seen=sent.seen
    )
    return JsonResponse(game_json(game_list, game), status=201)


@router.put("/tables/{int:pk}/games/{uuid:uid}", response={200: GameOut, **REFUSALS})
def correct_game(request: ApiRequest, pk: int, uid: UUID, sent: Correction) -> HttpResponse:
    """What stood before is kept. 403 after a ruling; and once the series is closed, only a director may."""
    return changed(
        corrections.correct_game, own(request, GameList, pk, corrections.correct_game), uid, sent, request.auth
    )


@router.delete("/tables/{int:pk}/games/{uuid:uid}", response=DONE)
def strike_game(request: ApiRequest, pk: int, uid: UUID, reason: Reason = "", seen: int | None = None) -> HttpResponse:
    """Later games move up. An unknown or struck game changes nothing."""
    return struck(own(request, GameList, pk, corrections.strike_game), uid, request.auth, reason, seen)


@router.post("/tables/{int:pk}/confirmation", response=DONE)
def confirm_table(request: ApiRequest, pk: int) -> Status[None]:
    lists.confirm_list(own(request, GameList, pk, lists.confirm_list), request.auth)
    return Status(204, None)


@router.delete("/tables/{int:pk}/confirmation", response=DONE)
def reopen_table(request: ApiRequest, pk: int) -> Status[None]:
    """The table's code can write again."""
    lists.reopen_list(own(request, GameList, pk, lists.reopen_list), request.auth)
    return Status(204, None)


@router.post("/tables/{int:pk}/code", response={200: CodeOut, **REFUSALS})
def renew_code(request: ApiRequest, pk: int) -> GameList:
    """The old code stops working."""
    game_list = own(request, GameList, pk, lists.renew_code)
    lists.renew_code(game_list, request.auth)
    game_list.refresh_from_db()
    return game_list


@router.get("/tables/{int:pk}/footers", response={200: list[FooterOut], **REFUSALS})
def list_footers(request: ApiRequest, pk: int) -> QuerySet[PaperSums]:
    return own(request, GameList, pk, ANY_OFFICIAL).paper_sums.filter(withdrawn=False).order_by("first_game")


@router.post("/tables/{int:pk}/footers", response={201: FooterOut, **REFUSALS})
def enter_footer(request: ApiRequest, pk: int, sent: NewFooter) -> Status[PaperSums]:
    """Sums that can be but look wrong are refused as `doubtful`, until each warning's text is sent as `accepted`."""
    game_list = own(request, GameList, pk, paper.enter_sums)
    footer = paper.enter_sums(
        game_list, sent.sums(), request.auth, accepted=sent.accepted, plays_on=sent.plays_on, seen=sent.seen
    )
    return Status(201, footer)


@router.delete("/tables/{int:pk}/footers/{int:footer}", response=DONE)
def withdraw_footer(request: ApiRequest, pk: int, footer: int) -> Status[None]:
    """The games under it count again."""
    paper.withdraw_sums(
        get_object_or_404(own(request, GameList, pk, paper.withdraw_sums).paper_sums, pk=footer), request.auth
    )
    return Status(204, None)
