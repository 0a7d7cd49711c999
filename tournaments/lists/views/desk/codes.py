"""The page on which the desk types a paper list game by game."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from tournaments.core.ledger import ledger_of
from tournaments.core.refusals import Doubtful, Refused
from tournaments.core.rights import DESK
from tournaments.lists.paper.short_codes import MAX_CODE
from tournaments.lists.paper.typed_lists import draft, enter_codes
from tournaments.lists.views.desk.overview import list_context, on_to_next
from tournaments.models import GameList
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import posted_seen


@for_officials(GameList, enter_codes)
def codes(request: Request, game_list: GameList) -> HttpResponse:
    typed, warnings, error = _typed(request, game_list), [], None
    if request.method == "POST":
        try:
            accepted, plays_on = request.POST.getlist("accepted"), "plays_on" in request.POST
            enter_codes(
                game_list, typed, request.official, accepted=accepted, plays_on=plays_on, seen=posted_seen(request)
            )
            return on_to_next(request, game_list, "codes")
        except Doubtful as doubt:
            warnings = doubt.warnings
        except Refused as refusal:
            error = refusal
    ledger = ledger_of(game_list)
    context = {"draft": draft(ledger, typed), "warnings": warnings, "error": error, "max_code": MAX_CODE}
    status = 422 if warnings or error else 200
    return render(request, "lists/desk/codes.html", list_context(request, ledger) | context, status=status)


@require_POST
@for_officials(GameList, DESK)
def values(request: Request, game_list: GameList) -> HttpResponse:
    """What the codes typed so far are worth."""
    typed = draft(ledger_of(game_list), _typed(request, game_list))
    return render(request, "lists/desk/values.html", {"draft": typed, "typing": request.POST.get("typing")})


def _typed(request: Request, game_list: GameList) -> dict[int, str]:
    numbers = range(1, game_list.rota.games + 1)
    return {number: code for number in numbers if (code := request.POST.get(f"game_{number}", "").strip())}
