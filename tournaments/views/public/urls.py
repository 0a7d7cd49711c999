from django.urls import path

from tournaments.views.public import pages, ranking

urlpatterns = [
    path("e/<slug:key>/", ranking.page, name="ranking"),
    path("e/<slug:key>/embed/", ranking.embedded, name="embedded-ranking"),
    path("e/<slug:key>/tables/", pages.seating, name="public-seating"),
    path("e/<slug:key>/players/<int:number>/", pages.entry, name="entry-page"),
    path("e/<slug:key>/lists/<int:series>/<int:table>/", pages.game_list, name="public-list"),
    path("language/<str:code>/", pages.language, name="language"),
]
