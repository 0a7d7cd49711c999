from django.urls import path

from tournaments.money.views import accounts, cash_sheet, prize_table, prizes, table

urlpatterns = [
    path("events/<int:pk>/cash/", accounts.page, name="cash"),
    path("events/<int:pk>/cash/collect/", accounts.collect, name="collect-all"),
    path("events/<int:pk>/cash/fees/", cash_sheet.fees, name="fees"),
    path("events/<int:pk>/cash/sheet/", cash_sheet.page, name="cash-sheet"),
    path("cash-items/<int:pk>/remove/", cash_sheet.remove, name="remove-cash-item"),
    path("entries/<int:pk>/account/", accounts.account, name="entry-account"),
    path("entries/<int:pk>/pay/", accounts.settle, name="pay"),
    path("t/<slug:code>/totals/", table.totals, name="table-totals"),
    path("events/<int:pk>/prizes/", prizes.page, name="prizes"),
    path("events/<int:pk>/prizes/propose/", prizes.propose, name="propose-prizes"),
    path("events/<int:pk>/prizes/edit/", prizes.edit, name="edit-prizes"),
    path("events/<int:pk>/prizes/add/", prizes.add, name="add-prize"),
    path("events/<int:pk>/prizes/fit/", prizes.fit, name="fit-prizes"),
    path("prizes/<int:pk>/hand-over/", prizes.give, name="hand-over-prize"),
    path("prizes/<int:pk>/take-back/", prizes.revoke, name="take-back-prize"),
    path("events/<int:pk>/prizes/table/", prize_table.setup, name="prize-table"),
    path("events/<int:pk>/prizes/table/remove/", prize_table.remove, name="remove-prize-table"),
    path("events/<int:pk>/prizes/calls/", prize_table.page, name="prize-calls"),
    path("events/<int:pk>/prizes/calls/next/", prize_table.forward, name="call-next"),
    path("events/<int:pk>/prizes/calls/back/", prize_table.back, name="call-back"),
    path("prize-calls/<int:pk>/returned/", prize_table.returned, name="call-returned"),
]
