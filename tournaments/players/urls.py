from django.urls import path

from tournaments.players.views import cards, games, page

urlpatterns = [
    path("card/<slug:code>/", page.with_card, name="card-page"),
    path("e/<slug:key>/players/<int:number>/", page.by_start_number, name="entry-page"),
    path("card/<slug:code>/games/<uuid:uid>/", games.page, name="card-game"),
    path("events/<int:pk>/cards/", cards.choice, name="start-cards"),
    path("entries/<int:pk>/card/", cards.page, name="start-card"),
    path("entries/<int:pk>/card/renew/", cards.renew, name="renew-card"),
]
