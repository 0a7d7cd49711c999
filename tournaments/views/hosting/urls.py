from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("clubs/<int:pk>/hall/", pending, name="hall"),
    path("clubs/<int:pk>/backups/", pending, name="backups"),
]
