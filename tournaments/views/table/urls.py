from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("t/<slug:code>/", pending, name="table"),
]
