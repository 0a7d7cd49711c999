"""The scorekeeper's page. It loads once and then works from JSON, so it outlasts the network."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from pydantic_core import to_json

from tournaments.core.ledger import ledger_of
from tournaments.lists.api.shapes import list_json
from tournaments.lists.locks import why_locked
from tournaments.lists.rows import names_at
from tournaments.lists.views.sheet import list_context
from tournaments.lists.views.table.offline import kept_for_a_day, page_stamp
from tournaments.lists.views.table.pad import pad_tables
from tournaments.models import GameList, Series
from tournaments.web.access import list_by_code, list_version
from tournaments.web.polling import live


@require_safe
def page(request: HttpRequest, code: str) -> HttpResponse:
    game_list = list_by_code(code)
    event = game_list.series.event
    tables = pad_tables(event.rule_book, get_language())
    context = {"game_list": game_list, "event": event, "state": _state(game_list), "tables": tables}
    return kept_for_a_day(request, render(request, "lists/table/page.html", context))


@require_safe
def state(request: HttpRequest, code: str) -> HttpResponse:
    def build() -> HttpResponse:
        return HttpResponse(to_json(_state(list_by_code(code))), content_type="application/json")

    return live(request, list_version(code), build)


def _state(game_list: GameList) -> dict[str, Any]:
    ledger = ledger_of(game_list)
    deals = map(game_list.rota.deal, range(1, game_list.rota.games + 1))
    earlier_ids = {each.uid for line in ledger.lines for each in line.statements if each.uid}
    live_ids = {game.uid for game in ledger.games}
    context = list_context(ledger, "table-game", game_list.code, by_uid=True)
    return list_json(ledger) | {
        "version": str(game_list.version),
        "stamp": page_stamp(game_list.series.event),
        "locked": why_locked(game_list, None),
        "closed": game_list.series.state == Series.State.CLOSED,
        "names": names_at(ledger, ledger.next_number),
        "deals": [{"dealer": deal.dealer, "players": deal.players} for deal in deals],
        "gone": [str(uid) for uid in earlier_ids - live_ids],
        "sheet": render_to_string("lists/_sheet.html", context),
    }
