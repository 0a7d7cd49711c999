"""Importing records of the International Skat Server: upload, look at the preview, store."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.core.refusals import Refused
from tournaments.lists.records import MAX_BYTES, import_records, plan_records, read_records, seats_by_name
from tournaments.lists.views.games.visits import Visit
from tournaments.web.access import Request
from tournaments.web.pages import bound


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Datei mit Spielprotokollen"),
        help_text=gettext_lazy("Vom International Skat Server (.sgf), ein Spiel je Zeile, bis 500 kB."),
    )

    def clean_file(self) -> str:
        file = self.cleaned_data["file"]
        if file.size > MAX_BYTES:
            raise forms.ValidationError(_("Die Datei ist größer als 500 kB. So viele Spiele hat keine Liste."))
        return str(file.read().decode("utf-8-sig", errors="replace"))


def records(request: Request, visit: Visit) -> HttpResponse:
    form = bound(UploadForm, request) if "text" not in request.POST else UploadForm()
    text = form.cleaned_data["file"] if form.is_valid() else request.POST.get("text", "")[:MAX_BYTES]
    problems = []
    if form.is_valid() or text:
        try:
            return _preview(request, visit, text)
        except Refused as refusal:
            problems = str(refusal).splitlines()
    context = visit.context | {"form": form, "problems": problems}
    return render(request, "lists/games/records.html", context, status=422 if problems or form.errors else 200)


def _preview(request: Request, visit: Visit, text: str) -> HttpResponse:
    games = read_records(text, visit.game_list)
    seats = _chosen_seats(request, seats_by_name(games, visit.ledger), len(visit.ledger.seats))
    plan = plan_records(visit.ledger, games, seats)
    # Only what the preview showed is stored; after any change it is shown again.
    if "store" in request.POST and request.POST.get("shown") == plan.summary:
        count = import_records(visit.game_list, games, seats, request.official)
        done = ngettext("%(count)s Spiel ist übernommen.", "%(count)s Spiele sind übernommen.", count)
        messages.success(request, done % {"count": count})
        return redirect(visit.list_url)
    context = {"plan": plan, "names": visit.names(visit.ledger.next_number), "text": text, "seats": seats}
    return render(request, "lists/games/records_preview.html", visit.context | context)


def _chosen_seats(request: Request, guessed: dict[str, int | None], size: int) -> dict[str, int | None]:
    if "text" not in request.POST:
        return guessed
    seats = {str(seat): seat for seat in range(1, size + 1)}
    return {name: seats.get(request.POST.get(f"seat_{index}", "")) for index, name in enumerate(guessed)}
