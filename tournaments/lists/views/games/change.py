"""Correcting, filling, inserting and striking a game. What moves is shown before it does."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.core.changes import changing
from tournaments.core.ledger import ledger_of
from tournaments.core.refusals import Conflict
from tournaments.lists.corrections import correct_game, insert_game, renumbered, strike_game
from tournaments.lists.games import AlreadyStored, enter_game
from tournaments.lists.views.games.forms import GameForm
from tournaments.lists.views.games.show import why_fixed
from tournaments.lists.views.games.visits import Visit
from tournaments.models import Game
from tournaments.models.base import MAX_REASON
from tournaments.web.access import Request
from tournaments.web.pages import bound, form_page

Data = dict[str, Any]


class ReasonForm(forms.Form):
    reason = forms.CharField(label=gettext_lazy("Grund der Änderung"), max_length=MAX_REASON)


class ChangeForm(ReasonForm):
    seen = forms.IntegerField(widget=forms.HiddenInput)  # how many changes the game had when the page was opened


class CorrectionForm(GameForm, ChangeForm):
    pass


class FillForm(GameForm):
    uid = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)


class InsertForm(FillForm, ReasonForm):
    pass


def correct(request: Request, visit: Visit, game: Game) -> HttpResponse:
    if why_fixed(visit, game):
        return redirect(visit.url("game", game))
    number = game.number or 0
    options = visit.form_options(number, game.barred) | {"declarer": game.declarer}
    options["facts"] = game.facts if game.stored_verdict else None
    # A form for an open line stays one when it is sent twice, and the line is no longer open.
    if game.state == Game.State.OPEN or "uid" in request.POST:
        return _fill(request, visit, game, FillForm.of(request, **options))

    def act(data: Data) -> str:
        with _as_seen(game, data["seen"]):
            correct_game(game, data["declarer"], data["facts"], visit.by, data["reason"])
        messages.success(request, _("Das Spiel ist berichtigt, und alle Summen sind neu gerechnet."))
        return visit.url("game", game)

    form = CorrectionForm.of(request, initial={"seen": game.corrections, "reason": _("Falsch eingetragen")}, **options)
    return _page(request, visit, game, form, act, _("Spiel %(number)s berichtigen") % {"number": number})


def _fill(request: Request, visit: Visit, game: Game, form: FillForm) -> HttpResponse:
    def act(data: Data) -> str:
        with suppress(AlreadyStored):
            enter_game(visit.game_list, data["uid"], game.number or 0, data["declarer"], data["facts"], visit.by)
        return visit.list_url

    return _page(request, visit, game, form, act, _("Spiel %(number)s eintragen") % {"number": game.number})


def _page(request: Request, visit: Visit, game: Game, form: GameForm, act: Any, title: str) -> HttpResponse:
    return form_page(
        request, form, act, "lists/games/correct.html", title=title, back=visit.url("game", game), **visit.context
    )


def strike(request: Request, visit: Visit, game: Game) -> HttpResponse:
    if why_fixed(visit, game):
        return redirect(visit.url("game", game))

    def act(data: Data) -> str:
        with _as_seen(game, data["seen"]):
            strike_game(game, visit.by, data["reason"])
        return visit.list_url

    form = bound(ChangeForm, request, initial={"seen": game.corrections, "reason": _("Doppelt eingetragen")})
    number = game.number or 0
    context = {"game": game, "names": visit.names(number), "moves": _moves(visit, number, -1)}
    return form_page(request, form, act, "lists/games/strike.html", **context, **visit.context)


def insert(request: Request, visit: Visit) -> HttpResponse:
    places = range(1, visit.ledger.next_number + 1)
    number = next((place for place in places if str(place) == request.GET.get("number")), places[-1])

    def act(data: Data) -> str:
        with suppress(AlreadyStored):
            insert_game(visit.game_list, data["uid"], number, data["declarer"], data["facts"], visit.by, data["reason"])
        return visit.list_url

    form = InsertForm.of(request, initial={"reason": _("Vergessen einzutragen")}, **visit.form_options(number, []))
    context = {
        "number": number,
        "chosen": "number" in request.GET or form.is_bound,
        "full": visit.ledger.next_number > visit.game_list.planned_games,
        "moves": _moves(visit, number, +1),
    }
    return form_page(request, form, act, "lists/games/insert.html", **context, **visit.context)


def _moves(visit: Visit, number: int, step: int) -> list[tuple[int, Game]]:
    """Each game that would move, after its present number."""
    moved = renumbered(ledger_of(visit.game_list, to_show=True), number, step)
    return [((game.number or 0) - step, game) for game in moved]


@contextmanager
def _as_seen(game: Game, seen: int) -> Iterator[None]:
    with changing(game.game_list.series.event_id):
        if not Game.objects.filter(pk=game.pk, corrections=seen).exists():
            raise Conflict(
                _("Dieses Spiel wurde inzwischen geändert. Bitte öffnen Sie es neu und prüfen Sie den Stand.")
            )
        yield
