"""Totals by keyboard. Each one is answered by a note, while the desk types on."""

import json
import re
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.refusals import Doubtful, Refused
from tournaments.events.name_search import look_up
from tournaments.events.views.player_field import NameField, Typed, entrants
from tournaments.lists.paper.sum_checks import MOST_GAMES
from tournaments.lists.totals import tables
from tournaments.lists.totals.entering import (
    MOST_TOTAL,
    enter_total,
    leave_out,
    seat_for,
    standing_total,
    why_no_totals,
    withdraw_total,
)
from tournaments.lists.totals.progress import missing_totals
from tournaments.lists.views.desk.overview import seated_series
from tournaments.models import Entry, GameList, Series, WrittenTotal
from tournaments.models.event import MAX_ENTRIES
from tournaments.web.access import Request, for_officials
from tournaments.web.fields import NumbersField
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, sending_page
from tournaments.web.polling import live

ROWS_A_PAGE = 12
MISSING_SHOWN = 60
BOX = {"class": "figure-box", "autocomplete": "off", "maxlength": 7}


class WholeNumber(forms.IntegerField):
    """Django would read "1.000" as 1."""

    def to_python(self, value: Any) -> int | None:
        text = str(value or "").strip().replace("−", "-").replace("–", "-")
        if text and not re.fullmatch(r"[-+]?[0-9]{1,9}", text):
            raise forms.ValidationError(_("Bitte schreiben Sie eine ganze Zahl ohne Punkt, etwa 1034 oder -120."))
        return int(text) if text else None


class WhoForm(forms.Form):
    table = WholeNumber(label=gettext_lazy("Tisch"), required=False, min_value=0, max_value=MAX_ENTRIES)
    seat = WholeNumber(required=False, min_value=1, max_value=5, widget=forms.HiddenInput)

    def __init__(self, *args: Any, series: Series, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.series = series
        self.fields["table"].widget = forms.TextInput(BOX | {"inputmode": "numeric", "autofocus": True})
        self.fields["who"] = NameField(entrants(series.event), label=_("Startnummer oder Name"), required=False)
        self.fields["who"].widget.attrs["autofocus"] = True

    def check(self, *names: str) -> None:
        if faults := [f"{self[name].label}: {self.errors[name][0]}" for name in names if name in self.errors]:
            raise Refused(" ".join(faults))

    def entry(self) -> Entry:
        self.check("table", "seat", "who")
        table, seat = self.cleaned_data["table"], self.cleaned_data["seat"] or 1
        return self._named(self.cleaned_data["who"]) if table is None else self._seated(table, seat)

    def _seated(self, table: int, seat: int) -> Entry:
        seats = self.series.seats.filter(game_list__table=table).select_related("entry__player")
        if found := seats.filter(number=seat).first():
            return found.entry
        if seats:
            raise Refused(_("An diesem Tisch gibt es keinen Platz %(seat)s.") % {"seat": seat})
        message = _("In Serie %(series)s gibt es keinen Tisch %(table)s.")
        raise Refused(message % {"series": self.series.number, "table": table})

    def _named(self, typed: Typed) -> Entry:
        entries = self.series.event.entries.select_related("player")
        if not typed.text:
            raise Refused(_("Bitte geben Sie eine Startnummer oder einen Namen ein."))
        if re.fullmatch(r"[0-9]{1,9}", typed.text):
            if entry := entries.filter(start_number=int(typed.text)).first():
                return entry
            raise Refused(_("Die Startnummer %(number)s gibt es nicht.") % {"number": typed.text})
        findings = look_up(entrants(self.series.event), typed.text)
        if (person := findings.chosen(typed.choice) or findings.meant) and (
            entry := entries.filter(player=person.pk).first()
        ):
            return entry
        raise Refused(findings.question)


class TotalForm(WhoForm):
    # No numeric keyboard for the total, as a phone's has no minus.
    total = WholeNumber(
        label=gettext_lazy("Ergebnis"), min_value=-MOST_TOTAL, max_value=MOST_TOTAL, widget=forms.TextInput(BOX)
    )
    lost = WholeNumber(
        label=gettext_lazy("Verlorene Spiele"),
        required=False,
        min_value=0,
        max_value=MOST_GAMES,
        widget=forms.TextInput(BOX | {"inputmode": "numeric"}),
    )


@for_officials(Series, enter_total)
def page(request: Request, series: Series) -> HttpResponse:
    form = bound(TotalForm, request, series=series, initial={"who": request.GET.get("who", "")[:9]})
    if request.htmx and request.method != "POST":
        part = "lists/desk/totals/_progress.html"
        return live(request, series.event.version, lambda: render(request, part, _progress(request, series)))
    note = _enter(request, form) if request.method == "POST" else {}
    status = 200 if not note or "saved" in note else 422
    if request.htmx:
        return render(request, "lists/desk/totals/_note.html", {"series": series, "note": note}, status=status)
    context = _progress(request, series) | {"event": series.event, "form": form, "note": note}
    context["all_series"], _asked = seated_series(request, series.event, or_free=True)
    return render(request, "lists/desk/totals/page.html", context, status=status)


def _enter(request: Request, form: TotalForm) -> dict[str, Any]:
    note: dict[str, Any] = {
        name: request.POST.get(name, "")[:130] for name in ("who", "table", "seat", "total", "lost")
    }
    try:
        note["entry"] = entry = form.entry()
        form.check("total", "lost")
        total, lost, accepted = form.cleaned_data["total"], form.cleaned_data["lost"], request.POST.getlist("accepted")
        return note | {"saved": enter_total(form.series, entry, total, request.official, lost=lost, accepted=accepted)}
    except Doubtful as doubt:
        return note | {"warnings": doubt.warnings}
    except Refused as refusal:
        return note | {"refusal": str(refusal)}


def _progress(request: Request, series: Series) -> dict[str, Any]:
    rows = series.written_totals.select_related("entry__player", "by").order_by("-pk")
    missing, lists = missing_totals(series), list(series.lists.all())
    return {
        "series": series,
        "locked": why_no_totals(series, request.official),
        "page": Paginator(rows, ROWS_A_PAGE).get_page(request.GET.get("page")),
        "mode": {"by": "table"} if request.GET.get("by") == "table" else {},
        "missing": missing[:MISSING_SHOWN],
        "missing_count": len(missing),
        "lists": lists,
        "sizes": json.dumps({each.table: len(each.rota.seats) for each in lists}),
    }


@require_safe
@for_officials(Series, enter_total)
def echo(request: Request, series: Series) -> HttpResponse:
    """Whom the total that is being typed will go to."""
    try:
        entry = WhoForm(request.GET, series=series).entry()
        context = {"entry": entry, "seat": seat_for(series, entry), "standing": standing_total(series, entry)}
    except Refused as refusal:
        return render(request, "lists/desk/totals/_echo.html", {"refusal": str(refusal)})
    return render(request, "lists/desk/totals/_echo.html", context)


@require_POST
@for_officials(WrittenTotal, withdraw_total)
def withdraw(request: Request, row: WrittenTotal) -> HttpResponse:
    done = _("Das Ergebnis von %(name)s ist zurückgenommen.") % {"name": row.entry.player}
    back = sending_page(request) or url("desk-totals", row.series_id)
    return attempt(request, lambda: withdraw_total(row, request.official), back, done)


@require_POST
@for_officials(Series, leave_out)
def absent(request: Request, series: Series) -> HttpResponse:
    def act() -> None:
        entry = WhoForm(request.POST, series=series).entry()
        leave_out(series, entry, request.official)
        messages.success(request, _("%(name)s hat diese Serie nicht mitgespielt.") % {"name": entry.player})

    return attempt(request, act, url("desk-totals", series.pk))


class TableForm(forms.Form):
    start_numbers = NumbersField(
        most=10**6,
        label=gettext_lazy("Startnummern am Tisch"),
        help_text=gettext_lazy("In der Reihenfolge der Liste, etwa: 7 12 3 25"),
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )


@for_officials(Series, tables.name_table)
def name_table(request: Request, series: Series) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        return url("desk-footer", tables.name_table(series, data["start_numbers"], request.official).pk)

    words = {
        "title": _("Eine ganze Liste eingeben"),
        "intro": _("Wer saß zusammen? Danach geben Sie die Summen oder die Spiele dieser Liste ein."),
        "submit": _("Tisch anlegen"),
        "back": url("desk-totals", series.pk),
    }
    return form_page(request, bound(TableForm, request), act, event=series.event, tab="desk", **words)


@require_POST
@for_officials(GameList, tables.unname_table)
def unname_table(request: Request, game_list: GameList) -> HttpResponse:
    back = url("desk-totals", game_list.series_id)
    done = _("Tisch %(table)s ist aufgelöst.") % {"table": game_list.table}
    return attempt(request, lambda: tables.unname_table(game_list, request.official), back, done)
