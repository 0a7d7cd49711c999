"""The page on which the desk types the foot of a paper list."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from skat.rules.paper import SeatSums, Sums
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.core.refusals import Doubtful, Refused
from tournaments.lists.paper.house_counts import counts_asked
from tournaments.lists.paper.sum_checks import MOST_GAMES, MOST_POINTS
from tournaments.lists.paper.sums import breaks, end_of_stretch, enter_sums
from tournaments.lists.views.desk.overview import list_context, on_to_next
from tournaments.models import GameList
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import bound, posted_seen


def _figure(label: str, least: int, most: int, *, required: bool = False) -> forms.IntegerField:
    # Text, not a number box, in which an arrow key or the mouse wheel would change the figure unseen.
    attrs = {"maxlength": 6, "autocomplete": "off", "aria-label": label, "class": "figure-box", "data-step": True}
    widget = forms.TextInput(attrs | ({} if least < 0 else {"inputmode": "numeric"}))
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=required, widget=widget)


class SumsForm(forms.Form):
    def __init__(self, *args: Any, ledger: Ledger, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rota, self.size = ledger.rota, len(ledger.seats)
        self.counts = counts_asked(ledger.house, self.size)
        self.columns = ("points", "won", "lost", *self.counts, "written")
        figures = {
            "points": (_("Spielpunkte von Platz %(seat)s"), -MOST_POINTS, MOST_POINTS),
            "won": (_("Gewonnene Spiele von Platz %(seat)s"), 0, MOST_GAMES),
            "lost": (_("Verlorene Spiele von Platz %(seat)s"), 0, MOST_GAMES),
            "others_lost": (_("Als Gegenspieler gewonnen von Platz %(seat)s"), 0, MOST_GAMES),
            "passed_dealt": (_("Eingepasste Spiele, gegeben von Platz %(seat)s"), 0, MOST_GAMES),
            "written": (_("Endergebnis von Platz %(seat)s"), -MOST_POINTS, MOST_POINTS),
        }
        for seat in range(1, self.size + 1):
            for name in self.columns:
                label, least, most = figures[name]
                self.fields[f"{name}_{seat}"] = _figure(label % {"seat": seat}, least, most)
        passed = _("Ramsch und eingepasst") if ledger.house.ramsch else _("Eingepasst")
        self.fields["passed"] = _figure(passed, 0, MOST_GAMES)
        self.fields["last_game"] = _figure(_("Gegeben bis Spiel"), 1, MOST_GAMES, required=True)
        self.fields["first_game"] = _figure(_("Ab Spiel"), 1, MOST_GAMES, required=True)
        self.fields["plus"] = _figure(_("Plusspalte"), 0, MOST_POINTS)
        self.fields["minus"] = _figure(_("Minusspalte"), -MOST_POINTS, MOST_POINTS)
        for name in ("first_game", "plus", "minus"):
            self.fields[name].widget.attrs["data-step"] = "aside"

    def sums(self) -> Sums:
        """An empty box is a nought, as is the stroke that stands for it on paper."""
        data = self.cleaned_data
        seats = [
            SeatSums(written=data[f"written_{n}"], **{name: data[f"{name}_{n}"] or 0 for name in self.columns[:-1]})
            for n in range(1, self.size + 1)
        ]
        last_is_empty = not any(data[f"{name}_{self.size}"] for name in self.columns[:-1])
        if self.size > self.rota.deal(data["first_game"]).columns and last_is_empty:
            seats.pop()  # the fourth had not come yet
        passed = data["passed"] or 0
        return Sums(data["first_game"], data["last_game"], passed, tuple(seats), data["plus"], data["minus"])


@for_officials(GameList, enter_sums)
def page(request: Request, game_list: GameList) -> HttpResponse:
    ledger = ledger_of(game_list)
    form = bound(SumsForm, request, ledger=ledger, initial=_initial(request, ledger))
    warnings = []
    if form.is_valid():
        try:
            return _save(request, ledger, form.sums())
        except Doubtful as doubt:
            warnings = doubt.warnings
        except Refused as refusal:
            form.add_error(refusal.field if refusal.field in form.fields else "last_game", str(refusal))
    if not warnings and (form.errors or "proposed" not in request.GET):
        form.fields[next(iter(form.errors), "points_1")].widget.attrs["autofocus"] = True
    context = list_context(request, ledger) | {"form": form, "warnings": warnings, "breaks": breaks(ledger)}
    return render(request, "lists/desk/sums.html", context, status=422 if form.is_bound else 200)


def _save(request: Request, ledger: Ledger, sums: Sums) -> HttpResponse:
    game_list, accepted = ledger.game_list, request.POST.getlist("accepted")
    enter_sums(
        game_list,
        sums,
        request.official,
        accepted=accepted,
        plays_on="plays_on" in request.POST,
        seen=posted_seen(request),
    )
    if ledger_of(game_list).next_number == sums.last_game + 1 and sums.last_game + 1 in breaks(ledger):
        message = _("Der Stand nach Spiel %(number)s ist gespeichert. Es folgt der Rest der Liste.")
        messages.success(request, message % {"number": sums.last_game})
        return redirect("desk-footer", game_list.pk)
    return on_to_next(request, game_list, "footer")


def _initial(request: Request, ledger: Ledger) -> dict[str, Any]:
    """The sums that were asked for, else the games still lacking, else what a finished list holds."""
    game_list, asked = ledger.game_list, request.GET.get("footer")
    stored = next((each for each in ledger.paper_sums if str(each.pk) == asked), None)
    finished = game_list.confirmed or ledger.next_number > game_list.games_due
    if not stored and finished:
        stored = max(ledger.paper_sums, key=lambda each: each.last_game, default=None)
    if not stored:
        first = 1 if finished else ledger.next_number
        return {"first_game": first, "last_game": end_of_stretch(ledger, first)}
    figures = {f"{name}_{seat}": value for seat, sums in enumerate(stored.seats, 1) for name, value in sums.items()}
    first_game = request.GET.get("first", stored.first_game)
    return figures | {"first_game": first_game, "last_game": stored.last_game, "passed": stored.passed}
