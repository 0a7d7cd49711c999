from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("clubs/<int:pk>/leagues/", pending, name="leagues"),
]
