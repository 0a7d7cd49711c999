from copy import copy
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.clubs.anonymity import make_anonymous
from tournaments.clubs.members import add_member, change_member, delete_member, events_of, namesakes, search_members
from tournaments.clubs.merging import merge_players
from tournaments.clubs.sheets.writing import member_sheet
from tournaments.clubs.views.member_forms import AnonymousForm, MemberForm, NewMemberForm
from tournaments.core.rights import DESK
from tournaments.exchange.downloads import sheet_response
from tournaments.models import Club, Player
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import attempt, bound, form_page, searched

PAGE_SIZE = 100


def _found(request: Request, players: QuerySet[Player], query: str) -> dict[str, Any]:
    page = Paginator(search_members(players, query), PAGE_SIZE).get_page(request.GET.get("page"))
    by_id = Player.objects.annotate(events=Count("entries")).in_bulk(page.object_list)
    return {"page": page, "players": [by_id[pk] for pk in page.object_list if pk in by_id], "query": query}


@for_officials(Club, DESK)
def members(request: Request, club: Club) -> HttpResponse:
    if "format" in request.GET:
        return sheet_response(member_sheet(club, _("Mitglieder")), request.GET["format"])
    found = _found(request, club.players.filter(is_anonymous=False), searched(request))
    return render(
        request, "clubs/members/found.html" if request.htmx else "clubs/members/list.html", {"club": club, **found}
    )


@for_officials(Club, add_member)
def new_member(request: Request, club: Club) -> HttpResponse:
    def add(data: dict[str, Any]) -> str:
        player = add_member(club, request.official, **data)
        messages.success(request, _("%(name)s ist angelegt.") % {"name": player})
        return url("members", club.pk)

    form = bound(NewMemberForm, request, club=club)
    page = {"title": _("Neues Mitglied"), "submit": _("Anlegen"), "back": url("members", club.pk), "tab": "members"}
    return form_page(request, form, add, "form.html", **page)


@for_officials(Player, change_member)
def member(request: Request, player: Player) -> HttpResponse:
    def save(data: dict[str, Any]) -> str:
        change_member(player, request.official, **data)
        messages.success(request, _("%(name)s ist gespeichert.") % {"name": player})
        return url("members", player.club_id)

    twins = namesakes(player.club, player.first_name, player.last_name).exclude(pk=player.pk)
    form = bound(MemberForm, request, instance=copy(player))
    return form_page(
        request, form, save, "clubs/members/member.html", player=player, twins=twins, events=events_of(player).count()
    )


@require_POST
@for_officials(Player, change_member)
def join(request: Request, player: Player) -> HttpResponse:
    done = _("%(name)s ist jetzt Mitglied und behält alle Ergebnisse.") % {"name": player}
    return attempt(
        request, lambda: change_member(player, request.official, is_guest=False), url("member", player.pk), done
    )


@for_officials(Player, merge_players)
def merge(request: Request, player: Player) -> HttpResponse:
    others = player.club.players.filter(is_anonymous=False).exclude(pk=player.pk)
    if request.method == "POST":
        chosen = request.POST.get("double", "")
        double = get_object_or_404(others, pk=int(chosen) if chosen.isdecimal() and len(chosen) < 19 else 0)
        done = _("Die Einträge sind zusammengeführt.")
        return attempt(request, lambda: merge_players(player, double, request.official), url("member", player.pk), done)
    found = _found(request, others, searched(request) if "q" in request.GET else player.last_name or player.first_name)
    template = "clubs/members/doubles.html" if request.htmx else "clubs/members/merge.html"
    return render(request, template, {"player": player, **found})


@for_officials(Player, make_anonymous)
def anonymous(request: Request, player: Player) -> HttpResponse:
    def erase(data: dict[str, Any]) -> str:
        make_anonymous(player, request.official, data["nicknames"])
        messages.success(request, _("Die Ergebnisse stehen jetzt unter „%(name)s“.") % {"name": player})
        return url("members", player.club_id)

    return form_page(request, bound(AnonymousForm, request), erase, "clubs/members/anonymous.html", player=player)


@require_POST
@for_officials(Player, delete_member)
def delete(request: Request, player: Player) -> HttpResponse:
    done = _("%(name)s ist gelöscht.") % {"name": player}
    return attempt(request, lambda: delete_member(player, request.official), url("members", player.club_id), done)
