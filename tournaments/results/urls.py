from django.urls import path

from tournaments.results.views import cut, lookups, ranking, side_ranking, side_settings

urlpatterns = [
    path("e/<slug:key>/", ranking.page, name="ranking"),
    path("e/<slug:key>/embed/", ranking.embedded, name="embedded-ranking"),
    path("e/<slug:key>/tables/", lookups.seating, name="public-seating"),
    path("events/<int:pk>/sides/", side_settings.overview, name="side-rankings"),
    path("events/<int:pk>/sides/add/", side_settings.add_usual, name="add-side-ranking"),
    path("events/<int:pk>/sides/new/", side_settings.new, name="new-side-ranking"),
    path("sides/<int:pk>/", side_settings.edit, name="edit-side-ranking"),
    path("sides/<int:pk>/remove/", side_settings.remove, name="remove-side-ranking"),
    path("e/<slug:key>/sides/<int:pk>/", side_ranking.page, name="side-ranking"),
    path("events/<int:pk>/cut/", cut.page, name="cut"),
    path("events/<int:pk>/cut/undo/", cut.undo, name="undo-cut"),
    path("e/<slug:key>/export/", ranking.export_ranking, name="export-ranking"),
]
