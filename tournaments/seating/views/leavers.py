"""The ways out when somebody must go and nobody can stand in."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.changes import changing
from tournaments.core.ledger import current, ledger_of
from tournaments.core.results import progress_seen
from tournaments.events.entries import withdraw
from tournaments.events.field import excluded_at
from tournaments.lists.leaving import move_leave
from tournaments.lists.rows import names_at
from tournaments.models import Entry, GameList
from tournaments.seating import leavers
from tournaments.seating.views.moves import tell_moves
from tournaments.seating.views.substitutions import Data, game_field, leaver_field, table_form
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, posted_seen, seen_field


def _leaving_form(
    request: Request, game_list: GameList, fields: Data, act: Callable[[Data], None], title: str, **page: str
) -> HttpResponse:
    """Asks who goes, and whether he comes back for the next series."""
    afterwards = {"leaves": _("hört für heute auf"), "returns": _("spielt in der nächsten Serie wieder selbst")}
    usual = "leaves" if excluded_at(ledger_of(game_list)) else None
    then = forms.ChoiceField(label=_("Wer geht, …"), choices=afterwards, widget=forms.RadioSelect, initial=usual)

    def leave(data: Data) -> None:
        with changing(game_list.series.event_id):
            act(data)
            entry = game_list.seats.get(number=data["seat"]).entry
            if data["then"] == "leaves" and entry.status == Entry.Status.PLAYING:
                withdraw(entry, request.official)

    return table_form(
        request, game_list, {"seat": leaver_field(game_list), **fields, "then": then}, leave, title, **page
    )


def _first_game_field(game_list: GameList, initial: int | None) -> forms.IntegerField:
    hint = _("Bei einer Papierliste fragen Sie bitte den Tisch. Er notiert davor den Zwischenstand.")
    return game_field(game_list, _("Erstes Spiel in der neuen Besetzung"), initial=initial, help_text=hint)


def _from_which_game(game_list: GameList, initial: int | None) -> Data:
    """For a change that may reach back over games that are entered."""
    return {"first_game": _first_game_field(game_list, initial), "seen": seen_field(progress_seen(game_list))}


def _next_game(game_list: GameList) -> int | None:
    """Not known of a list that may be kept on paper."""
    return ledger_of(game_list).next_number if game_list.dealt else None


def _tell_deal(request: Request, game_list: GameList) -> None:
    ledger = ledger_of(current(game_list))
    number = max(ledger.rota.leaves_at or 1, ledger.next_number)
    dealer = names_at(ledger, number)[ledger.rota.deal(number).dealer - 1]
    message = _("Sagen Sie dem Tisch: Spiel %(number)s gibt %(name)s. Die Liste hat jetzt %(games)s Spiele.")
    messages.success(request, message % {"number": number, "name": dealer, "games": ledger.game_list.planned_games})


@for_officials(GameList, leavers.go_on_without)
def go_on(request: Request, game_list: GameList) -> HttpResponse:
    def act(data: Data) -> None:
        leavers.go_on_without(game_list, data["seat"], data["first_game"], request.official, seen=data["seen"])
        _tell_deal(request, game_list)

    size, bonus = max(len(game_list.rota.seats), 4), game_list.series.event.house.loss_bonus
    intro = _(
        "Wer geht, behält seine Punkte. Die anderen geben so oft wie geplant. Ein verlorenes Spiel bringt ihnen "
        "ab dann %(new)s statt %(old)s Punkte."
    ) % {"new": bonus.at(size - 1), "old": bonus.at(size)}
    title = _("Zu viert weiterspielen") if size == 5 else _("Zu dritt weiterspielen")
    fields = _from_which_game(game_list, _next_game(game_list))
    return _leaving_form(request, game_list, fields, act, title, intro=intro, submit=title)


@for_officials(GameList, leavers.bring_over)
def bring_over(request: Request, game_list: GameList) -> HttpResponse:
    spare = {seat.entry_id: seat for seat in leavers.spare_seats(ledger_of(game_list))}
    choices = [
        (
            pk,
            _("Tisch %(table)s: %(what)s")
            % {"table": seat.game_list and seat.game_list.table, "what": seat.entry.player},
        )
        for pk, seat in spare.items()
    ]
    fields = {
        "entry": forms.TypedChoiceField(
            label=_("Wer kommt herüber?"),
            choices=[("", _("bitte wählen")), *choices],
            coerce=int,
            help_text=_("An diesen Tischen ist nichts eingetragen. Ein Papiertisch kann trotzdem schon spielen."),
            error_messages={"invalid_choice": _("An diesem Tisch hat sich etwas geändert. Bitte wählen Sie neu.")},
        ),
        "first_game": _first_game_field(game_list, _next_game(game_list)),
    }

    def act(data: Data) -> None:
        said = data["seat"], spare[data["entry"]].entry, data["first_game"], request.official
        tell_moves(request, leavers.bring_over(game_list, *said, seen=data["seen"]))
        _tell_deal(request, game_list)

    intro = _(
        "Wer herüberkommt, setzt sich auf den frei gewordenen Stuhl und spielt die restlichen Spiele für sich selbst, "
        "in der Spalte von Platz 4. Der andere Tisch spielt zu dritt. Wer geht, behält seine Punkte."
    )
    title = _("Jemand kommt von einem Vierertisch")
    return _leaving_form(request, game_list, fields, act, title, intro=intro, submit=_("Umsetzen"))


@for_officials(GameList, leavers.end_without)
def end(request: Request, game_list: GameList) -> HttpResponse:
    last = max(ledger_of(game_list).held, default=None)
    fields = {"last_game": game_field(game_list, _("Letztes Spiel"), initial=last)}

    def act(data: Data) -> None:
        leavers.end_without(game_list, data["seat"], data["last_game"], request.official, seen=data["seen"])

    intro = _("Alle behalten ihre Punkte. Die restlichen Spiele fallen aus, auch für die anderen am Tisch.")
    title = _("Die Liste hier beenden")
    return _leaving_form(request, game_list, fields, act, title, intro=intro, submit=title)


@for_officials(GameList, move_leave)
def move(request: Request, game_list: GameList) -> HttpResponse:
    def act(data: Data) -> None:
        move_leave(game_list, data["first_game"], request.official, seen=data["seen"])
        _tell_deal(request, game_list)

    fields = _from_which_game(game_list, game_list.leaves_at)
    return table_form(request, game_list, fields, act, _("Jemand ging früher oder später"), submit=_("Speichern"))


@require_POST
@for_officials(GameList, leavers.take_back_leave)
def take_back(request: Request, game_list: GameList) -> HttpResponse:
    return attempt(
        request,
        lambda: leavers.take_back_leave(game_list, request.official, seen=posted_seen(request)),
        url("list-people", game_list.pk),
        _("Der Tisch spielt weiter wie zuvor."),
    )
