from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("events/<int:pk>/desk/", pending, name="desk"),
    path("lists/<int:pk>/footer/", pending, name="desk-footer"),
    path("lists/<int:pk>/codes/", pending, name="desk-codes"),
]
