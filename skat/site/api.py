from ninja import NinjaAPI

from rulings.api import router as rulings
from tournaments.api import lists, rankings
from tournaments.api.auth import ClubToken
from tournaments.api.errors import handle_refusals

api = NinjaAPI(title="Vorhand", version="1", auth=ClubToken(), urls_namespace="api")
handle_refusals(api)
api.add_router("lists", lists.router)
api.add_router("rankings", rankings.router)
api.add_router("", rulings)
