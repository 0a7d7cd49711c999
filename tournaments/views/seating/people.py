"""Who sits at one table: no-shows, stand-ins, a fourth, and wrong seats."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.domain import people
from tournaments.domain.changes import changing
from tournaments.domain.entries import enter_players, withdraw
from tournaments.domain.ledger import ledger_of
from tournaments.domain.reseating import not_begun
from tournaments.models import GameList, Occupant
from tournaments.views.access import DIRECTOR, Request, for_officials
from tournaments.views.jinja import url
from tournaments.views.pages import attempt, bound, form_page
from tournaments.views.seating.draft import tell_moves
from tournaments.views.seating.naming import PlayerField, entrants, member_or_guest

Data = dict[str, Any]


def game_field(game_list: GameList, label: str, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=game_list.rota.games, **options)


def _seat_field(game_list: GameList, label: str) -> forms.TypedChoiceField:
    seats = game_list.seats.select_related("entry__player").order_by("number")
    choices = [(seat.number, str(seat.entry.player)) for seat in seats]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, widget=forms.RadioSelect)


def table_form(
    request: Request, game_list: GameList, fields: Data, act: Callable[[Data], str | None], title: str, **page: str
) -> HttpResponse:
    """A form about one table. Unless `act` says otherwise, it leads back to the table's people."""
    form, back = bound(forms.Form, request), url("list-people", game_list.pk)
    form.fields.update(fields)
    title = _("Tisch %(table)s: %(what)s") % {"table": game_list.table, "what": title}
    event = game_list.series.event
    return form_page(request, form, lambda data: act(data) or back, event=event, title=title, back=back, **page)


@for_officials(GameList, DIRECTOR)
def show(request: Request, game_list: GameList) -> HttpResponse:
    series = game_list.series
    begun = not not_begun(series).filter(pk=game_list.pk).exists()
    context = {"event": series.event, "series": series, "ledger": ledger_of(game_list, to_show=True), "begun": begun}
    return render(request, "seating/people.html", context)


@for_officials(GameList, DIRECTOR)
def no_show(request: Request, game_list: GameList) -> HttpResponse:
    label = _("Wer übernimmt den Platz? (freiwillig)")
    fields = {
        "seat": _seat_field(game_list, _("Wer fehlt?")),
        "player": member_or_guest(request.official.club, label=label, required=False),
    }

    def act(data: Data) -> str:
        tell_moves(request, people.no_show(game_list, data["seat"], request.official, data["player"]))
        return url("series-seating", game_list.series_id)

    intro = _(
        "Wer fehlt, wird abgemeldet. Aus einem Vierertisch wird ein Dreiertisch. Bleiben nur zwei übrig, "
        "wird mit Tischen umgesetzt, für die noch nichts eingetragen ist. Das können auch Papiertische sein."
    )
    return table_form(request, game_list, fields, act, _("Nicht erschienen"), intro=intro, submit=_("Abmelden"))


@for_officials(GameList, DIRECTOR)
def stand_in(request: Request, game_list: GameList) -> HttpResponse:
    by, event = request.official, game_list.series.event
    afterwards = {
        "leaves": _("Er hört auf"),
        "returns": _("Er spielt wieder selbst"),
        "replaced": _("Er hört auf, der Ersatz spielt unter eigenem Namen weiter"),
    }
    fields = {
        "seat": _seat_field(game_list, _("Wer muss gehen?")),
        "player": member_or_guest(by.club, label=_("Wer springt ein?")),
        "first_game": game_field(game_list, _("Ab Spiel"), initial=ledger_of(game_list).next_number),
        "last_game": game_field(game_list, _("Bis Spiel"), required=False, help_text=_("Leer: bis zum Ende der Liste")),
        "then": forms.ChoiceField(label=_("Und in der nächsten Serie?"), choices=afterwards, widget=forms.RadioSelect),
    }

    def act(data: Data) -> None:
        with changing(event.pk):
            people.name_stand_in(game_list, data["seat"], data["player"], data["first_game"], by, data["last_game"])
            if data["then"] != "returns":
                withdraw(game_list.seats.get(number=data["seat"]).entry, by)
            if data["then"] == "replaced":
                enter_players(event, [data["player"]], by)

    intro = _("Der Ersatz spielt die Liste weiter. Seine Punkte zählen für den, der gegangen ist.")
    return table_form(request, game_list, fields, act, _("Ersatzspieler"), intro=intro, submit=_("Ersatz eintragen"))


@for_officials(GameList, DIRECTOR)
def fourth(request: Request, game_list: GameList) -> HttpResponse:
    hint = _("Das erste Spiel einer Runde: 1, 4, 7 und so weiter. Bei einer Papierliste fragen Sie bitte den Tisch.")
    fields = {
        "player": member_or_guest(request.official.club, label=_("Wer kommt dazu?")),
        "first_game": game_field(game_list, _("Ab Spiel"), initial=people.next_round(game_list), help_text=hint),
    }

    def act(data: Data) -> None:
        people.join_as_fourth(game_list, data["player"], data["first_game"], request.official)

    intro = _("Er bekommt Platz 4. Die Zahl der Runden bleibt, und ein verlorenes Spiel bringt ab dann 30 statt 40.")
    return table_form(request, game_list, fields, act, _("Ein Vierter kommt dazu"), intro=intro, submit=_("Dazusetzen"))


@require_POST
@for_officials(GameList, DIRECTOR)
def no_fourth(request: Request, game_list: GameList) -> HttpResponse:
    back = url("list-people", game_list.pk)
    return attempt(request, lambda: people.send_fourth_away(game_list, request.official), back)


@for_officials(GameList, DIRECTOR)
def wrong_seat(request: Request, game_list: GameList) -> HttpResponse:
    series = game_list.series
    fields = {
        "seat": _seat_field(game_list, _("Wer gehört hierher und saß woanders?")),
        "last_game": game_field(game_list, _("Bis Spiel"), initial=ledger_of(game_list).next_number - 1 or None),
        "player": PlayerField(
            entrants(series.event),
            label=_("Wer saß auf seinem Platz? (freiwillig)"),
            required=False,
            help_text=_("Danach sehen Sie dessen Tisch, und können dort dasselbe eintragen."),
        ),
    }

    def act(data: Data) -> str | None:
        people.wrong_seat(game_list, data["seat"], data["last_game"], request.official, data["player"])
        other = series.lists.filter(seats__entry__player=data["player"]).first() if data["player"] else None
        return url("list-people", other.pk) if other else None

    intro = _(
        "Wer durch eigene Schuld am falschen Tisch saß, bekommt für die Spiele bis dahin keine Punkte. "
        "Die anderen am Tisch behalten alles."
    )
    return table_form(request, game_list, fields, act, _("Falscher Platz"), intro=intro, submit=_("Eintragen"))


@require_POST
@for_officials(Occupant, DIRECTOR)
def take_back(request: Request, occupant: Occupant) -> HttpResponse:
    back = url("list-people", occupant.game_list_id)
    return attempt(request, lambda: people.take_back(occupant, request.official), back)
