from django.urls import path

from tournaments.views.transfer import exports, imports

urlpatterns = [
    path("clubs/<int:pk>/members/import/", imports.members, name="import-members"),
    path("clubs/<int:pk>/totals/import/", imports.totals, name="import-totals"),
    path("lists/<int:pk>/import/", imports.games, name="import-list"),
    path("lists/<int:pk>/export/", exports.export_list, name="export-list"),
    path("e/<slug:key>/export/", exports.export_ranking, name="export-ranking"),
]
