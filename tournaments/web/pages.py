"""The shapes that most pages share: a form, a button that does one thing, and a part that polls."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from tournaments.core.refusals import Refused, Stale

Form = TypeVar("Form", bound=forms.BaseForm)


class DateInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")


def seen_field(now: int) -> forms.IntegerField:
    """For a form's field `seen`: what the page showed, which the verb holds against what is there."""
    return forms.IntegerField(widget=forms.HiddenInput, initial=now, required=False)


def bound(form_class: type[Form], request: HttpRequest, **kwargs: Any) -> Form:
    if request.method == "POST":
        return form_class(request.POST, request.FILES, **kwargs)
    return form_class(**kwargs)


def having_seen(form: Form, now: int) -> Form:
    form.fields["seen"] = seen_field(now)
    return form


def posted_seen(request: HttpRequest) -> int | None:
    """What a button's page showed."""
    form = having_seen(forms.Form(request.POST), 0)
    return form.cleaned_data["seen"] if form.is_valid() else None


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
            if isinstance(refusal, Stale):  # the message shows what is there now, so the next try has seen it
                form.data = form.data.copy()  # type: ignore[attr-defined]
                form.data["seen"] = refusal.now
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


def searched(request: HttpRequest) -> str:
    return request.GET.get("q", "")[:100].replace("\0", "").strip()


def next_page(request: HttpRequest) -> str:
    """Where the `next` parameter leads, if that is a page of this site."""
    return _if_ours(request.GET.get("next", ""))


def sending_page(request: HttpRequest) -> str:
    """The page that a post or an htmx request came from, as its script names it."""
    return _if_ours(request.headers.get("X-Page") or request.POST.get("from_page", ""))


def _if_ours(target: str) -> str:
    return target if target.startswith("/") and url_has_allowed_host_and_scheme(target, None) else ""
