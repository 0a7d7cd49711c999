from django.urls import path

from tournaments.seating.views import draft, substitutions, time_limit, wishes

urlpatterns = [
    path("events/<int:pk>/seat/", draft.seat, name="seat-series"),
    path("series/<int:pk>/seating/", draft.show, name="series-seating"),
    path("series/<int:pk>/seating/redraw/", draft.redraw, name="seating-redraw"),
    path("series/<int:pk>/seating/swap/", draft.swap, name="seating-swap"),
    path("series/<int:pk>/seating/catch-up/", draft.catch_up, name="seating-catch-up"),
    path("series/<int:pk>/seating/latecomer/", draft.latecomer, name="seating-latecomer"),
    path("series/<int:pk>/seating/publish/", draft.publish, name="seating-publish"),
    path("series/<int:pk>/seating/retract/", draft.retract, name="seating-retract"),
    path("series/<int:pk>/time-limit/", time_limit.all_tables, name="time-limit"),
    path("lists/<int:pk>/time-limit/", time_limit.one_table, name="list-time-limit"),
    path("lists/<int:pk>/time-limit/lift/", time_limit.lift, name="list-lift-limit"),
    path("lists/<int:pk>/people/", substitutions.show, name="list-people"),
    path("lists/<int:pk>/people/no-show/", substitutions.no_show, name="no-show"),
    path("lists/<int:pk>/people/stand-in/", substitutions.stand_in, name="stand-in"),
    path("lists/<int:pk>/people/fourth/", substitutions.add_fourth, name="fourth"),
    path("lists/<int:pk>/people/fourth/move/", substitutions.move_fourth, name="move-fourth"),
    path("lists/<int:pk>/people/fourth/remove/", substitutions.no_fourth, name="no-fourth"),
    path("lists/<int:pk>/people/wrong-seat/", substitutions.wrong_seat, name="wrong-seat"),
    path("occupants/<int:pk>/remove/", substitutions.take_back, name="occupant-remove"),
    path("events/<int:pk>/wishes/", wishes.show, name="seating-wishes"),
    path("events/<int:pk>/wishes/pin/", wishes.pin, name="pin"),
    path("entries/<int:pk>/unpin/", wishes.unpin, name="unpin"),
    path("events/<int:pk>/wishes/apart/", wishes.keep_apart, name="keep-apart"),
    path("events/<int:pk>/wishes/apart/<int:one>/<int:other>/remove/", wishes.allow_together, name="allow-together"),
    path("events/<int:pk>/wishes/mix/", wishes.mix, name="seating-mix"),
]
