from django.urls import path

from tournaments.house import views

urlpatterns = [
    path("events/<int:pk>/house/", views.choose, name="event-house"),
    path("events/<int:pk>/house/confirm/", views.confirm, name="confirm-house"),
]
