"""Refusals and failures, as a page or as JSON. None of them reads the database, which may be what failed."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import TooManyFilesSent
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.template.loader import render_to_string
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from tournaments.core.refusals import Refused
from tournaments.web.pages import sending_page


def error_response(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/") or "application/json" in (request.content_type, request.headers.get("Accept")):
        errors = [{"field": "", "text": f"{title}. {advice}"}]
        return JsonResponse({"status": "invalid" if status < 500 else "failed", "errors": errors}, status=status)
    return HttpResponse(render_to_string("web/error.html", {"title": title, "advice": advice}), status=status)


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    if isinstance(exception, TooManyFilesSent):
        advice = _("Es wurde nichts gespeichert. Bitte gehen Sie zurück und wählen Sie weniger auf einmal.")
        return error_response(request, 400, _("Das sind zu viele Dateien"), advice)
    advice = _("Die Anfrage ist fehlerhaft oder zu umfangreich. Bitte gehen Sie zurück und versuchen Sie es erneut.")
    return error_response(request, 400, _("Das ließ sich nicht lesen"), advice)


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    advice = _("Dafür fehlt Ihnen die Berechtigung. Die Spielleitung kann Ihnen weiterhelfen.")
    return error_response(request, 403, _("Kein Zutritt"), advice)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Logging in changes the token of every open page. One that keeps its typing is loaded anew, with the new one."""
    if page := sending_page(request):
        if getattr(request, "htmx", False):
            return HttpResponseClientRedirect(iri_to_uri(page), status=403)
        return HttpResponseRedirect(f"{page}#expired")
    advice = _("Bitte gehen Sie zurück, laden Sie die Seite neu und senden Sie erneut. Cookies müssen erlaubt sein.")
    return error_response(request, 403, _("Das Formular ist abgelaufen"), advice)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    if "csrfmiddlewaretoken" in request.POST:  # one of our own pages has offered it
        advice = _("Es wurde inzwischen verworfen oder entfernt. Bitte gehen Sie zurück und laden Sie die Seite neu.")
        return error_response(request, 404, _("Das gibt es nicht mehr"), advice)
    advice = _("Die Adresse stimmt nicht oder gilt nicht mehr. Einen neuen Link oder QR-Code hat die Spielleitung.")
    return error_response(request, 404, _("Diese Seite gibt es nicht"), advice)


def refused(request: HttpRequest, refusal: Refused) -> HttpResponse:
    """For a refusal that no form shows. A part of a page has no room for it, so the whole page is loaded anew."""
    if getattr(request, "htmx", False):
        messages.error(request, str(refusal))
        return HttpResponseClientRefresh()
    return error_response(request, refusal.status, _("Es wurde nichts gespeichert"), str(refusal))


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    advice = _("Vorhand nimmt hier höchstens %(size)s MB an. Es wurde nichts gespeichert.") % {"size": limit // 2**20}
    return error_response(request, 413, _("Das ist zu groß"), advice)


def locked_out(request: HttpRequest, *details: Any) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    advice = _("Bitte warten Sie %(minutes)s Minuten und melden Sie sich dann erneut an.") % {"minutes": minutes}
    return error_response(request, 429, _("Zu viele Fehlversuche"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("Alles bisher Gespeicherte ist sicher. Bitte versuchen Sie es noch einmal.")
    return error_response(request, 500, _("Da ist etwas schiefgegangen"), advice)


def disk_full(request: HttpRequest) -> HttpResponse:
    advice = _(
        "Diese Eingabe wurde nicht gespeichert, alle früheren sind sicher. "
        "Bitte schaffen Sie Platz auf dem Rechner der Spielleitung und versuchen Sie es erneut."
    )
    return error_response(request, 507, _("Die Festplatte ist voll"), advice)
