from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("games/<int:pk>/", pending, name="game"),
    path("t/<slug:code>/games/<uuid:uid>/", pending, name="table-game"),
    path("e/<slug:key>/games/<int:pk>/", pending, name="public-game"),
    path("lists/<int:pk>/insert/", pending, name="insert-game"),
    path("t/<slug:code>/insert/", pending, name="table-insert-game"),
    path("lists/<int:pk>/records/", pending, name="import-records"),
]
