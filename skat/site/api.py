from functools import cached_property
from typing import Any

from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from rulings.api import router as rulings
from tournaments.api import desk, entries, events, lists, players, rankings, series, sides
from tournaments.api.auth import ClubToken
from tournaments.api.errors import handle_refusals
from tournaments.api.reference import Reference


class Api(NinjaAPI):
    """Anyone may ask for the schema, and it takes a third of a second to build, so it is built once."""

    @cached_property
    def _schema(self) -> OpenAPISchema:
        return super().get_openapi_schema()

    def get_openapi_schema(self, **where: Any) -> OpenAPISchema:
        return self._schema


api = Api(title="Vorhand", auth=ClubToken(), urls_namespace="api", docs=Reference(), docs_decorator=require_safe)
handle_refusals(api)
api.add_router("lists", lists.router)
api.add_router("rankings", rankings.router)
for area in (players, events, entries, series, desk, sides):
    api.add_router("", area.router)
api.add_router("", rulings)
