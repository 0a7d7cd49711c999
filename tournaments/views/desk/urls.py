from django.urls import path

from tournaments.views.desk import choice, codes, footer, overview

urlpatterns = [
    path("events/<int:pk>/desk/", overview.desk, name="desk"),
    path("lists/<int:pk>/footer/", footer.footer, name="desk-footer"),
    path("lists/<int:pk>/codes/", codes.codes, name="desk-codes"),
    path("lists/<int:pk>/codes/values/", codes.values, name="desk-values"),
    path("lists/<int:pk>/paper/", choice.choice, name="desk-choice"),
    path("footers/<int:pk>/withdraw/", choice.withdraw, name="withdraw-footer"),
    path("footers/<int:pk>/uphold/", choice.uphold, name="uphold-footer"),
]
