"""The links that `serve` prints: for the first director, and for the demo's."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from tournaments.clubs import accounts
from tournaments.clubs.views.account_forms import FirstDirectorForm
from tournaments.clubs.views.login import admit
from tournaments.core.changes import writing
from tournaments.hosting.archive.restore import restore_club
from tournaments.hosting.views.backups import takes_archives
from tournaments.hosting.views.forms import FirstRestoreForm
from tournaments.web.pages import bound, form_page


@never_cache
def first_director(request: HttpRequest, token: str) -> HttpResponse:
    _check(token, accounts.awaits_first_director())
    form = bound(FirstDirectorForm, request)

    def begin(data: dict[str, Any]) -> str:
        director = accounts.appoint_first_director(data["club"], data["name"], user := form.new_user())
        return admit(request, user, reverse("club", args=[director.club_id]))

    title, intro = _("Willkommen bei Vorhand"), _("Richten Sie Ihren Verein und Ihren Zugang als Spielleitung ein.")
    return form_page(
        request, form, begin, "clubs/first.html", title=title, intro=intro, submit=_("Los geht’s"), token=token
    )


@takes_archives
@never_cache
def first_restore(request: HttpRequest, token: str) -> HttpResponse:
    _check(token, accounts.awaits_first_director())
    form = bound(FirstRestoreForm, request)

    def restore(data: dict[str, Any]) -> str:
        user = form.new_user()
        with writing():
            director = accounts.appoint_first_director("", data["name"], user)
            restore_club(data["archive"], director)
        return admit(request, user, reverse("restored", args=[director.club_id]))

    return form_page(
        request,
        form,
        restore,
        title=_("Mit einer Sicherung weitermachen"),
        intro=_("Eine Sicherung enthält keine Passwörter. Richten Sie darum Ihren Zugang hier neu ein."),
        submit=_("Wiederherstellen"),
        back=reverse("first-director", args=[token]),
    )


@never_cache
def demo_director(request: HttpRequest, token: str) -> HttpResponse:
    _check(token, settings.DEMO)
    user, event = accounts.demo_account()
    return redirect(admit(request, user, reverse("event", args=[event.pk])))


def _check(token: str, is_due: bool) -> None:
    if not (is_due and constant_time_compare(token, accounts.machine_token())):
        raise Http404
