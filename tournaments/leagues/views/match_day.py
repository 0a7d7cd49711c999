"""A match that is played here: making it an event, and lining the teams up."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.core.locking import changing_club
from tournaments.events.views.player_field import PlayerField, anyone_at
from tournaments.leagues.fixtures import host_match, open_matches, play_match_at, single_match
from tournaments.leagues.lineups import lineups_seen, set_lineups, with_newcomers
from tournaments.leagues.sheets import match_title
from tournaments.leagues.views.leagues import TeamsField
from tournaments.models import Event, Player
from tournaments.models.league import LeagueTeam, Match
from tournaments.seating.optimiser.fixtures import TEAM_SIZE
from tournaments.seating.reseating import BEFORE_PLAY, catch_up
from tournaments.seating.wishes import playing
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import DateInput, bound, form_page, having_seen

Data = dict[str, Any]


class MatchField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, match: Match) -> str:
        teams = ", ".join(side.team.name for side in match.sides.all())
        return f"{match.league.name}, {match_title(match)}: {teams}"


@for_officials(Event, play_match_at)
def choose(request: Request, event: Event) -> HttpResponse:
    """For an event made from the preset: a match of one of the club's leagues, or just the teams of the day."""
    if hasattr(event, "match"):
        return redirect("match-lineups", event.match.pk)
    form = bound(forms.Form, request)
    matches = open_matches(event.club).order_by("-league", "day", "group").prefetch_related("league", "sides__team")
    label = _("Mannschaften")
    if matches.exists():
        form.fields["match"] = MatchField(
            matches, label=_("Aus dem Spielplan"), required=False, empty_label=_("bitte wählen")
        )
        label = _("Oder ohne Spielplan: Mannschaften")
    form.fields["teams"] = TeamsField(label=label, required=False, help_text=_("Drei oder vier Namen, einer je Zeile."))

    def act(data: Data) -> str:
        with changing_club(event.club_id):
            match = data.get("match") or single_match(event, data["teams"], request.official)
            play_match_at(event, match, request.official)
        return url("match-lineups", match.pk)

    page = {"title": _("Welche Mannschaften spielen?"), "submit": _("Weiter zur Aufstellung")}
    return form_page(request, form, act, event=event, tab="entries", back=url("event", event.pk), **page)


@for_officials(Match, host_match)
def host(request: Request, match: Match) -> HttpResponse:
    form = bound(forms.Form, request)
    form.fields["date"] = forms.DateField(label=_("Datum"), initial=timezone.localdate, widget=DateInput)

    def act(data: Data) -> str:
        host_match(match, data["date"], request.official)
        return url("match-lineups", match.pk)

    page = {"title": match_title(match), "submit": _("Spieltag anlegen"), "back": url("match", match.pk)}
    return form_page(request, form, act, tab="leagues", **page)


class LineupForm(forms.Form):
    """For each team its squad to tick, and empty lines for those who are not in it yet."""

    def __init__(self, *args: Any, event: Event, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.blanks: dict[LeagueTeam, list[str]] = {}
        lined_up = list(playing(event).values_list("player", flat=True))
        for team in LeagueTeam.objects.filter(sides__match__event=event).order_by("sides"):
            squad = Player.objects.filter(squads__team=team).order_by("squads")
            self.fields[f"team_{team.pk}"] = forms.ModelMultipleChoiceField(
                squad, label=team.name, initial=lined_up, required=False, widget=forms.CheckboxSelectMultiple
            )
            self._add_blanks(team, squad.count(), event)

    def _add_blanks(self, team: LeagueTeam, members: int, event: Event) -> None:
        texts = [_("Spieler %(number)s") % {"number": number} for number in range(members + 1, TEAM_SIZE + 1)]
        texts.append(_("Ersatz") if texts else _("Neu im Kader"))
        self.blanks[team] = [f"new_{team.pk}_{index}" for index in range(len(texts))]
        for name, text in zip(self.blanks[team], texts, strict=True):
            self.fields[name] = PlayerField(anyone_at(event), label=text, required=False, help_text="")

    def newcomers(self, team: LeagueTeam) -> list[Player]:
        return [self.cleaned_data[name] for name in self.blanks[team] if self.cleaned_data[name]]


@for_officials(Match, set_lineups)
def lineups(request: Request, match: Match) -> HttpResponse:
    if (event := match.event) is None:
        raise Http404
    form = having_seen(bound(LineupForm, request, event=event), lineups_seen(event))

    def act(data: Data) -> str:
        with changing_club(event.club_id):
            chosen = {
                team: with_newcomers(team, data[f"team_{team.pk}"], form.newcomers(team), request.official)
                for team in form.blanks
            }
            set_lineups(event, chosen, request.official, data["seen"])
            if seated := event.series.filter(state__in=BEFORE_PLAY).first():
                catch_up(seated, request.official)
        return url("series-seating", seated.pk) if seated else url("event", event.pk)

    return form_page(request, form, act, "leagues/lineups.html", event=event)
