"""Correcting, filling, inserting and striking a game, and objecting to it. What moves is shown before it does."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import UUID, uuid4, uuid5

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from skat.rules.bock import is_bock_due, round_at
from skat.rules.facts import Facts
from skat.rules.statements import Line
from tournaments.lists.corrections import correct_game, insert_game, object_to_game, strike_game, why_unchangeable
from tournaments.lists.games import AlreadyStored, enter_game, is_fillable
from tournaments.lists.renumbering import INSERT, STRIKE, moving, why_immovable
from tournaments.lists.views.games.forms import GameForm
from tournaments.lists.views.games.show import may_object, may_strike
from tournaments.lists.views.games.visits import Visit
from tournaments.models.base import MAX_REASON
from tournaments.web.access import Request
from tournaments.web.pages import bound, form_page

Data = dict[str, Any]


class ChangeForm(forms.Form):
    reason = forms.CharField(label=gettext_lazy("Grund der Änderung"), max_length=MAX_REASON)
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)


class CorrectionForm(GameForm, ChangeForm):
    submit = gettext_lazy("Speichern")
    usual_reason = gettext_lazy("Falsch eingetragen")
    done = gettext_lazy("Das Spiel ist berichtigt, und alle Summen sind neu gerechnet.")


class ObjectionForm(CorrectionForm):
    submit = gettext_lazy("Widerspruch senden")
    usual_reason = gettext_lazy("Das Spiel war anders")
    done = gettext_lazy("Die Spielleitung sieht Ihren Widerspruch. Bis sie antwortet, sind die Punkte vorläufig.")
    reason = forms.CharField(label=gettext_lazy("Warum widersprechen Sie?"), max_length=MAX_REASON)


class FillForm(GameForm):
    submit = gettext_lazy("Speichern")
    uid = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)

    @property
    def game_id(self) -> UUID:
        """The same game sent twice from one page counts once. Another game from that page is another game."""
        data = self.cleaned_data
        return uuid5(data["uid"], f"{data['declarer']} {data['facts'].model_dump_json()}")


class InsertForm(FillForm, ChangeForm):
    pass


def _options(visit: Visit, line: Line) -> Data:
    number, ledger = line.number or 0, visit.ledger
    in_round = round_at(ledger.house, ledger.games, number, line)
    given = {"declarer": line.declarer, "facts": line.facts.model_copy(update=in_round)}
    return visit.form_options(number, line.barred) | given


def _turned_away(request: Request, visit: Visit, line: Line) -> HttpResponse:
    """To the game's page, which says why. One who has sent a form must also learn that it was not stored."""
    if request.method == "POST":
        messages.error(request, _("Ihre Eingabe wurde nicht gespeichert. Hier sehen Sie, was jetzt gilt."))
    return redirect(visit.url("game", line))


def correct(request: Request, visit: Visit, line: Line) -> HttpResponse:
    if visit.locked or why_unchangeable(line, visit.by):
        return _turned_away(request, visit, line)
    # A form for an open line stays one when it is sent twice, and the line is no longer open.
    if "uid" in request.POST or (is_fillable(line) and request.method != "POST"):
        return _fill(request, visit, line)
    title = _("Spiel %(number)s berichtigen") % {"number": line.number}
    return _restate(request, visit, line, correct_game, title, CorrectionForm)


def object_to(request: Request, visit: Visit, line: Line) -> HttpResponse:
    if not may_object(visit, line):
        return _turned_away(request, visit, line)
    title = _("Widerspruch: Wie war Spiel %(number)s?") % {"number": line.number}
    return _restate(request, visit, line, object_to_game, title, ObjectionForm)


def _restate(
    request: Request, visit: Visit, line: Line, verb: Callable[..., Line], title: str, kind: type[CorrectionForm]
) -> HttpResponse:
    def act(data: Data) -> str:
        verb(visit.game(line), data["declarer"], data["facts"], visit.by, data["reason"], seen=data["seen"])
        messages.success(request, kind.done)
        return visit.url("game", line)

    form = bound(
        kind, request, initial={"seen": line.corrections, "reason": kind.usual_reason}, **_options(visit, line)
    )
    return _page(request, visit, line, form, act, title)


def _fill(request: Request, visit: Visit, line: Line) -> HttpResponse:
    def act(data: Data) -> str:
        with suppress(AlreadyStored):
            enter_game(visit.game_list, form.game_id, line.number or 0, data["declarer"], data["facts"], visit.by)
        return visit.list_url

    form = bound(FillForm, request, **_options(visit, line))
    return _page(request, visit, line, form, act, _("Spiel %(number)s eintragen") % {"number": line.number})


def _page(request: Request, visit: Visit, line: Line, form: GameForm, act: Any, title: str) -> HttpResponse:
    context = {"title": title, "back": visit.url("game", line), **visit.context}
    return form_page(request, form, act, "lists/games/correct.html", **context)


def strike(request: Request, visit: Visit, line: Line) -> HttpResponse:
    if not may_strike(visit, line):
        return _turned_away(request, visit, line) if line.number else redirect(visit.url("game", line))

    def act(data: Data) -> str:
        strike_game(visit.game(line), visit.by, data["reason"], seen=data["seen"])
        return visit.list_url

    form = bound(ChangeForm, request, initial={"seen": line.corrections, "reason": _("Doppelt eingetragen")})
    number = line.number or 0
    context = {
        "game": line,
        "names": visit.names(number),
        "moves": [] if line.ruling else _moves(visit, number, STRIKE),
    }
    return form_page(request, form, act, "lists/games/strike.html", **context, **visit.context)


def insert(request: Request, visit: Visit) -> HttpResponse:
    ledger, game_list = visit.ledger, visit.game_list
    places = range(1, ledger.next_number + 1)
    number = next((place for place in places if str(place) == request.GET.get("number")), places[-1])

    def act(data: Data) -> str:
        with suppress(AlreadyStored):
            game = data["declarer"], data["facts"]
            insert_game(game_list, form.game_id, number, *game, visit.by, data["reason"], seen=data["seen"])
        return visit.list_url

    initial = {"reason": _("Vergessen einzutragen"), "seen": game_list.changes}
    facts = Facts(bock=is_bock_due(ledger.house, ledger.games, number))
    form = bound(InsertForm, request, initial=initial, facts=facts, **visit.form_options(number, (), inserted=True))
    context = {
        "number": number,
        "chosen": "number" in request.GET or form.is_bound,
        "full": ledger.next_number > ledger.rota.games,
        "immovable": why_immovable(ledger, number, INSERT),
        "moves": _moves(visit, number, INSERT),
    }
    return form_page(request, form, act, "lists/games/insert.html", **context, **visit.context)


def _moves(visit: Visit, number: int, step: int) -> list[tuple[int, Line]]:
    """Each game that would move, after its present number."""
    return [((line.number or 0) - step, line) for line in moving(visit.ledger, number, step)]
