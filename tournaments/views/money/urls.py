from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("events/<int:pk>/cash/", pending, name="cash"),
]
