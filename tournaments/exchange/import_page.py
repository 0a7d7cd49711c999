"""The page of every import. Its preview is the import itself, rolled back, so the two cannot differ.

The file stays in the browser's form and is sent again to confirm: the server keeps nothing in between.
"""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django_htmx.http import HttpResponseClientRedirect

from tournaments.core.changes import writing
from tournaments.core.refusals import Refused
from tournaments.exchange.reading.limits import MAX_BYTES
from tournaments.exchange.reading.problems import FileRefused
from tournaments.exchange.sheet import Sheet
from tournaments.web.access import Request


@dataclass(frozen=True)
class Outcome:
    sheet: Sheet  # its title sums up
    notes: list[str]
    then: str


Store = Callable[[], Outcome]
Read = Callable[[dict[str, Any]], Store]  # reading comes first, so that it holds no lock


def import_page(request: Request, form: forms.Form, read: Read, template: str, **context: Any) -> HttpResponse:
    context |= {"form": form, "outcome": None, "problems": (), "seal": ""}
    if form.is_valid():
        seal = _seal(form.cleaned_data)
        confirmed = request.POST.get("seal") == seal
        try:
            outcome = _try(read(form.cleaned_data), keep=confirmed)
        except FileRefused as refusal:
            context["problems"] = refusal.problems
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            if confirmed:
                messages.success(request, outcome.sheet.title)
                return HttpResponseClientRedirect(outcome.then) if request.htmx else redirect(outcome.then)
            context |= {"outcome": outcome, "seal": seal}
    return render(request, template, context, status=422 if form.errors or context["problems"] else 200)


def _try(store: Store, keep: bool) -> Outcome:
    with writing():
        outcome = store()
        transaction.set_rollback(not keep)
    return outcome


def _seal(data: dict[str, Any]) -> str:
    """Only the file and the choices that were previewed can be confirmed."""
    choices = [getattr(value, "pk", value) for name, value in data.items() if name != "file"]
    return sha256(data["file"] + repr(choices).encode()).hexdigest()


PICKER = {
    "accept": ".xlsx,.xlsm,.xls,.csv,.txt,.tsv",
    "data-limit": MAX_BYTES,
    "data-too-large": _("Die Datei ist größer als 10 MB. Bitte teilen Sie sie auf."),
}


class FileForm(forms.Form):
    file = forms.FileField(label=_("Excel- oder CSV-Datei"), allow_empty_file=True, widget=forms.FileInput(PICKER))

    def clean_file(self) -> bytes:
        return bytes(self.cleaned_data["file"].read(MAX_BYTES + 1))
