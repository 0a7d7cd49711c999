from django.urls import path

from tournaments.views.pending import pending

urlpatterns = [
    path("e/<slug:key>/", pending, name="ranking"),
    path("e/<slug:key>/tables/", pending, name="public-seating"),
    path("e/<slug:key>/players/<int:number>/", pending, name="entry-page"),
    path("language/<str:code>/", pending, name="language"),
]
