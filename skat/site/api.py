from ninja import NinjaAPI

from rulings.api import router as rulings
from tournaments.api import desk, entries, events, lists, players, rankings, series, sides
from tournaments.api.auth import ClubToken
from tournaments.api.errors import handle_refusals

api = NinjaAPI(title="Vorhand", version="1", auth=ClubToken(), urls_namespace="api")
handle_refusals(api)
api.add_router("lists", lists.router)
api.add_router("rankings", rankings.router)
for area in (players, events, entries, series, desk, sides):
    api.add_router("", area.router)
api.add_router("", rulings)
