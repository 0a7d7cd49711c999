"""A game's page: its facts, the reasons for its score, and what it said before each change."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from skat.rules.facts import Facts
from skat.rules.names import BOOK_NAMES, ENDING_NAMES, FIELD_NAMES, with_matadors
from tournaments.lists.views.games.visits import Visit
from tournaments.models import Game
from tournaments.web.access import Request, event_by_key

IN_THE_GAMES_NAME = ("game", "matadors", "hand", "schneider_announced", "schwarz_announced", "ouvert")


def game_page(request: Request, visit: Visit, game: Game) -> HttpResponse:
    context = {"back": visit.list_url, "public": False, "locked": why_fixed(visit, game)}
    return render(request, "lists/games/game.html", _context(visit, game) | context)


def public_game(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    event = event_by_key(key)
    games = Game.objects.filter(game_list__series__event=event).select_related("game_list__series__event")
    game = get_object_or_404(games, pk=pk)
    context = {"event": event, "frame": "public.html", "back": reverse("ranking", args=[key]), "public": True}
    return render(request, "lists/games/game.html", _context(Visit(game.game_list, None), game) | context)


def why_fixed(visit: Visit, game: Game) -> str:
    """Why this game cannot be changed by this visitor; empty if it can."""
    if game.number is None:
        return _("Dieses Spiel ist gestrichen.")
    if game.disputed:
        return _("Über dieses Spiel entscheidet gerade der Schiedsrichter.")
    if game.ruled and visit.by is None and game.state != Game.State.OPEN:
        return _("Dieses Spiel hat der Schiedsrichter entschieden. Der Tisch kann es nicht ändern.")
    return visit.locked


def _context(visit: Visit, game: Game) -> dict[str, Any]:
    revisions = list(game.revisions.select_related("by"))
    number = game.number or (revisions[-1].number if revisions else None) or 1
    names = visit.names(number)
    return visit.context | {
        "game": game,
        "number": number,
        "names": names,
        "barred": [names[seat] for seat in game.barred],
        "rows": _rows(game.facts) if game.stored_verdict else [],
        # A revision holds the line before its change, so the next one, or the game, holds it afterwards.
        "changes": list(zip(revisions, [*revisions[1:], game], strict=False))[::-1],
    }


def _rows(facts: Facts) -> list[tuple[str, str]]:
    """All that was entered beyond the game's name."""
    given = {*facts.model_dump(exclude_defaults=True), "rules", "ending"} - {*IN_THE_GAMES_NAME}
    return [
        (label.render(_), _shown(name, getattr(facts, name))) for name, label in FIELD_NAMES.items() if name in given
    ]


def _shown(name: str, value: Any) -> str:
    match name:
        case "rules":
            return BOOK_NAMES[value].render(_)
        case "ending":
            return ENDING_NAMES[value].render(_)
        case "charged_as":
            return with_matadors(value.game, value.matadors).render(_)
        case "claimed":
            return FIELD_NAMES[value].render(_)
    if isinstance(value, bool | str):
        return _("ja") if value else _("nein")
    return str(value)
