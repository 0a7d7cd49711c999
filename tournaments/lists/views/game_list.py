"""One table's list, as officials and the public see it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.ledger import ledger_of
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.exchange.pdf.qr import qr_svg
from tournaments.lists.locks import confirm_list, renew_code, reopen_list
from tournaments.lists.views.sheet import list_context
from tournaments.models import GameList, Series
from tournaments.web.access import Request, event_by_key, for_officials
from tournaments.web.address import hall_origin
from tournaments.web.pages import attempt
from tournaments.web.polling import live


@require_safe
@for_officials(GameList, ANY_OFFICIAL)
def page(request: Request, game_list: GameList) -> HttpResponse:
    def sheet(template: str, **context: object) -> HttpResponse:
        return render(request, template, list_context(ledger_of(game_list), "game") | context)

    if request.htmx:
        return live(request, game_list.version, lambda: sheet("lists/_live_sheet.html"))
    origin = hall_origin(request)
    address = origin and origin + reverse("table", args=[game_list.code])
    return sheet("lists/list.html", event=game_list.series.event, address=address, qr=address and qr_svg(address))


def _page(game_list: GameList) -> str:
    return reverse("list", args=[game_list.pk])


@require_POST
@for_officials(GameList, confirm_list)
def confirm(request: Request, game_list: GameList) -> HttpResponse:
    return attempt(request, lambda: confirm_list(game_list, request.official), _page(game_list))


@require_POST
@for_officials(GameList, reopen_list)
def reopen(request: Request, game_list: GameList) -> HttpResponse:
    done = _("Der Tisch kann wieder eintragen.")
    return attempt(request, lambda: reopen_list(game_list, request.official), _page(game_list), done)


@require_POST
@for_officials(GameList, renew_code)
def new_code(request: Request, game_list: GameList) -> HttpResponse:
    done = _("Der alte Code gilt nicht mehr. Lassen Sie den Tisch den neuen scannen.")
    return attempt(request, lambda: renew_code(game_list, request.official), _page(game_list), done)


@require_safe
def public_page(request: HttpRequest, key: str, series: int, table: int) -> HttpResponse:
    event = event_by_key(key)
    published = GameList.objects.exclude(series__state=Series.State.DRAFT).select_related("series")
    found = get_object_or_404(published, series__event=event, series__number=series, table=table)
    context = list_context(ledger_of(found), "public-game", key, public=True)
    return render(request, "lists/public_list.html", {"event": event, **context})
