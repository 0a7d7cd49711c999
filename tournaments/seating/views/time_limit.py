from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.ledger import ledger_of
from tournaments.lists import time_limit
from tournaments.models import GameList, Series
from tournaments.seating.views.substitutions import Data, game_field, table_form
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page


@for_officials(Series, time_limit.end_all_lists)
def all_tables(request: Request, series: Series) -> HttpResponse:
    form, back = bound(forms.Form, request), url("event", series.event_id)
    label = _("Das laufende Spiel wird noch zu Ende gespielt")
    form.fields["finish_current"] = forms.BooleanField(label=label, initial=True, required=False)

    def act(data: Data) -> str:
        ended = time_limit.end_all_lists(series, request.official, **data)
        messages.success(request, _("Zeit abgelaufen. Verkürzte Listen: %(count)s") % {"count": ended})
        return back

    title = _("Serie %(number)s: Zeit abgelaufen") % {"number": series.number}
    intro = _(
        "An allen Tischen werden die Spiele gestrichen, die noch nicht begonnen sind. Papiertische schreiben "
        "auf ihre Liste, wie weit sie gekommen sind. Für jeden Tisch lässt sich das einzeln ändern."
    )
    page = {"title": title, "intro": intro, "submit": _("Restliche Spiele streichen"), "back": back}
    return form_page(request, form, act, event=series.event, tab="overview", **page)


@for_officials(GameList, time_limit.end_list)
def one_table(request: Request, game_list: GameList) -> HttpResponse:
    current = min(ledger_of(game_list).next_number, game_list.rota.games)
    fields = {"last_game": game_field(game_list, _("Letztes rechtzeitig begonnenes Spiel"), initial=current)}

    def act(data: Data) -> None:
        time_limit.end_list(game_list, data["last_game"], request.official, seen=data["seen"])

    intro = _("Alle späteren Spiele werden gestrichen, auch wenn sie schon eingetragen sind.")
    submit = _("Restliche Spiele streichen")
    return table_form(request, game_list, fields, act, _("Zeit abgelaufen"), intro=intro, submit=submit)


@require_POST
@for_officials(GameList, time_limit.lift_limit)
def lift(request: Request, game_list: GameList) -> HttpResponse:
    back = url("list-people", game_list.pk)
    return attempt(request, lambda: time_limit.lift_limit(game_list, request.official), back)
