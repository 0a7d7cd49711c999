"""A login lasts while it is used. When it has ended, the way leads through the login page and back."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.contrib.auth.views import redirect_to_login
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase
from django_htmx.http import HttpResponseClientRedirect

from tournaments.web.pages import sending_page

RENEWED = "renewed_at"
DAY = 24 * 3600


def logged_in(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return _to_login(request)
        _renew(request)
        return view(request, *args, **kwargs)

    return guarded


def _to_login(request: HttpRequest) -> HttpResponseBase:
    """htmx would follow a redirect, and draw the login page inside the part that asked."""
    response = redirect_to_login(sending_page(request) or request.get_full_path())
    return HttpResponseClientRedirect(response.url, status=401) if getattr(request, "htmx", False) else response


@receiver(user_logged_in)
def _note_renewal(request: HttpRequest, **details: Any) -> None:
    request.session[RENEWED] = int(time.time())


def _renew(request: HttpRequest) -> None:
    """Saving a session moves its end. That is a write, so it happens once a day, and never for a poll."""
    may_be_poll = request.method == "GET" and getattr(request, "htmx", False)
    if may_be_poll or time.time() - request.session.get(RENEWED, 0) < DAY:
        return
    _note_renewal(request)
    try:
        request.session.save()
    except (DatabaseError, UpdateError):  # on a full disk, pages can still be read
        request.session.modified = False
