from django.urls import path

from tournaments.seasons.views import player, public, result_import, settings

urlpatterns = [
    path("clubs/<int:pk>/seasons/", settings.overview, name="seasons"),
    path("clubs/<int:pk>/seasons/new/", settings.new, name="new-season"),
    path("seasons/<int:pk>/", settings.table, name="season"),
    path("seasons/<int:pk>/rule/", settings.rule, name="season-rule"),
    path("seasons/<int:pk>/events/", settings.events, name="season-events"),
    path("seasons/<int:pk>/delete/", settings.delete, name="delete-season"),
    path("s/<slug:key>/", public.table, name="season-table"),
    path("s/<slug:key>/results/", public.all_results, name="season-results"),
    path("s/<slug:key>/players/<int:player_id>/", public.results, name="season-player"),
    path("p/<slug:key>/", player.page, name="player-page"),
    path("clubs/<int:pk>/totals/import/", result_import.totals, name="import-totals"),
]
