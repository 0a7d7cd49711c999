from django.urls import path

from tournaments.events.views import bin, discipline, member_import, player_field, setup, teams

urlpatterns = [
    path("", setup.home, name="home"),
    path("clubs/<int:pk>/", setup.club, name="club"),
    path("clubs/<int:pk>/events/new/", setup.new_event, name="new-event"),
    path("clubs/<int:pk>/names/", player_field.suggestions, name="names"),
    path("events/<int:pk>/more/", setup.more, name="event-more"),
    path("events/<int:pk>/settings/", setup.settings, name="event-settings"),
    path("events/<int:pk>/delete/", bin.delete, name="delete-event"),
    path("clubs/<int:pk>/bin/", bin.page, name="bin"),
    path("clubs/<int:pk>/bin/empty/", bin.empty, name="empty-bin"),
    path("clubs/<int:pk>/bin/events/<int:event_id>/", bin.back, name="bring-back-event"),
    path("events/<int:pk>/log/", discipline.log, name="event-log"),
    path("events/<int:pk>/penalties/", discipline.penalties, name="penalties"),
    path("penalties/<int:pk>/revoke/", discipline.revoke, name="revoke-penalty"),
    path("events/<int:pk>/teams/", teams.new, name="teams"),
    path("teams/<int:pk>/", teams.edit, name="edit-team"),
    path("teams/<int:pk>/disband/", teams.disband, name="disband-team"),
    path("clubs/<int:pk>/members/import/", member_import.members, name="import-members"),
]
