"""Pages ask again with an ETag, and get 304 while nothing has changed."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.translation import get_language

from tournaments.web.assets import release


def etag_for(request: HttpRequest, version: object) -> str:
    variant = "part" if "HTTP_HX_REQUEST" in request.META else "page"
    return f'W/"{version}-{get_language()}-{variant}-{release()}"'


def unchanged(request: HttpRequest, version: object) -> HttpResponse | None:
    etag = etag_for(request, version)
    if etag[2:] in request.META.get("HTTP_IF_NONE_MATCH", ""):
        return tagged(request, version, HttpResponseNotModified())
    return None


def tagged(request: HttpRequest, version: object, response: HttpResponse) -> HttpResponse:
    response["ETag"] = etag_for(request, version)
    response["X-Release"] = release()
    response["Cache-Control"] = "private, no-cache"
    response["Vary"] = "HX-Request, Accept-Encoding"
    return response


def live(request: HttpRequest, version: object, build: Callable[[], HttpResponse]) -> HttpResponse:
    """304 while the version stands; only otherwise is the answer built."""
    return unchanged(request, version) or tagged(request, version, build())
