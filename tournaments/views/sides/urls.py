from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("events/<int:pk>/sides/", pending, name="side-rankings"),
    path("e/<slug:key>/sides/<int:pk>/", pending, name="side-ranking"),
    path("events/<int:pk>/cut/", pending, name="cut"),
]
