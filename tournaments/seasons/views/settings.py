"""The officials' pages about seasons."""

from copy import copy
from datetime import date
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.core.refusals import Refused
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.core.seen import settings_seen
from tournaments.events.season_choice import running_season
from tournaments.models import Club, Season
from tournaments.seasons import rules
from tournaments.seasons.table import season_table
from tournaments.seasons.views.forms import NewSeasonForm, RuleForm
from tournaments.seasons.views.public import table_context
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen, posted_seen

PREVIEW_ROWS = 100


@require_safe
@for_officials(Club, ANY_OFFICIAL)
def overview(request: Request, club: Club) -> HttpResponse:
    if season := running_season(club, date.today()) or club.seasons.first():
        return render(request, "seasons/season.html", table_context(request, season))
    return render(request, "seasons/none.html", {"club": club})


@for_officials(Club, rules.create_season)
def new(request: Request, club: Club) -> HttpResponse:
    latest = club.seasons.first()

    def create(data: dict[str, Any]) -> str:
        rule = rules.rule_of(latest) if latest and data["start"] == "same" else rules.starting_rule(data["start"])
        season = rules.create_season(club, data["name"], request.official, **rule)
        return url("season-events" if club.events.filter(season=None, binned_at=None).exists() else "season", season.pk)

    name = _("Jahreswertung %(year)s") % {"year": date.today().year}
    form = bound(NewSeasonForm, request, latest=latest, initial={"name": name})
    words = {"title": _("Neue Jahreswertung"), "submit": _("Anlegen")}
    return form_page(request, form, create, tab="seasons", back=url("seasons", club.pk), **words)


@require_safe
@for_officials(Season, ANY_OFFICIAL)
def table(request: Request, season: Season) -> HttpResponse:
    return render(request, "seasons/season.html", table_context(request, season))


@for_officials(Season, rules.change_season)
def rule(request: Request, season: Season) -> HttpResponse:
    """Only the button "save" stores anything; every other request previews the table under the rule on the form."""

    def save(data: dict[str, Any]) -> str:
        rules.change_season(season, request.official, **data)
        return url("season", season.pk)

    trial = copy(season)
    if (start := request.GET.get("start")) in rules.STARTING_POINTS:
        vars(trial).update(rules.starting_rule(start))
    form = having_seen(bound(RuleForm, request, instance=trial), settings_seen(season, rules.SETTINGS))
    context = {"season": season, "starts": rules.STARTING_POINTS, "preview": None}
    if "save" in request.POST:
        return form_page(request, form, save, "seasons/rule.html", **context)
    if form.is_valid() or not form.is_bound:
        context["preview"] = _preview(season, trial)
    return render(request, "seasons/_preview.html" if request.htmx else "seasons/rule.html", {"form": form, **context})


def _preview(season: Season, trial: Season) -> dict[str, Any]:
    before = season_table(season)
    after = before if rules.rule_of(season) == rules.rule_of(trial) else season_table(trial)
    ranks = {row.player_id: row.shown_rank for row in before}
    return {
        "words": list(rules.rule_in_words(trial)),
        "rows": [(row, ranks.get(row.player_id)) for row in after[:PREVIEW_ROWS]],
        "moved": sum(row.shown_rank != ranks.get(row.player_id) for row in after),
        "season": trial,
    }


@for_officials(Season, rules.choose_events)
def events(request: Request, season: Season) -> HttpResponse:
    nights = list(season.club.events.filter(binned_at=None).values("pk", "name", "date", "season", "season__name"))
    if request.method != "POST":
        return render(
            request, "seasons/events.html", {"season": season, "nights": nights, "seen": rules.choice_seen(season)}
        )
    ticked = set(request.POST.getlist("events"))
    chosen = {night["pk"] for night in nights if str(night["pk"]) in ticked}
    try:
        rules.choose_events(season, chosen, request.official, posted_seen(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(request.path)
    return redirect("season", season.pk)


@require_POST
@for_officials(Season, rules.delete_season)
def delete(request: Request, season: Season) -> HttpResponse:
    return attempt(request, lambda: rules.delete_season(season, request.official), url("seasons", season.club_id))
