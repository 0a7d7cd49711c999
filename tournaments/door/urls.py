from django.urls import path

from tournaments.door.views import desk, receipts, ticks

urlpatterns = [
    path("events/<int:pk>/entries/", desk.page, name="entries"),
    path("events/<int:pk>/entries/cancel/", desk.cancel, name="cancel-announcement"),
    path("events/<int:pk>/entries/tick/", ticks.tick, name="tick-entry"),
    path("events/<int:pk>/entries/many/", ticks.enter_many, name="enter-many"),
    path("entries/<int:pk>/admission/undo/", receipts.undo, name="undo-admission"),
    path("entries/<int:pk>/admission/fee/", receipts.fee, name="admission-fee"),
]
