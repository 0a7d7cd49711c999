"""The public ranking. The event's key is all the authority that it needs."""

from django.http import HttpRequest, HttpResponse
from ninja import Router, Schema
from pydantic import TypeAdapter

from tournaments.api.errors import REFUSALS
from tournaments.domain.ranking import Standing, ranking_by_key
from tournaments.views.access import event_version
from tournaments.views.pages import live

router = Router(auth=None, tags=["ranking"])
STANDINGS = TypeAdapter(dict[str, list[Standing]])


class RowOut(Schema):
    rank: int | None
    start_number: int
    name: str
    club: str
    total: int
    won: int
    lost: int
    penalty: int
    series: dict[str, int]
    provisional: bool


class RankingOut(Schema):
    rows: list[RowOut]


def _as_json(rows: list[Standing]) -> bytes:
    return STANDINGS.dump_json({"rows": rows}, include={"rows": {"__all__": set(RowOut.model_fields)}})


@router.get("/{key}", response={200: RankingOut, 304: None, **REFUSALS}, url_name="ranking")
def read_ranking(request: HttpRequest, key: str) -> HttpResponse:
    """All players, best first. With `If-None-Match` it answers 304 while nothing has changed."""

    def build() -> HttpResponse:
        standings = ranking_by_key(key)
        return HttpResponse(standings.keep("json", lambda: _as_json(standings.rows)), content_type="application/json")

    return live(request, event_version(key), build)
