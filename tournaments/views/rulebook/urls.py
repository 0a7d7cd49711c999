from django.urls import path

from tournaments.views.rulebook import pages

urlpatterns = [
    path("calculator/", pages.calculator, name="calculator"),
    path("rules/", pages.clauses, name="clauses"),
    path("rules/<str:book>/<str:clause>/", pages.clause, name="clause"),
]
