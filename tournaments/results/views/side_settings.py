"""Adding and changing side rankings."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tournaments.clubs.members import change_members
from tournaments.core.rights import DESK
from tournaments.core.seen import settings_seen
from tournaments.models import Event
from tournaments.models.event import MAX_SERIES
from tournaments.models.side_ranking import SideRanking
from tournaments.results.side_rankings import SETTINGS, Kind, remove_side_ranking, save_side_ranking
from tournaments.results.views.missing_details import GapsForm
from tournaments.web.access import Request, for_officials
from tournaments.web.fields import NumbersField
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen

USUAL: dict[str, dict[str, Any]] = {
    "women": {"name": _("Damen"), "kind": Kind.WOMEN},
    "seniors": {"name": _("Senioren"), "kind": Kind.AGE, "age_from": 60},
    "juniors": {"name": _("Junioren"), "kind": Kind.AGE, "age_under": 21},
    "youth": {"name": _("Jugend"), "kind": Kind.AGE, "age_under": 18},
    "pupils": {"name": _("Schüler"), "kind": Kind.AGE, "age_under": 15},
    "best-series": {"name": _("Beste Serie"), "kind": Kind.BEST_SERIES},
    "table-points": {"name": _("Tischpunkte"), "kind": Kind.TABLE_POINTS},
}


class SideForm(forms.ModelForm):  # type: ignore[type-arg]
    only_series = NumbersField(
        label=_("Nur diese Serien"), help_text=_("Zum Beispiel: 1, 2. Leer lassen, wenn alle zählen."), most=MAX_SERIES
    )

    class Meta:
        model = SideRanking
        fields = SETTINGS
        help_texts = {"age_under": _("Es gilt das Alter am 1. Januar. Ohne Geburtsdatum wird niemand mitgewertet.")}

    def clean_only_series(self) -> list[int]:
        return sorted(set(self.cleaned_data["only_series"]))


@for_officials(Event, DESK)
def overview(request: Request, event: Event) -> HttpResponse:
    def fill_gaps(data: dict[str, Any]) -> str:
        change_members(form.changes(), request.official)
        return url("side-rankings", event.pk)

    sides = list(event.side_rankings.all())
    taken = {side.name for side in sides}
    usual = {key: each["name"] for key, each in USUAL.items() if str(each["name"]) not in taken}
    form = bound(GapsForm, request, event=event, sides=sides)
    return form_page(
        request, form, fill_gaps, "results/side_rankings/overview.html", event=event, sides=sides, usual=usual
    )


@require_POST
@for_officials(Event, save_side_ranking)
def add_usual(request: Request, event: Event) -> HttpResponse:
    settings = USUAL.get(request.POST.get("usual", ""))
    if settings is None:
        raise Http404
    side = SideRanking(event=event, **settings | {"name": str(settings["name"])})
    return attempt(request, lambda: save_side_ranking(side, request.official), url("side-rankings", event.pk))


@for_officials(Event, save_side_ranking)
def new(request: Request, event: Event) -> HttpResponse:
    return _form(request, SideRanking(event=event))


@for_officials(SideRanking, save_side_ranking)
def edit(request: Request, side: SideRanking) -> HttpResponse:
    return _form(request, side)


def _form(request: Request, side: SideRanking) -> HttpResponse:
    back = url("side-rankings", side.event_id)

    def save(data: dict[str, Any]) -> str:
        save_side_ranking(side, request.official, **data)
        return back

    words: dict[str, Any] = {"title": _("Nebenwertung"), "submit": _("Speichern")}
    form = having_seen(bound(SideForm, request, instance=side), settings_seen(side, SETTINGS))
    return form_page(request, form, save, event=side.event, tab="more", back=back, **words)


@require_POST
@for_officials(SideRanking, remove_side_ranking)
def remove(request: Request, side: SideRanking) -> HttpResponse:
    return attempt(request, lambda: remove_side_ranking(side, request.official), url("side-rankings", side.event_id))
