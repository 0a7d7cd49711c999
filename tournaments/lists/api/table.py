"""A table's own calls. The code in the path is all the authority that they need."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from ninja import Router

from skat.rules.statements import Line
from tournaments.core.changes import scoring
from tournaments.core.ledger import ledger_of
from tournaments.lists.api.shapes import Correction, GameOut, ListOut, NewGame, game_json, list_json
from tournaments.lists.bars import with_name
from tournaments.lists.corrections import correct_game, object_to_game, strike_game
from tournaments.lists.games import bar_for_entry, enter_game
from tournaments.lists.locks import confirm_list
from tournaments.lists.statements import verdict_for
from tournaments.models import Game, GameList, Official
from tournaments.web.access import list_by_code, list_version
from tournaments.web.api_errors import REFUSALS
from tournaments.web.api_limits import Reason
from tournaments.web.polling import live

router = Router(auth=None, tags=["table"])
STORED = {200: GameOut, 201: GameOut, **REFUSALS}


def entered(game_list: GameList, sent: NewGame, by: Official | None) -> HttpResponse:
    game = enter_game(game_list, sent.id, sent.number, sent.declarer, sent.facts_for(game_list), by, waited=sent.waited)
    return JsonResponse(game_json(game_list, game), status=201)


def sent_again(request: HttpRequest, known: Any) -> HttpResponse:
    return JsonResponse(game_json(known.game_list, known.line))


def _game(game_list: GameList, uid: UUID) -> Game | None:
    """Not by an earlier id: an undo that is sent again must not strike the game that has filled its line since."""
    line = next((each for each in ledger_of(game_list).lines if each.uid == uid), None)
    return game_list.games.get(pk=line.pk) if line else None


def changed(
    verb: Callable[..., Line], game_list: GameList, uid: UUID, sent: Correction, by: Official | None
) -> HttpResponse:
    if not (game := _game(game_list, uid)):
        raise Http404
    return JsonResponse(
        game_json(game_list, verb(game, sent.declarer, sent.facts_for(game_list), by, sent.reason, seen=sent.seen))
    )


def struck(game_list: GameList, uid: UUID, by: Official | None, reason: str, seen: int | None) -> HttpResponse:
    with scoring(game_list.series.event_id):
        if (game := _game(game_list, uid)) and game.number:
            strike_game(game, by, reason, seen=seen)
    return HttpResponse(status=204)


@router.post("/{code}/games", response=STORED)
def add_game(request: HttpRequest, code: str, sent: NewGame) -> HttpResponse:
    """201: stored. 200: that id was stored before. 409: the number is taken or not the next. 422: refused."""
    return entered(list_by_code(code), sent, None)


@router.get("/{code}", response={200: ListOut, 304: None, **REFUSALS}, url_name="list")
def read_list(request: HttpRequest, code: str) -> HttpResponse:
    """Seats, totals and games. With `If-None-Match` it answers 304 while nothing has changed."""

    def build() -> HttpResponse:
        return JsonResponse(list_json(ledger_of(list_by_code(code))))

    return live(request, list_version(code), build)


@router.post("/{code}/preview", response={200: dict[str, Any], **REFUSALS})
def preview_game(request: HttpRequest, code: str, sent: NewGame) -> HttpResponse:
    """The verdict that this game would get. Nothing is stored."""
    game_list = list_by_code(code)
    deal, bar = game_list.rota.deal(sent.number), bar_for_entry(ledger_of(game_list).line(sent.number))
    verdict = verdict_for(game_list, deal, sent.declarer, sent.facts_for(game_list), bar)
    return JsonResponse(with_name(verdict, game_list, sent.number, sent.declarer).public(gettext))


@router.put("/{code}/games/{uuid:uid}", response={200: GameOut, **REFUSALS})
def replace_game(request: HttpRequest, code: str, uid: UUID, sent: Correction) -> HttpResponse:
    """Correct a game. What stood before is kept. 403 if an official has corrected it or a referee ruled on it."""
    return changed(correct_game, list_by_code(code), uid, sent, None)


@router.post("/{code}/games/{uuid:uid}/objections", response={200: GameOut, **REFUSALS})
def add_objection(request: HttpRequest, code: str, uid: UUID, sent: Correction) -> HttpResponse:
    """Say what the game should be. It stays as it is, and its totals are provisional until an official answers."""
    return changed(object_to_game, list_by_code(code), uid, sent, None)


@router.delete("/{code}/games/{uuid:uid}", response={204: None, **REFUSALS})
def remove_game(
    request: HttpRequest, code: str, uid: UUID, reason: Reason = "", seen: int | None = None
) -> HttpResponse:
    """Strike a game; later ones move up. An unknown or struck game changes nothing."""
    return struck(list_by_code(code), uid, None, reason, seen)


@router.post("/{code}/confirmation", response={204: None, **REFUSALS})
def confirm(request: HttpRequest, code: str) -> HttpResponse:
    """The table signs its list. From then on the code can only read."""
    confirm_list(list_by_code(code), None)
    return HttpResponse(status=204)
