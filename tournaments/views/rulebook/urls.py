from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("calculator/", pending, name="calculator"),
    path("rules/<str:book>/<str:clause>/", pending, name="clause"),
]
