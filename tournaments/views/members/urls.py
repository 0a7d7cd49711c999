from django.urls import path

from tournaments.views.members import pages

urlpatterns = [
    path("clubs/<int:pk>/members/", pages.members, name="members"),
    path("clubs/<int:pk>/members/new/", pages.new_member, name="new-member"),
    path("members/<int:pk>/", pages.member, name="member"),
    path("members/<int:pk>/join/", pages.join, name="member-joins"),
    path("members/<int:pk>/merge/", pages.merge, name="merge-member"),
    path("members/<int:pk>/anonymous/", pages.anonymous, name="anonymous-member"),
    path("members/<int:pk>/delete/", pages.delete, name="delete-member"),
]
