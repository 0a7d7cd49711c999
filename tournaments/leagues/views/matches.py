"""One group's match day: its report, or its sums typed in."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from tournaments.core.rights import ANY_OFFICIAL
from tournaments.exchange.downloads import sheet_response
from tournaments.leagues.fixtures import sums_seen, type_sums
from tournaments.leagues.sheets import match_title, report_sheet
from tournaments.leagues.table import players_by_team, results, stand_ins_by_team
from tournaments.models.league import Match
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import bound, form_page, having_seen

MAX_SUM = 50_000


def _report_page(request: HttpRequest, match: Match, *, public: bool) -> HttpResponseBase:
    (result,) = results(Match.objects.filter(pk=match.pk))
    if "format" in request.GET:
        return sheet_response(report_sheet(result), request.GET["format"])
    context = {"league": match.league, "match": match, "result": result, "players": players_by_team(match)}
    context["stand_ins"] = stand_ins_by_team(match)
    return render(request, "leagues/match.html", {**context, "title": match_title(match), "public": public})


@for_officials(Match, ANY_OFFICIAL)
def show(request: Request, match: Match) -> HttpResponseBase:
    return _report_page(request, match, public=False)


def show_public(request: HttpRequest, key: str, day: int, group: int) -> HttpResponseBase:
    return _report_page(request, get_object_or_404(Match, league__key=key, day=day, group=group), public=True)


@for_officials(Match, type_sums)
def sums(request: Request, match: Match) -> HttpResponse:
    form, sides = bound(forms.Form, request), list(match.sides.select_related("team"))
    having_seen(form, sums_seen(sides))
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
        typed = {side.team_id: [data[f"sum_{side.team_id}_{index}"] for index in series] for side in sides}
        type_sums(match, typed, request.official, data["seen"])
        return url("match", match.pk)

    page = {"title": match_title(match), "submit": _("Summen speichern"), "back": url("match", match.pk)}
    return form_page(request, form, act, "leagues/sums.html", tab="leagues", sides=sides, series=series, **page)
