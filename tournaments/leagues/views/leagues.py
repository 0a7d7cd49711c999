"""A club's leagues, their teams and their table."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from tournaments.core.rights import ANY_OFFICIAL
from tournaments.events.name_search import Circle
from tournaments.events.views.player_field import PlayerField
from tournaments.exchange.downloads import sheet_response
from tournaments.leagues import fixtures as verbs
from tournaments.leagues.sheets import table_sheet
from tournaments.leagues.table import league_table, results
from tournaments.models import Club
from tournaments.models.league import League, LeagueTeam, SquadMember
from tournaments.seating.squads import add_to_squad
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen


class TeamsField(forms.CharField):
    """Cleans to a list of names."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=8000, widget=forms.Textarea, **options)

    def clean(self, value: Any) -> list[str]:
        return [name.strip() for name in super().clean(value).splitlines() if name.strip()]


class LeagueForm(forms.ModelForm):  # type: ignore[type-arg]
    teams = TeamsField(
        label=gettext_lazy("Mannschaften"),
        help_text=gettext_lazy("Eine je Zeile. Die ersten vier bilden am ersten Spieltag Gruppe 1, und so weiter."),
    )

    class Meta:
        model = League
        fields = ("name", "teams", "match_days", "series_a_day")


@for_officials(Club, ANY_OFFICIAL)
def index(request: Request, club: Club) -> HttpResponse:
    return render(request, "leagues/index.html", {"leagues": club.leagues.all()})


def _league_form(request: Request, league: League, teams: str, **page: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        names = data.pop("teams")
        return url("league", verbs.save_league(league, names, request.official, **data).pk)

    form = bound(LeagueForm, request, instance=league, initial={"teams": teams})
    return form_page(request, having_seen(form, verbs.league_seen(league)), act, **page)


@for_officials(Club, verbs.save_league)
def create(request: Request, club: Club) -> HttpResponse:
    page = {"title": _("Neue Liga"), "submit": _("Anlegen und Spielplan erstellen"), "back": url("leagues", club.pk)}
    return _league_form(request, League(club=club), "", tab="leagues", **page)


@for_officials(League, verbs.save_league)
def edit(request: Request, league: League) -> HttpResponse:
    page = {"title": _("Liga ändern"), "submit": _("Speichern"), "back": url("league", league.pk)}
    intro = _("Andere Mannschaften oder Spieltage ergeben einen neuen Spielplan. Das geht bis zum ersten Spieltag.")
    return _league_form(request, league, "\n".join(map(str, league.teams.all())), tab="leagues", intro=intro, **page)


@require_POST
@for_officials(League, verbs.delete_league)
def delete(request: Request, league: League) -> HttpResponse:
    return attempt(request, lambda: verbs.delete_league(league, request.official), url("leagues", league.club_id))


def _table_page(request: HttpRequest, league: League, *, public: bool) -> HttpResponseBase:
    played = results(league.matches.all())
    table = league_table(league, played)
    if "format" in request.GET:
        return sheet_response(table_sheet(league, table), request.GET["format"])
    return render(
        request, "leagues/table.html", {"league": league, "table": table, "results": played, "public": public}
    )


@for_officials(League, ANY_OFFICIAL)
def show(request: Request, league: League) -> HttpResponseBase:
    return _table_page(request, league, public=False)


def show_public(request: HttpRequest, key: str) -> HttpResponseBase:
    return _table_page(request, get_object_or_404(League.objects.select_related("club"), key=key), public=True)


@for_officials(LeagueTeam, add_to_squad)
def squad(request: Request, team: LeagueTeam) -> HttpResponse:
    form = bound(forms.Form, request)
    form.fields["player"] = PlayerField(Circle(request.official.club_id), label=_("Spieler aufnehmen"))
    form.fields["player"].widget.attrs["autofocus"] = True

    def act(data: dict[str, Any]) -> str:
        add_to_squad(team, data["player"], request.official)
        return url("league-team", team.pk)

    members = team.squad.select_related("player")
    return form_page(request, form, act, "leagues/team.html", team=team, squad=members)


@for_officials(LeagueTeam, verbs.rename_team)
def rename(request: Request, team: LeagueTeam) -> HttpResponse:
    back = url("league-team", team.pk)

    def act(data: dict[str, Any]) -> str:
        verbs.rename_team(team, data["name"], request.official)
        return back

    form = bound(forms.modelform_factory(LeagueTeam, fields=["name"]), request, initial={"name": team.name})
    return form_page(request, form, act, tab="leagues", title=_("Umbenennen"), submit=_("Speichern"), back=back)


@require_POST
@for_officials(SquadMember, verbs.drop_from_squad)
def drop(request: Request, member: SquadMember) -> HttpResponse:
    return attempt(request, lambda: verbs.drop_from_squad(member, request.official), url("league-team", member.team_id))
