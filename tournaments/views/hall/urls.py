from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("events/<int:pk>/print/", pending, name="printouts"),
    path("lists/<int:pk>/print/", pending, name="print-list"),
    path("e/<slug:key>/projector/", pending, name="projector"),
]
