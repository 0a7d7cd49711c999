from django.urls import path

from tournaments.leagues.views import leagues, match_day, matches

urlpatterns = [
    path("clubs/<int:pk>/leagues/", leagues.index, name="leagues"),
    path("clubs/<int:pk>/leagues/new/", leagues.create, name="league-new"),
    path("leagues/<int:pk>/", leagues.show, name="league"),
    path("leagues/<int:pk>/edit/", leagues.edit, name="league-edit"),
    path("leagues/<int:pk>/delete/", leagues.delete, name="league-delete"),
    path("league-teams/<int:pk>/", leagues.squad, name="league-team"),
    path("league-teams/<int:pk>/rename/", leagues.rename, name="league-team-rename"),
    path("squad-members/<int:pk>/remove/", leagues.drop, name="squad-remove"),
    path("events/<int:pk>/league-day/", match_day.choose, name="league-day"),
    path("matches/<int:pk>/", matches.show, name="match"),
    path("matches/<int:pk>/host/", match_day.host, name="match-host"),
    path("matches/<int:pk>/lineups/", match_day.lineups, name="match-lineups"),
    path("matches/<int:pk>/sums/", matches.sums, name="match-sums"),
    path("l/<slug:key>/", leagues.show_public, name="public-league"),
    path("l/<slug:key>/<int:day>/<int:group>/", matches.show_public, name="public-match"),
]
