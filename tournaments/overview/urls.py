from django.urls import path

from tournaments.overview import views

urlpatterns = [
    path("events/<int:pk>/", views.page, name="event"),
    path("events/<int:pk>/ranking/", views.event_ranking, name="event-ranking"),
    path("series/<int:pk>/", views.series_page, name="series"),
    path("series/<int:pk>/codes/", views.codes, name="series-codes"),
    path("series/<int:pk>/start/", views.start, name="start-series"),
    path("series/<int:pk>/close/", views.close, name="close-series"),
    path("series/<int:pk>/reopen/", views.reopen, name="reopen-series"),
]
