"""The public ranking. The event's key is all the authority that it needs."""

from typing import Annotated

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Router, Schema
from pydantic import Field
from pydantic_core import to_json

from tournaments.models.side_ranking import SideRanking
from tournaments.results.ranking import Standing, ranking_by_key
from tournaments.results.side_rankings import Placing, side_table
from tournaments.results.views.shared_answers import shared_answer
from tournaments.web.access import event_by_key, event_version
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import pick
from tournaments.web.polling import live, unchanged

router = Router(auth=None, tags=["ranking"])
ProvisionalSeries = Annotated[list[int], Field(description="The series whose result an open question could change")]
Games = Annotated[int | None, Field(description="Null if a series is known only by its total")]
ByLot = Annotated[bool, Field(description="The total is shared, and the games that would break the tie are unknown")]


class RowOut(Schema):
    rank: int | None
    start_number: int
    name: str
    club: str
    total: int
    won: Games
    lost: Games
    by_lot: ByLot
    penalty: int
    series: dict[str, int]
    provisional: bool
    provisional_series: ProvisionalSeries


class RankingOut(Schema):
    rows: list[RowOut]


class SideOut(Schema):
    id: int
    name: str
    kind: str
    age_from: int | None
    age_under: int | None
    only_series: list[int]


class PlacingOut(Schema):
    rank: int | None
    name: str
    total: int
    won: Games
    lost: Games
    by_lot: ByLot
    series: dict[str, int]
    provisional: bool
    provisional_series: ProvisionalSeries
    start_numbers: list[int] = Field(description="The player's, or those of a team's members")
    table_points: int


class SideTableOut(Schema):
    rows: list[PlacingOut]


AFTER_RANK = [name for name in RowOut.model_fields if name != "rank"]


def _as_json(rows: list[Standing]) -> bytes:
    for row in rows:
        row.encoded = row.encoded or to_json(pick(row, *AFTER_RANK) | {"name": row.bare_name})[1:]
    ranked = (b'{"rank":%s,%s' % (b"%d" % row.rank if row.rank else b"null", row.encoded) for row in rows)
    return b'{"rows":[%s]}' % b",".join(ranked)


@router.get("/{key}", response={200: RankingOut, 304: None, **REFUSALS}, url_name="ranking")
def read_ranking(request: HttpRequest, key: str) -> HttpResponse:
    """All players, best first. With `If-None-Match` it answers 304 while nothing has changed."""
    if answer := unchanged(request, event_version(key)):
        return answer
    standings = ranking_by_key(key)
    return shared_answer(request, standings, "json", lambda: _as_json(standings.rows), "application/json")


@router.get("/{key}/sides", response={200: list[SideOut], **REFUSALS})
def list_sides(request: HttpRequest, key: str) -> QuerySet[SideRanking]:
    return event_by_key(key).side_rankings.all()


def _placing(placing: Placing) -> dict[str, object]:
    return {
        **pick(placing, "rank", "table_points"),
        "name": placing.standing.bare_name,
        **pick(placing.standing, "total", "won", "lost", "by_lot", "series", "provisional", "provisional_series"),
        "start_numbers": [each.start_number for each in placing.members or [placing.standing]],
    }


@router.get("/{key}/sides/{int:pk}", response={200: SideTableOut, 304: None, **REFUSALS})
def read_side(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    """Players or teams, best first. With `If-None-Match` it answers 304 while nothing has changed."""

    def build() -> HttpResponse:
        rows = side_table(get_object_or_404(event_by_key(key).side_rankings, pk=pk)).rows
        return HttpResponse(to_json({"rows": list(map(_placing, rows))}), content_type="application/json")

    return live(request, event_version(key), build)
