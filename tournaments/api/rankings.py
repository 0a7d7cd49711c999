"""The public ranking. The event's key is all the authority that it needs."""

from django.http import HttpRequest, HttpResponse
from ninja import Router, Schema
from pydantic_core import to_json

from tournaments.api.errors import REFUSALS
from tournaments.domain.ranking import Standing, ranking
from tournaments.views.access import event_by_key, event_version
from tournaments.views.pages import live

router = Router(auth=None, tags=["ranking"])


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


def _row(row: Standing) -> dict[str, object]:
    return {name: getattr(row, name) for name in FIELDS}


FIELDS = tuple(RowOut.model_fields)


@router.get("/{key}", response={200: RankingOut, 304: None, **REFUSALS}, url_name="ranking")
def read_ranking(request: HttpRequest, key: str) -> HttpResponse:
    """All players, best first. With `If-None-Match` it answers 304 while nothing has changed."""

    def build() -> HttpResponse:
        rows = [_row(row) for row in ranking(event_by_key(key)).rows]
        return HttpResponse(to_json({"rows": rows}), content_type="application/json")

    return live(request, event_version(key), build)
