"""Logging in, and getting or regaining an account by a link."""

from typing import Any

from axes.utils import reset as reset_attempts
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from tournaments.clubs import accounts
from tournaments.clubs.views.account_forms import AccountForm, ForgottenForm, LoginForm, PasswordForm
from tournaments.models.account import AccessLink
from tournaments.web.address import client_address, is_loopback, local_origin
from tournaments.web.pages import attempt, bound, form_page, next_page


def admit(request: HttpRequest, user: User, then: str = "") -> str:
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    return then or reverse("home")


@never_cache
def log_in(request: HttpRequest) -> HttpResponse:
    form = LoginForm(request, request.POST if request.method == "POST" else None)
    return form_page(
        request,
        form,
        lambda data: admit(request, form.get_user(), next_page(request)),
        "clubs/login.html",
        title=_("Anmelden"),
        submit=_("Anmelden"),
        detour="login",
        is_empty=accounts.awaits_first_director() and not settings.DEMO,
    )


def forgotten(request: HttpRequest) -> HttpResponse:
    """Whoever sits at the laptop gets a link in its terminal. Anyone else is told whom to ask."""
    if not (settings.ON_LAPTOP and is_loopback(client_address(request))):
        return render(request, "clubs/forgotten.html", {"detour": "login"})

    def print_link(data: dict[str, Any]) -> str:
        link = reverse("access-link", args=[accounts.reset_link(data["username"])])
        print(f"\n{_('Neues Passwort wählen:')}\n  {local_origin()}{link}", flush=True)
        messages.success(request, _("Der Link steht jetzt in dem Fenster, in dem Vorhand gestartet wurde."))
        return reverse("login")

    return form_page(
        request,
        bound(ForgottenForm, request),
        print_link,
        title=_("Passwort vergessen"),
        intro=_("Vorhand zeigt in dem Fenster, in dem es gestartet wurde, einen Link für ein neues Passwort."),
        submit=_("Link anzeigen"),
        back=reverse("login"),
        detour="login",
    )


@never_cache
def follow_link(request: HttpRequest, token: str) -> HttpResponse:
    link = get_object_or_404(accounts.valid_links(token).select_related("official__club", "official__user"))
    if link.official.user:
        return _reset(request, link, link.official.user)
    if isinstance(user := request.user, User) and "join" in request.POST:
        return attempt(request, lambda: accounts.use_link(link, user), reverse("home"))
    form = bound(AccountForm, request)
    return form_page(
        request,
        form,
        lambda data: _use(request, link, form.new_user()),
        "clubs/invitation.html",
        title=_("Willkommen, %(name)s") % {"name": link.official.name},
        intro=_("%(club)s lädt Sie ein, bei Turnieren zu helfen.") % {"club": link.official.club.name},
        submit=_("Zugang einrichten"),
    )


def _reset(request: HttpRequest, link: AccessLink, user: User) -> HttpResponse:
    form = bound(PasswordForm, request)
    return form_page(
        request,
        form,
        lambda data: _use(request, link, form.with_password(user)),
        title=_("Neues Passwort"),
        intro=_("Ihr Anmeldename ist „%(name)s“.") % {"name": user.username},
        submit=_("Speichern und anmelden"),
    )


def _use(request: HttpRequest, link: AccessLink, user: User) -> str:
    accounts.use_link(link, user)
    reset_attempts(username=user.username)
    return admit(request, user)
