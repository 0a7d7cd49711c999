from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("clubs/<int:pk>/seasons/", pending, name="seasons"),
    path("s/<slug:key>/", pending, name="season-table"),
    path("p/<slug:key>/", pending, name="player-page"),
]
