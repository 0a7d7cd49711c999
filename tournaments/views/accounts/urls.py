from django.contrib.auth.views import LogoutView
from django.urls import path

from tournaments.views.accounts import club, entrance, first_start, officials

urlpatterns = [
    path("login/", entrance.log_in, name="login"),
    path("logout/", LogoutView.as_view(next_page="login"), name="logout"),
    path("login/forgotten/", entrance.forgotten, name="forgotten-password"),
    path("access/<slug:token>/", entrance.follow_link, name="access-link"),
    path("start/<slug:token>/", first_start.first_director, name="first-director"),
    path("start/<slug:token>/restore/", first_start.first_restore, name="first-restore"),
    path("demo/<slug:token>/", first_start.demo_director, name="demo-director"),
    path("clubs/<int:pk>/settings/", club.overview, name="club-settings"),
    path("clubs/<int:pk>/settings/texts/", club.edit, name="club-texts"),
    path("clubs/<int:pk>/officials/new/", officials.invite, name="invite-official"),
    path("officials/<int:pk>/", officials.edit, name="official"),
    path("officials/<int:pk>/link/", officials.link, name="official-link"),
    path("officials/<int:pk>/revoke/", officials.revoke, name="revoke-official"),
    path("legal/<slug:key>/", club.legal, name="legal"),
]
