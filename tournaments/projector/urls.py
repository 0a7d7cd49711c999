from django.urls import path

from tournaments.projector import podium, views

urlpatterns = [
    path("events/<int:pk>/projector/", views.message, name="hall-message"),
    path("e/<slug:key>/projector/", views.projector, name="projector"),
    path("e/<slug:key>/projector/news/", views.news, name="projector-news"),
    path("e/<slug:key>/podium/", podium.page, name="podium"),
]
