from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("events/<int:pk>/seat/", pending, name="seat-series"),
    path("series/<int:pk>/seating/", pending, name="series-seating"),
    path("series/<int:pk>/time-limit/", pending, name="time-limit"),
    path("lists/<int:pk>/people/", pending, name="list-people"),
    path("events/<int:pk>/wishes/", pending, name="seating-wishes"),
]
