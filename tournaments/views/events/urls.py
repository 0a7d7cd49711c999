from django.urls import path

from tournaments.views.events import cockpit, discipline, entries, lists, start, tokens

urlpatterns = [
    path("", start.home, name="home"),
    path("clubs/<int:pk>/", start.club, name="club"),
    path("clubs/<int:pk>/events/new/", start.new_event, name="new-event"),
    path("clubs/<int:pk>/tokens/", tokens.page, name="api-tokens"),
    path("events/<int:pk>/", cockpit.page, name="event"),
    path("events/<int:pk>/ranking/", cockpit.event_ranking, name="event-ranking"),
    path("events/<int:pk>/entries/", entries.page, name="entries"),
    path("events/<int:pk>/entries/tick/", entries.tick, name="tick-entry"),
    path("events/<int:pk>/entries/many/", entries.enter_many, name="enter-many"),
    path("events/<int:pk>/more/", start.more, name="event-more"),
    path("events/<int:pk>/settings/", start.settings, name="event-settings"),
    path("events/<int:pk>/delete/", start.delete, name="delete-event"),
    path("events/<int:pk>/log/", discipline.log, name="event-log"),
    path("events/<int:pk>/penalties/", discipline.penalties, name="penalties"),
    path("penalties/<int:pk>/revoke/", discipline.revoke, name="revoke-penalty"),
    path("series/<int:pk>/", cockpit.series_page, name="series"),
    path("series/<int:pk>/codes/", cockpit.codes, name="series-codes"),
    path("series/<int:pk>/start/", cockpit.start, name="start-series"),
    path("series/<int:pk>/close/", cockpit.close, name="close-series"),
    path("series/<int:pk>/reopen/", cockpit.reopen, name="reopen-series"),
    path("lists/<int:pk>/", lists.page, name="list"),
    path("lists/<int:pk>/confirm/", lists.confirm, name="confirm-list"),
    path("lists/<int:pk>/reopen/", lists.reopen, name="reopen-list"),
    path("lists/<int:pk>/code/", lists.new_code, name="renew-code"),
]
