"""Who sits at one table: no-shows, stand-ins, a fourth, and wrong seats."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.changes import changing
from tournaments.core.ledger import ledger_of
from tournaments.core.rights import DIRECTOR
from tournaments.events.entries import enter_players, withdraw
from tournaments.events.field import excluded_at
from tournaments.events.views.player_field import PlayerField, anyone_at, entrants
from tournaments.lists.fourth import move_join, round_from
from tournaments.models import GameList, Player, Substitution
from tournaments.seating import fourth, latecomers, leavers, substitutions
from tournaments.seating.reseating import not_begun
from tournaments.seating.squads import team_names
from tournaments.seating.views.moves import tell_moves
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, seen_field

Data = dict[str, Any]


def game_field(game_list: GameList, label: str, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=game_list.rota.games, **options)


def leaver_field(game_list: GameList, label: str = "") -> forms.TypedChoiceField:
    field = _seat_field(game_list, label or _("Wer muss gehen?"))
    field.initial = next((each.seat for each in excluded_at(ledger_of(game_list))), None)
    return field


def _seat_field(game_list: GameList, label: str) -> forms.TypedChoiceField:
    seats = ledger_of(game_list).seats
    teams = team_names(game_list.series.event)
    choices = [(seat.number, _with_team(seat.entry.player, teams)) for seat in seats]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, widget=forms.RadioSelect)


def _with_team(player: Player, teams: dict[int, str]) -> str:
    return f"{player} ({teams[player.pk]})" if player.pk in teams else str(player)


def _newcomer_field(game_list: GameList, label: str, **options: Any) -> PlayerField:
    """Anyone may come in. On a league's match day, it names those on the bench."""
    event = game_list.series.event
    field = PlayerField(anyone_at(event), label=label, **options)
    if teams := team_names(event):
        bench = Player.objects.filter(pk__in=teams).exclude(entries__seats__series=game_list.series_id)
        benched = [_with_team(player, teams) for player in bench]
        field.help_text = _("Auf der Ersatzbank: %(names)s") % {"names": ", ".join(benched) or "–"}
    return field


def table_form(
    request: Request, game_list: GameList, fields: Data, act: Callable[[Data], str | None], title: str, **page: str
) -> HttpResponse:
    """A form about one table. Unless `act` says otherwise, it leads back to the table's people."""
    form, back = bound(forms.Form, request), url("list-people", game_list.pk)
    form.fields.update({"seen": seen_field(game_list.changes), **fields})
    title = _("Tisch %(table)s: %(what)s") % {"table": game_list.table, "what": title}
    event = game_list.series.event
    return form_page(
        request, form, lambda data: act(data) or back, event=event, tab="overview", title=title, back=back, **page
    )


@for_officials(GameList, DIRECTOR)
def show(request: Request, game_list: GameList) -> HttpResponse:
    series = game_list.series
    begun = not not_begun(series).filter(pk=game_list.pk).exists()
    ledger = ledger_of(game_list)
    context = {
        "event": series.event,
        "series": series,
        "ledger": ledger,
        "begun": begun,
        "excluded": excluded_at(ledger),
        "can_spare_one": leavers.can_spare_one(ledger),
        "can_bring_over": leavers.spare_seats(ledger).exists(),
    }
    return render(request, "seating/substitutions.html", context)


@for_officials(GameList, latecomers.no_show)
def no_show(request: Request, game_list: GameList) -> HttpResponse:
    label = _("Wer übernimmt den Platz? (freiwillig)")
    fields = {
        "seat": leaver_field(game_list, _("Wer fehlt?")),
        "player": _newcomer_field(game_list, label, required=False),
    }

    def act(data: Data) -> str:
        tell_moves(
            request, latecomers.no_show(game_list, data["seat"], request.official, data["player"], seen=data["seen"])
        )
        return url("series-seating", game_list.series_id)

    intro = _(
        "Wer fehlt, wird abgemeldet. Aus einem Vierertisch wird ein Dreiertisch. Bleiben nur zwei übrig, "
        "wird mit Tischen umgesetzt, für die noch nichts eingetragen ist. Das können auch Papiertische sein."
    )
    return table_form(request, game_list, fields, act, _("Nicht erschienen"), intro=intro, submit=_("Abmelden"))


@for_officials(GameList, substitutions.name_stand_in)
def stand_in(request: Request, game_list: GameList) -> HttpResponse:
    by, event = request.official, game_list.series.event
    afterwards = {
        "leaves": _("hört für heute auf"),
        "returns": _("spielt in der nächsten Serie wieder selbst"),
        "replaced": _("hört auf, und der Ersatz spielt die nächste Serie unter eigenem Namen"),
    }
    usual = "replaced" if hasattr(event, "match") else "leaves" if excluded_at(ledger_of(game_list)) else None
    fields = {
        "seat": leaver_field(game_list),
        "player": _newcomer_field(game_list, _("Wer springt ein?")),
        "first_game": game_field(game_list, _("Ab Spiel"), initial=ledger_of(game_list).next_number),
        "last_game": game_field(game_list, _("Bis Spiel"), required=False, help_text=_("Leer: bis zum Ende der Liste")),
        "then": forms.ChoiceField(label=_("Wer geht, …"), choices=afterwards, widget=forms.RadioSelect, initial=usual),
    }

    def act(data: Data) -> None:
        with changing(event.pk):
            substitutions.name_stand_in(
                game_list, data["seat"], data["player"], data["first_game"], by, data["last_game"], seen=data["seen"]
            )
            if data["then"] != "returns":
                withdraw(game_list.seats.get(number=data["seat"]).entry, by)
            if data["then"] == "replaced":
                enter_players(event, [data["player"]], by)

    intro = _("Der Ersatz spielt die Liste weiter. Die Punkte zählen für die Person, die gegangen ist.")
    return table_form(request, game_list, fields, act, _("Ersatzspieler"), intro=intro, submit=_("Ersatz eintragen"))


@for_officials(GameList, fourth.join_as_fourth)
def add_fourth(request: Request, game_list: GameList) -> HttpResponse:
    hint = _("Das erste Spiel einer Runde: 1, 4, 7 und so weiter. Bei einer Papierliste fragen Sie bitte den Tisch.")
    fields = {
        "player": _newcomer_field(game_list, _("Wer kommt dazu?")),
        "first_game": game_field(
            game_list, _("Ab Spiel"), initial=round_from(ledger_of(game_list).next_number), help_text=hint
        ),
    }

    def act(data: Data) -> None:
        fourth.join_as_fourth(game_list, data["player"], data["first_game"], request.official, seen=data["seen"])

    bonus = game_list.series.event.house.loss_bonus
    intro = _("Wer dazukommt, sitzt auf Platz 4. Die Runden bleiben.")
    if bonus.four != bonus.three:
        text = _("Ein verlorenes Spiel bringt den anderen ab dann %(four)s statt %(three)s Punkte.")
        intro += " " + text % dict(bonus)
    return table_form(request, game_list, fields, act, _("Ein Vierter kommt dazu"), intro=intro, submit=_("Dazusetzen"))


@for_officials(GameList, move_join)
def move_fourth(request: Request, game_list: GameList) -> HttpResponse:
    hint = _("Das erste Spiel einer Runde: 1, 4, 7 und so weiter. Bei einer Papierliste fragen Sie bitte den Tisch.")
    fields = {
        "first_game": game_field(game_list, _("Ab Spiel"), initial=game_list.fourth_joins_at or 1, help_text=hint)
    }

    def act(data: Data) -> None:
        move_join(game_list, data["first_game"], request.official, seen=data["seen"])

    intro = _("Die Spiele davor zählen als Spiele eines Dreiertisches und nicht für Platz 4.")
    return table_form(
        request, game_list, fields, act, _("Seit wann spielt der Vierte?"), intro=intro, submit=_("Speichern")
    )


@require_POST
@for_officials(GameList, fourth.send_fourth_away)
def no_fourth(request: Request, game_list: GameList) -> HttpResponse:
    back = url("list-people", game_list.pk)
    return attempt(request, lambda: fourth.send_fourth_away(game_list, request.official), back)


@for_officials(GameList, substitutions.wrong_seat)
def wrong_seat(request: Request, game_list: GameList) -> HttpResponse:
    series = game_list.series
    fields = {
        "seat": _seat_field(game_list, _("Wer gehört hierher und saß woanders?")),
        "last_game": game_field(game_list, _("Bis Spiel"), initial=ledger_of(game_list).next_number - 1 or None),
        "player": PlayerField(
            entrants(series.event),
            label=_("Wer saß stattdessen hier? (freiwillig)"),
            required=False,
            help_text=_("Danach sehen Sie den anderen Tisch und können dort dasselbe eintragen."),
        ),
    }

    def act(data: Data) -> str | None:
        substitutions.wrong_seat(
            game_list, data["seat"], data["last_game"], request.official, data["player"], seen=data["seen"]
        )
        other = series.lists.filter(seats__entry__player=data["player"]).first() if data["player"] else None
        return url("list-people", other.pk) if other else None

    intro = _(
        "Wer durch eigene Schuld am falschen Tisch saß, bekommt für die Spiele bis dahin keine Punkte. "
        "Die anderen am Tisch behalten alles."
    )
    return table_form(request, game_list, fields, act, _("Am falschen Tisch"), intro=intro, submit=_("Eintragen"))


@require_POST
@for_officials(Substitution, substitutions.take_back)
def take_back(request: Request, substitution: Substitution) -> HttpResponse:
    back = url("list-people", substitution.game_list_id)
    return attempt(request, lambda: substitutions.take_back(substitution, request.official), back)
