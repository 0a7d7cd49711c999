from django.urls import path

from tournaments.printouts import views

urlpatterns = [
    path("events/<int:pk>/print/", views.printouts, name="printouts"),
    path("events/<int:pk>/print/pdf/", views.printout, name="printout"),
    path("lists/<int:pk>/print/", views.print_list, name="print-list"),
]
