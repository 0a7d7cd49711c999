"""One table's list, as officials see it."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.domain.lists.ledger import ledger_of
from tournaments.domain.lists.locks import confirm_list, renew_code, reopen_list
from tournaments.hosting.address import hall_origin
from tournaments.models import GameList
from tournaments.printing.qr import qr_svg
from tournaments.views.access import ANY_OFFICIAL, DESK, DIRECTOR, Request, for_officials
from tournaments.views.lists import list_context
from tournaments.views.pages import attempt, live


@require_safe
@for_officials(GameList, ANY_OFFICIAL)
def page(request: Request, game_list: GameList) -> HttpResponse:
    def sheet(template: str, **context: object) -> HttpResponse:
        return render(request, template, list_context(ledger_of(game_list, to_show=True), "game") | context)

    if request.htmx:
        return live(request, game_list.version, lambda: sheet("parts/list.html"))
    origin = hall_origin(request)
    address = origin and origin + reverse("table", args=[game_list.code])
    return sheet("events/list.html", event=game_list.series.event, address=address, qr=address and qr_svg(address))


def _page(game_list: GameList) -> str:
    return reverse("list", args=[game_list.pk])


@require_POST
@for_officials(GameList, DESK)
def confirm(request: Request, game_list: GameList) -> HttpResponse:
    return attempt(request, lambda: confirm_list(game_list, request.official), _page(game_list))


@require_POST
@for_officials(GameList, DESK)
def reopen(request: Request, game_list: GameList) -> HttpResponse:
    done = _("Der Tisch kann wieder eintragen.")
    return attempt(request, lambda: reopen_list(game_list, request.official), _page(game_list), done)


@require_POST
@for_officials(GameList, DIRECTOR)
def new_code(request: Request, game_list: GameList) -> HttpResponse:
    done = _("Der alte Code gilt nicht mehr. Lassen Sie den Tisch den neuen scannen.")
    return attempt(request, lambda: renew_code(game_list, request.official), _page(game_list), done)
