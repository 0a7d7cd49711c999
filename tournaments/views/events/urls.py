from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("", pending, name="home"),
    path("clubs/<int:pk>/", pending, name="club"),
    path("events/<int:pk>/", pending, name="event"),
    path("events/<int:pk>/entries/", pending, name="entries"),
    path("events/<int:pk>/ranking/", pending, name="event-ranking"),
    path("events/<int:pk>/more/", pending, name="event-more"),
    path("lists/<int:pk>/", pending, name="list"),
    path("events/<int:pk>/penalties/", pending, name="penalties"),
]
