"""What holds for every request: limits on the way in, protective headers on the way out."""

import logging
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from tournaments.core.disk import is_disk_full
from tournaments.core.locking import Gone, is_gone
from tournaments.core.refusals import Refused
from tournaments.web import errors

POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
# Above the 10 MB of an import, so that a file just too large is refused beside its form.
UPLOAD_LIMIT = 12 * 2**20

logger = logging.getLogger(__name__)


class Guard:
    """A response opts out with `embeddable = True` or `indexable = True`, and a view with its own `upload_limit`."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = errors.bad_request(request) if _holds_nul(request) else self.get_response(request)
        if getattr(response, "embeddable", False):
            response.xframe_options_exempt = True
            response.setdefault("Content-Security-Policy", POLICY)
        else:
            response.setdefault("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'")
        if not getattr(response, "indexable", False):
            response["X-Robots-Tag"] = "noindex"
        return response

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> HttpResponse | None:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if not length.isdecimal():
            return None
        is_upload = request.content_type == "multipart/form-data"
        limit = getattr(view, "upload_limit", UPLOAD_LIMIT) if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        return errors.too_large(request, limit) if int(length) > limit else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if is_disk_full(error):
            logger.error("The disk is full: %s", error)
            return errors.disk_full(request)
        if request.method not in ("GET", "HEAD") and is_gone(error):
            logger.warning("A change was refused, as a row had gone: %r", error)
            return errors.refused(request, Gone())
        return errors.refused(request, error) if isinstance(error, Refused) else None


def _holds_nul(request: HttpRequest) -> bool:
    """PostgreSQL cannot even search for that character."""
    return "\0" in request.path or "%00" in request.META.get("QUERY_STRING", "")
