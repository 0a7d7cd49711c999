from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from tournaments.clubs.accounts import CLUB_DETAILS, change_club
from tournaments.clubs.views.account_forms import ClubForm
from tournaments.core.rights import DIRECTOR
from tournaments.core.seen import settings_seen
from tournaments.models import Club, Role
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import bound, form_page, having_seen


@for_officials(Club, DIRECTOR)
def overview(request: Request, club: Club) -> HttpResponse:
    officials = club.officials.select_related("user").order_by("-is_director", "name")
    return render(request, "clubs/club.html", {"club": club, "officials": officials, "roles": Role})


@for_officials(Club, change_club)
def edit(request: Request, club: Club) -> HttpResponse:
    back = reverse("club-settings", args=[club.pk])

    def save(data: dict[str, Any]) -> str:
        change_club(club, request.official, **data)
        return back

    form = having_seen(bound(ClubForm, request, instance=club), settings_seen(club, CLUB_DETAILS))
    title, intro = _("Name, Impressum und Datenschutz"), _("Diese Angaben kann jeder lesen, der eine Rangliste öffnet.")
    return form_page(request, form, save, title=title, intro=intro, submit=_("Speichern"), back=back, tab="settings")


def legal(request: HttpRequest, key: str) -> HttpResponse:
    return render(request, "clubs/legal.html", {"club": get_object_or_404(Club, key=key)})
