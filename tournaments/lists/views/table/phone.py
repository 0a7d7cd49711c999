"""The scorekeeper's page. It loads once and then works from JSON, so it outlasts the network."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json, to_jsonable_python

from tournaments.lists.phone_entries import Entry, take_entries
from tournaments.lists.views.games.tables import pad_tables
from tournaments.lists.views.table.offline import kept_for_a_day
from tournaments.lists.views.table.state import state_of
from tournaments.web.access import list_by_code, list_version
from tournaments.web.errors import bad_request
from tournaments.web.polling import live, tagged


class Entries(BaseModel):
    entries: list[Entry] = Field(max_length=100)


@require_safe
def page(request: HttpRequest, code: str) -> HttpResponse:
    game_list = list_by_code(code)
    event = game_list.series.event
    tables, now = pad_tables(event.rule_book, event.house, get_language()), to_jsonable_python(state_of(game_list))
    context = {"game_list": game_list, "event": event, "state": now, "tables": tables}
    return kept_for_a_day(request, render(request, "lists/table/page.html", context))


def _json(content: object) -> HttpResponse:
    return HttpResponse(to_json(content), content_type="application/json")


@require_safe
def state(request: HttpRequest, code: str) -> HttpResponse:
    return live(request, list_version(code), lambda: _json(state_of(list_by_code(code))))


@require_POST
@csrf_exempt  # the code is the authority, and no cookie
def entries(request: HttpRequest, code: str) -> HttpResponse:
    """The answer holds the list as it is afterwards, so a phone never has a receipt without it."""
    game_list = list_by_code(code)
    try:
        sent = Entries.model_validate_json(request.body)
    except ValidationError:
        return bad_request(request)
    taken = take_entries(game_list, sent.entries, None)
    game_list = list_by_code(code)
    return tagged(request, game_list.version, _json(state_of(game_list) | {"taken": taken}))
