from django.urls import path

from tournaments.web import language

urlpatterns = [
    path("language/<str:code>/", language.language, name="language"),
]
