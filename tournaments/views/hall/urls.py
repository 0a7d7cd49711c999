from django.urls import path

from tournaments.views.hall import printouts, projector

urlpatterns = [
    path("events/<int:pk>/print/", printouts.printouts, name="printouts"),
    path("events/<int:pk>/print/pdf/", printouts.printout, name="printout"),
    path("lists/<int:pk>/print/", printouts.print_list, name="print-list"),
    path("events/<int:pk>/projector/", projector.message, name="hall-message"),
    path("e/<slug:key>/projector/", projector.projector, name="projector"),
    path("e/<slug:key>/projector/news/", projector.news, name="projector-news"),
]
