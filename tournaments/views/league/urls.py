from django.urls import path

from tournaments.views.league import leagues, matches

urlpatterns = [
    path("clubs/<int:pk>/leagues/", leagues.index, name="leagues"),
    path("clubs/<int:pk>/leagues/new/", leagues.create, name="league-new"),
    path("leagues/<int:pk>/", leagues.show, name="league"),
    path("leagues/<int:pk>/edit/", leagues.edit, name="league-edit"),
    path("leagues/<int:pk>/delete/", leagues.delete, name="league-delete"),
    path("league-teams/<int:pk>/", leagues.squad, name="league-team"),
    path("league-teams/<int:pk>/rename/", leagues.rename, name="league-team-rename"),
    path("squad-members/<int:pk>/remove/", leagues.drop, name="squad-remove"),
    path("matches/<int:pk>/", matches.show, name="match"),
    path("matches/<int:pk>/host/", matches.host, name="match-host"),
    path("matches/<int:pk>/lineups/", matches.lineups, name="match-lineups"),
    path("matches/<int:pk>/sums/", matches.sums, name="match-sums"),
    path("l/<slug:key>/", leagues.show_public, name="public-league"),
    path("l/<slug:key>/<int:day>/<int:group>/", matches.show_public, name="public-match"),
]
