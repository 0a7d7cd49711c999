"""One group's match day: its report, its lineups, or its sums typed in."""

from datetime import date
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from tournaments.domain.changes import changing
from tournaments.domain.league import host_match, type_sums
from tournaments.domain.league_sheets import match_title, report_sheet
from tournaments.domain.league_table import players_by_team, results
from tournaments.domain.lineups import set_lineups
from tournaments.domain.reseating import BEFORE_PLAY, catch_up
from tournaments.domain.wishes import playing
from tournaments.models import Player
from tournaments.models.league import Match
from tournaments.views.access import ANY_OFFICIAL, DESK, DIRECTOR, Request, for_officials
from tournaments.views.downloads import sheet_response
from tournaments.views.jinja import url
from tournaments.views.pages import DateInput, bound, form_page

MAX_SUM = 50_000


def _report_page(request: HttpRequest, match: Match, *, public: bool) -> HttpResponseBase:
    (result,) = results(Match.objects.filter(pk=match.pk))
    if "format" in request.GET:
        return sheet_response(report_sheet(result), request.GET["format"])
    context = {"league": match.league, "match": match, "result": result, "players": players_by_team(match)}
    return render(request, "league/match.html", {**context, "title": match_title(match), "public": public})


@for_officials(Match, ANY_OFFICIAL)
def show(request: Request, match: Match) -> HttpResponseBase:
    return _report_page(request, match, public=False)


def show_public(request: HttpRequest, key: str, day: int, group: int) -> HttpResponseBase:
    return _report_page(request, get_object_or_404(Match, league__key=key, day=day, group=group), public=True)


@for_officials(Match, DIRECTOR)
def host(request: Request, match: Match) -> HttpResponse:
    form = bound(forms.Form, request)
    form.fields["date"] = forms.DateField(label=_("Datum"), initial=date.today, widget=DateInput)

    def act(data: dict[str, Any]) -> str:
        host_match(match, data["date"], request.official)
        return url("match-lineups", match.pk)

    page = {"title": match_title(match), "submit": _("Spieltag anlegen"), "back": url("match", match.pk)}
    return form_page(request, form, act, tab="leagues", **page)


@for_officials(Match, DIRECTOR)
def lineups(request: Request, match: Match) -> HttpResponse:
    if (event := match.event) is None:
        raise Http404
    form, teams = bound(forms.Form, request), [side.team for side in match.sides.select_related("team")]
    lined_up = list(playing(event).values_list("player", flat=True))
    for team in teams:
        squad = Player.objects.filter(squads__team=team).order_by("squads")
        form.fields[f"team_{team.pk}"] = forms.ModelMultipleChoiceField(
            squad, label=team.name, initial=lined_up, required=False, widget=forms.CheckboxSelectMultiple
        )

    def act(data: dict[str, Any]) -> str:
        with changing(event.pk):
            set_lineups(event, {team: data[f"team_{team.pk}"] for team in teams}, request.official)
            if seated := event.series.filter(state__in=BEFORE_PLAY).first():
                catch_up(seated, request.official)
        return url("series-seating", seated.pk) if seated else url("event", event.pk)

    return form_page(request, form, act, "league/lineups.html", event=event, match=match, teams=teams)


@for_officials(Match, DESK)
def sums(request: Request, match: Match) -> HttpResponse:
    form, sides = bound(forms.Form, request), list(match.sides.select_related("team"))
    series = range(max(match.league.series_a_day, *(len(side.typed_sums) for side in sides)))
    for side in sides:
        for index in series:
            form.fields[f"sum_{side.team_id}_{index}"] = forms.IntegerField(
                label=_("Serie %(number)s") % {"number": index + 1},
                initial=dict(enumerate(side.typed_sums)).get(index),
                required=False,
                min_value=-MAX_SUM,
                max_value=MAX_SUM,
            )

    def act(data: dict[str, Any]) -> str:
        type_sums(match, {side.team_id: [data[f"sum_{side.team_id}_{index}"] for index in series] for side in sides})
        return url("match", match.pk)

    page = {"title": match_title(match), "submit": _("Summen speichern"), "back": url("match", match.pk)}
    return form_page(request, form, act, "league/sums.html", tab="leagues", sides=sides, series=series, **page)
