from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from skat.site.api import api

# The busiest first: addresses are tried in order.
FEATURES = [
    *("lists", "results", "players", "projector", "overview", "door", "events", "seating"),
    *("money", "printouts", "seasons", "house", "leagues", "clubs", "hosting", "web"),
]


def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("api/", api.urls),
    *(path("", include(f"tournaments.{feature}.urls")) for feature in FEATURES),
    path("", include("rulings.views.urls")),
]

handler400 = "tournaments.web.errors.bad_request"
handler403 = "tournaments.web.errors.forbidden"
handler404 = "tournaments.web.errors.not_found"
handler500 = "tournaments.web.errors.server_error"
