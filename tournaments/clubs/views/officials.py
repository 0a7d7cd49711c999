from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournaments.clubs import accounts
from tournaments.clubs.views.account_forms import OfficialForm
from tournaments.core.refusals import Refused
from tournaments.core.seen import settings_seen
from tournaments.exchange.pdf.qr import qr_svg
from tournaments.models import Club, Official
from tournaments.web.access import Request, for_officials
from tournaments.web.address import hall_origin
from tournaments.web.pages import attempt, bound, form_page, having_seen


@for_officials(Club, accounts.add_official)
def invite(request: Request, club: Club) -> HttpResponse:
    def add(data: dict[str, Any]) -> str:
        official = accounts.add_official(club, request.official, **data)
        return _with_link(request, official)

    form = bound(OfficialForm, request, club=club, invites=True)
    title, back = _("Helfer einladen"), reverse("club-settings", args=[club.pk])
    return form_page(request, form, add, title=title, submit=_("Einladung erstellen"), back=back, tab="settings")


@for_officials(Official, accounts.change_official)
def edit(request: Request, official: Official) -> HttpResponse:
    invites = "invite" in request.GET

    def save(data: dict[str, Any]) -> str:
        accounts.change_official(official, request.official, **data)
        return _with_link(request, official) if invites else _afterwards(request, official, data["is_director"])

    form = bound(OfficialForm, request, club=official.club, invites=invites, instance=official)
    return form_page(
        request,
        having_seen(form, settings_seen(official, accounts.OFFICIAL_DETAILS)),
        save,
        "form.html" if invites else "clubs/official.html",
        title=official.name,
        submit=_("Einladung erstellen") if invites else _("Speichern"),
        back=reverse("club-settings", args=[official.club_id]),
        tab="settings",
    )


@never_cache
@for_officials(Official, accounts.issue_link)
def link(request: Request, official: Official) -> HttpResponse:
    """A POST makes a link. The page shows it for as long as the session holds it, and it is unused."""
    if request.method == "POST":
        try:
            return redirect(_with_link(request, official))
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(reverse("official", args=[official.pk], query={} if official.has_role else {"invite": 1}))
    token = request.session.get("access_link", "")
    if not (valid := accounts.valid_links(token).filter(official=official).first()):
        return redirect("official", official.pk)
    path, origin = reverse("access-link", args=[token]), hall_origin(request)
    address = origin + path if origin else request.build_absolute_uri(path)
    context = {"official": official, "link": valid, "address": address, "qr": origin and qr_svg(address)}
    return render(request, "clubs/link.html", context)


@for_officials(Official, accounts.revoke_access)
@require_POST
def revoke(request: Request, official: Official) -> HttpResponse:
    done = _("%(name)s hat keinen Zugang mehr.") % {"name": official.name}
    return attempt(
        request, lambda: accounts.revoke_access(official, request.official), _afterwards(request, official, False), done
    )


def _with_link(request: Request, official: Official) -> str:
    request.session["access_link"] = accounts.issue_link(official, request.official)
    return reverse("official-link", args=[official.pk])


def _afterwards(request: Request, changed: Official, stays_director: bool) -> str:
    if changed == request.official and not stays_director:
        return reverse("home")
    return reverse("club-settings", args=[changed.club_id])
