from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("clubs/<int:pk>/members/", pending, name="members"),
    path("members/<int:pk>/", pending, name="member"),
]
