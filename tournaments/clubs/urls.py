from django.contrib.auth.views import LogoutView
from django.urls import path

from tournaments.clubs.views import club, crest, login, members, officials, tokens

urlpatterns = [
    path("login/", login.log_in, name="login"),
    path("logout/", LogoutView.as_view(next_page="login"), name="logout"),
    path("login/forgotten/", login.forgotten, name="forgotten-password"),
    path("access/<slug:token>/", login.follow_link, name="access-link"),
    path("clubs/<int:pk>/settings/", club.overview, name="club-settings"),
    path("clubs/<int:pk>/settings/texts/", club.edit, name="club-texts"),
    path("clubs/<int:pk>/settings/crest/", crest.page, name="club-crest"),
    path("clubs/<int:pk>/settings/crest/remove/", crest.remove, name="remove-crest"),
    path("crests/<slug:key>/<slug:digest>.png", crest.picture, name="crest"),
    path("clubs/<int:pk>/officials/new/", officials.invite, name="invite-official"),
    path("officials/<int:pk>/", officials.edit, name="official"),
    path("officials/<int:pk>/link/", officials.link, name="official-link"),
    path("officials/<int:pk>/revoke/", officials.revoke, name="revoke-official"),
    path("legal/<slug:key>/", club.legal, name="legal"),
    path("clubs/<int:pk>/tokens/", tokens.page, name="api-tokens"),
    path("clubs/<int:pk>/members/", members.members, name="members"),
    path("clubs/<int:pk>/members/new/", members.new_member, name="new-member"),
    path("members/<int:pk>/", members.member, name="member"),
    path("members/<int:pk>/join/", members.join, name="member-joins"),
    path("members/<int:pk>/merge/", members.merge, name="merge-member"),
    path("members/<int:pk>/anonymous/", members.anonymous, name="anonymous-member"),
    path("members/<int:pk>/delete/", members.delete, name="delete-member"),
]
