from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("login/", pending, name="login"),
    path("logout/", pending, name="logout"),
    path("clubs/<int:pk>/settings/", pending, name="club-settings"),
    path("legal/<slug:key>/", pending, name="legal"),
]
