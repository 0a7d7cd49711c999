from functools import cached_property
from typing import Any

from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from rulings.api import router as rulings
from tournaments.clubs import api as players
from tournaments.events.api import entries, events, teams
from tournaments.lists.api import desk, questions, totals
from tournaments.lists.api import table as lists
from tournaments.lists.games import AlreadyStored
from tournaments.results.api import rankings, side_rankings
from tournaments.seating import api as series
from tournaments.web.api_access import ClubToken
from tournaments.web.api_errors import handle_refusals
from tournaments.web.api_reference import Reference


class Api(NinjaAPI):
    """Anyone may ask for the schema, and it takes a third of a second to build, so it is built once."""

    @cached_property
    def _schema(self) -> OpenAPISchema:
        return super().get_openapi_schema()

    def get_openapi_schema(self, **where: Any) -> OpenAPISchema:
        return self._schema


api = Api(title="Vorhand", auth=ClubToken(), urls_namespace="api", docs=Reference(), docs_decorator=require_safe)
handle_refusals(api)
api.add_exception_handler(AlreadyStored, lists.sent_again)
api.add_router("lists", lists.router)
api.add_router("rankings", rankings.router)
for area in (players, events, entries, series, desk, totals, questions, teams, side_rankings):
    api.add_router("", area.router)
api.add_router("", rulings)
