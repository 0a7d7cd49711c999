from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("events/<int:pk>/cases/", pending, name="cases"),
    path("clubs/<int:pk>/case-book/", pending, name="case-book"),
    path("practice/", pending, name="practice"),
    path("t/<slug:code>/cases/", pending, name="table-cases"),
    path("e/<slug:key>/cases/", pending, name="public-cases"),
]
