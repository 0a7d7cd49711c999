"""The shapes that most pages share: a form, a button that does one thing, and a part that polls."""

import gzip
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.middleware.gzip import re_accepts_gzip
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language

from tournaments.domain.rankings.ranking import Ranking
from tournaments.domain.refusals import Refused

Form = TypeVar("Form", bound=forms.BaseForm)
# Part of every ETag, so that no page cached before an upgrade is kept.
RELEASE = int(Path(__file__).stat().st_mtime)
GZIP_LEVEL = 3  # a third of the usual level's time, for a fifth more bytes


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")


def bound(form_class: type[Form], request: HttpRequest, **kwargs: Any) -> Form:
    if request.method == "POST":
        return form_class(request.POST, request.FILES, **kwargs)
    return form_class(**kwargs)


def form_page(
    request: HttpRequest,
    form: forms.BaseForm,
    act: Callable[[dict[str, Any]], str],
    template: str = "form.html",
    **context: Any,
) -> HttpResponse:
    """`act` gets the cleaned data and returns where to go next. A refusal shows on the form, with what was typed."""
    if form.is_valid():
        try:
            return redirect(act(form.cleaned_data))
        except Refused as refusal:
            form.add_error(refusal.field if refusal.field in form.fields else None, str(refusal))
    return render(request, template, {"form": form, **context}, status=422 if form.errors else 200)


def attempt(request: HttpRequest, act: Callable[[], object], then: str, done: str = "") -> HttpResponse:
    """Do what a button asks, and say on the next page how it went."""
    try:
        act()
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        if done:
            messages.success(request, done)
    return redirect(then)


def etag_for(request: HttpRequest, version: object) -> str:
    variant = "part" if "HTTP_HX_REQUEST" in request.META else "page"
    return f'W/"{version}-{get_language()}-{variant}-{RELEASE}"'


def unchanged(request: HttpRequest, version: object) -> HttpResponse | None:
    etag = etag_for(request, version)
    if etag[2:] in request.META.get("HTTP_IF_NONE_MATCH", ""):
        return tagged(request, version, HttpResponseNotModified())
    return None


def tagged(request: HttpRequest, version: object, response: HttpResponse) -> HttpResponse:
    response["ETag"] = etag_for(request, version)
    response["Cache-Control"] = "private, no-cache"
    response["Vary"] = "HX-Request, Accept-Encoding"
    return response


def live(request: HttpRequest, version: object, build: Callable[[], HttpResponse]) -> HttpResponse:
    """304 while the version stands; only otherwise is the answer built."""
    return unchanged(request, version) or tagged(request, version, build())


def shared_answer(
    request: HttpRequest, standings: Ranking, name: Hashable, make: Callable[[], bytes], content_type: str | None = None
) -> HttpResponse:
    """An answer that is the same for everyone who sees this ranking is made once, and compressed once."""
    content = standings.keep((name, get_language()), make)
    if not re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
        return tagged(request, standings.version, HttpResponse(content, content_type))
    packed = standings.keep((name, get_language(), "gzip"), lambda: gzip.compress(content, GZIP_LEVEL))
    return tagged(request, standings.version, HttpResponse(packed, content_type, headers={"Content-Encoding": "gzip"}))


def searched(request: HttpRequest) -> str:
    return request.GET.get("q", "")[:100].replace("\0", "").strip()


def next_page(request: HttpRequest) -> str:
    """Where the `next` parameter leads, if that is a page of this site."""
    target = request.GET.get("next", "")
    return target if target.startswith("/") and url_has_allowed_host_and_scheme(target, None) else ""
