from django.urls import include, path

# The busiest first: addresses are tried in order.
AREAS = (
    "table",
    "public",
    "events",
    "games",
    "rulebook",
    "seating",
    "league",
    "members",
    "transfer",
    "desk",
    "hall",
    "money",
    "sides",
    "seasons",
    "accounts",
    "hosting",
)
urlpatterns = [path("", include(f"tournaments.views.{area}.urls")) for area in AREAS]
