"""A table's own calls. The code in the path is all the authority that they need."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from ninja import Router

from tournaments.core.ledger import ledger_of
from tournaments.lists.api.shapes import GameOut, ListOut, NewGame, SentFacts, game_json, list_json
from tournaments.lists.corrections import correct_game, strike_game
from tournaments.lists.games import enter_game, verdict_for
from tournaments.lists.locks import confirm_list
from tournaments.models import GameList, Official
from tournaments.web.access import list_by_code, list_version
from tournaments.web.api_errors import REFUSALS
from tournaments.web.polling import live

router = Router(auth=None, tags=["table"])
STORED = {200: GameOut, 201: GameOut, **REFUSALS}


def entered(game_list: GameList, sent: NewGame, by: Official | None) -> HttpResponse:
    game = enter_game(game_list, sent.id, sent.number, sent.declarer, sent.facts_for(game_list), by, waited=sent.waited)
    return JsonResponse(game_json(game), status=201)


def sent_again(request: HttpRequest, known: Any) -> HttpResponse:
    return JsonResponse(game_json(known.game))


def corrected(game_list: GameList, uid: UUID, sent: SentFacts, by: Official | None) -> HttpResponse:
    game = get_object_or_404(game_list.games, uid=uid)
    correct_game(game, sent.declarer, sent.facts_for(game_list), by, sent.reason)
    return JsonResponse(game_json(game))


def struck(game_list: GameList, uid: UUID, by: Official | None, reason: str) -> HttpResponse:
    if game := game_list.games.filter(uid=uid, number__isnull=False).first():
        strike_game(game, by, reason)
    return HttpResponse(status=204)


@router.post("/{code}/games", response=STORED)
def add_game(request: HttpRequest, code: str, sent: NewGame) -> HttpResponse:
    """201: stored. 200: that id was stored before. 409: the number is taken or not the next. 422: refused."""
    return entered(list_by_code(code), sent, None)


@router.get("/{code}", response={200: ListOut, 304: None, **REFUSALS}, url_name="list")
def read_list(request: HttpRequest, code: str) -> HttpResponse:
    """Seats, totals and games. With `If-None-Match` it answers 304 while nothing has changed."""

    def build() -> HttpResponse:
        return JsonResponse(list_json(ledger_of(list_by_code(code), to_show=True)))

    return live(request, list_version(code), build)


@router.post("/{code}/preview", response={200: dict[str, Any], **REFUSALS})
def preview_game(request: HttpRequest, code: str, sent: NewGame) -> HttpResponse:
    """The verdict that this game would get. Nothing is stored."""
    game_list = list_by_code(code)
    verdict = verdict_for(game_list, game_list.rota.deal(sent.number), sent.declarer, sent.facts_for(game_list))
    return JsonResponse(verdict.public(gettext))


@router.put("/{code}/games/{uuid:uid}", response={200: GameOut, **REFUSALS})
def replace_game(request: HttpRequest, code: str, uid: UUID, sent: SentFacts) -> HttpResponse:
    """Correct a game. What stood before is kept as a revision."""
    return corrected(list_by_code(code), uid, sent, None)


@router.delete("/{code}/games/{uuid:uid}", response={204: None, **REFUSALS})
def remove_game(request: HttpRequest, code: str, uid: UUID) -> HttpResponse:
    """Strike a game; later ones move up. An unknown or struck game changes nothing."""
    return struck(list_by_code(code), uid, None, "")


@router.post("/{code}/confirmation", response={204: None, **REFUSALS})
def confirm(request: HttpRequest, code: str) -> HttpResponse:
    """The table signs its list. From then on the code can only read."""
    confirm_list(list_by_code(code), None)
    return HttpResponse(status=204)
