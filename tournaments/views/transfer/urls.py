from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("clubs/<int:pk>/members/import/", pending, name="import-members"),
    path("clubs/<int:pk>/totals/import/", pending, name="import-totals"),
    path("lists/<int:pk>/import/", pending, name="import-list"),
    path("lists/<int:pk>/export/", pending, name="export-list"),
    path("e/<slug:key>/export/", pending, name="export-ranking"),
]
