from django.urls import path

from tournaments.views.sides import cut, public, settings, teams

urlpatterns = [
    path("events/<int:pk>/sides/", settings.overview, name="side-rankings"),
    path("events/<int:pk>/sides/add/", settings.add_usual, name="add-side-ranking"),
    path("events/<int:pk>/sides/new/", settings.new, name="new-side-ranking"),
    path("sides/<int:pk>/", settings.edit, name="edit-side-ranking"),
    path("sides/<int:pk>/remove/", settings.remove, name="remove-side-ranking"),
    path("e/<slug:key>/sides/<int:pk>/", public.page, name="side-ranking"),
    path("events/<int:pk>/teams/", teams.new, name="teams"),
    path("teams/<int:pk>/", teams.edit, name="edit-team"),
    path("teams/<int:pk>/disband/", teams.disband, name="disband-team"),
    path("events/<int:pk>/cut/", cut.page, name="cut"),
    path("events/<int:pk>/cut/undo/", cut.undo, name="undo-cut"),
]
