"""Answers that everyone who sees a ranking shares."""

import gzip
from collections.abc import Callable, Hashable

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.translation import get_language

from tournaments.results.ranking import Ranking
from tournaments.web.polling import tagged

GZIP_LEVEL = 3  # a third of the usual level's time, for a fifth more bytes


def shared_answer(
    request: HttpRequest, standings: Ranking, name: Hashable, make: Callable[[], bytes], content_type: str | None = None
) -> HttpResponse:
    """An answer that is the same for everyone who sees this ranking is made once, and compressed once."""
    content = standings.keep((name, get_language()), make)
    if not re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
        return tagged(request, standings.version, HttpResponse(content, content_type))
    packed = standings.keep((name, get_language(), "gzip"), lambda: gzip.compress(content, GZIP_LEVEL))
    return tagged(request, standings.version, HttpResponse(packed, content_type, headers={"Content-Encoding": "gzip"}))
