"""Forming teams on the morning: tick the players or type their start numbers, and go on to the next."""

from collections import defaultdict
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tournaments.core.refusals import Refused
from tournaments.events.entries import MAX_ENTRIES
from tournaments.events.teams import disband_team, save_team, team_seen
from tournaments.events.views.player_field import PlayerField, entrants
from tournaments.models import Entry, Event, Team, TeamMember
from tournaments.web.access import Request, for_officials
from tournaments.web.fields import NumbersField
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, having_seen


class TeamForm(forms.Form):
    name = forms.CharField(label=_("Name (kann leer bleiben)"), max_length=100, required=False)
    numbers = NumbersField(
        label=_("Startnummern"), help_text=_("Eintippen oder unten ankreuzen."), most=10 * MAX_ENTRIES
    )

    def __init__(self, *args: Any, event: Event, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["player"] = PlayerField(entrants(event), label=_("Oder nach Namen suchen"), required=False)
        self.fields["player"].widget.attrs["data-ticks"] = "ticked"
        label = _("Ersatzspieler (Name oder Startnummer)")
        self.fields["substitute"] = PlayerField(entrants(event), label=label, required=False)

    def ticked(self) -> list[int]:
        if isinstance(self.data, QueryDict):
            return [
                int(number) for number in self.data.getlist("ticked")[:50] if number.isdecimal() and len(number) < 8
            ]
        return list(self.initial.get("ticked", []))


@for_officials(Event, save_team)
def new(request: Request, event: Event) -> HttpResponse:
    kind = request.GET.get("kind")
    return _form(request, Team(event=event, kind=kind if kind in Team.Kind.values else Team.Kind.TEAM), {})


@for_officials(Team, save_team)
def edit(request: Request, team: Team) -> HttpResponse:
    members = list(team.members.values_list("entry__start_number", "is_substitute"))
    initial = {
        "name": team.name,
        "ticked": [number for number, spare in members if not spare],
        "substitute": next((number for number, spare in members if spare), None),
    }
    return _form(request, team, initial)


def _form(request: Request, team: Team, initial: dict[str, Any]) -> HttpResponse:
    def save(data: dict[str, Any]) -> str:
        entries = team.event.entries
        named = entries.filter(player=data["player"]).values_list("start_number", flat=True)
        members = [_entry(team.event, number) for number in dict.fromkeys([*data["numbers"], *form.ticked(), *named])]
        substitute = data["substitute"] and entries.get(player=data["substitute"])
        save_team(team, data["name"], members, substitute, request.official, data["seen"])
        messages.success(
            request, _("Aufgestellt: %(names)s") % {"names": ", ".join(str(each.player) for each in members)}
        )
        return url("teams", team.event_id, kind=team.kind)

    form = having_seen(bound(TeamForm, request, event=team.event, initial=initial), team_seen(team))
    form.fields["numbers"].widget.attrs["autofocus"] = True
    return form_page(request, form, save, "events/teams.html", event=team.event, team=team, **_field(team))


def _entry(event: Event, number: int) -> Entry:
    if entry := event.entries.select_related("player").filter(start_number=number).first():
        return entry
    raise Refused(_("Die Startnummer %(number)s gibt es nicht.") % {"number": number}, "numbers")


def _field(team: Team) -> dict[str, Any]:
    """The other teams of this kind, and who is still free, by club."""
    entries = team.event.entries.order_by("player__home_club", "player__last_name", "start_number")
    facts = entries.values_list("pk", "start_number", "player__first_name", "player__last_name", "player__home_club")
    people = {pk: (number, f"{first} {last}".strip(), club) for pk, number, first, last, club in facts}
    members = TeamMember.objects.filter(team__event=team.event_id, team__kind=team.kind).exclude(team=team.pk or 0)
    formed, free = defaultdict(list), defaultdict(list)
    for pk, name, entry, spare in members.order_by("-team_id", "pk").values_list(
        "team", "team__name", "entry", "is_substitute"
    ):
        if person := people.pop(entry, None):
            formed[pk, name].append((person[1], spare))
    for number, name, club in people.values():
        free[club].append((number, name))
    return {"formed": formed, "free": free}


@require_POST
@for_officials(Team, disband_team)
def disband(request: Request, team: Team) -> HttpResponse:
    return attempt(request, lambda: disband_team(team, request.official), url("teams", team.event_id, kind=team.kind))
