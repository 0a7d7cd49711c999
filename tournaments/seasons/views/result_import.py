"""Importing the results of past years."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.exchange.import_page import FileForm, Outcome, Store, import_page
from tournaments.exchange.sheet import Cell, Sheet
from tournaments.models import Club, Official
from tournaments.seasons.rules import create_season
from tournaments.seasons.sheets.importing import Days, import_results
from tournaments.seasons.sheets.reading import Result, read_series_totals
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import DateInput, bound


class TotalsForm(FileForm):
    name = forms.CharField(label=gettext_lazy("Name der Turniere"), max_length=100, initial=gettext_lazy("Spielabend"))
    day = forms.DateField(
        label=gettext_lazy("Datum"),
        required=False,
        widget=DateInput,
        help_text=gettext_lazy("Nur nötig, wenn die Datei keines nennt."),
    )
    new_season = forms.CharField(label=gettext_lazy("Oder neue Jahreswertung"), max_length=100, required=False)

    def __init__(self, *args: Any, club: Club, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["season"] = forms.ModelChoiceField(
            club.seasons.all(), required=False, label=_("Jahreswertung"), empty_label=_("keine")
        )
        self.order_fields(["name", "season", "new_season", "day", "file"])


@for_officials(Club, import_results)
def totals(request: Request, club: Club) -> HttpResponse:
    def read(data: dict[str, Any]) -> Store:
        return partial(_store_totals, club, request.official, data, *read_series_totals(data["file"]))

    form = bound(TotalsForm, request, club=club, initial={"season": request.GET.get("season")})
    return import_page(request, form, read, "seasons/result_import.html")


def _store_totals(club: Club, by: Official, data: dict[str, Any], results: list[Result], notes: list[str]) -> Outcome:
    season = club.seasons.filter(name=data["new_season"]).first() if data["new_season"] else data["season"]
    if data["new_season"] and not season:
        season = create_season(club, data["new_season"], by)
    days = import_results(club, results, data["name"], data["day"], season, by)
    then = url("season", season.pk) if season else url("club", club.pk)
    return Outcome(days_sheet(days), [*notes, *_worth_a_look(club, days, data["name"])], then)


def _worth_a_look(club: Club, days: Days, name: str) -> list[str]:
    notes = []
    newcomers = {part.player.key: str(part.player) for parts in days.values() for part in parts if part.is_new}
    if new := sorted(newcomers.values()):
        note = _("Neu angelegt werden: %(names)s. Bitte achten Sie auf Schreibfehler.")
        notes.append(note % {"names": ", ".join(new[:30] + ["…"] * (len(new) > 30))})
    if other := club.events.filter(date__in=days, binned_at=None).exclude(name=name).first():
        note = _("Am %(day)s gibt es schon „%(name)s“. Sind es dieselben Ergebnisse, zählen sie doppelt.")
        notes.append(note % {"day": f"{other.date:%d.%m.%Y}", "name": other.name})
    return notes


def days_sheet(days: Days) -> Sheet:
    parts = [(day, part) for day, own in days.items() for part in own]
    rows: list[list[Cell]] = [
        [day, str(part.player), _("neu") if part.is_new else _("bekannt"), len(part.series), sum(part.series.values())]
        for day, part in parts
    ]
    counts = {"days": len(days), "results": sum(len(part.series) for _day, part in parts)}
    title = _("Spieltage: %(days)s, Serienergebnisse: %(results)s.") % counts
    return Sheet(title, [_("Datum"), _("Name"), _("Stand"), _("Serien"), _("Punkte")], rows)
