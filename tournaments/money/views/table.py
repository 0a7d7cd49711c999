"""The end of a list, for the table to check: each player's total and what he owes for it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.core.ledger import ledger_of
from tournaments.money.fees import charges_games, fees_of, list_fee
from tournaments.web.access import list_by_code


@require_safe
def totals(request: HttpRequest, code: str) -> HttpResponse:
    ledger = ledger_of(list_by_code(code))
    fees = fees_of(ledger.game_list.series.event)
    known = {seat: total for seat, total in ledger.tally.totals.items() if total.known_lost is not None}
    owed = {seat: list_fee(fees, total) for seat, total in known.items()} if charges_games(fees) else {}
    return render(request, "money/_table_totals.html", {"ledger": ledger, "owed": owed})
