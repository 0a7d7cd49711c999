from django.urls import path

from tournaments.views.table import phone

urlpatterns = [
    path("t/<slug:code>/state/", phone.state, name="table-state"),
    path("t/<slug:code>/", phone.page, name="table"),
]
