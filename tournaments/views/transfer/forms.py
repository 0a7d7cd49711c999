from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournaments.files.limits import MAX_BYTES
from tournaments.models import Club, Event
from tournaments.views.pages import DateInput

PICKER = {
    "accept": ".xlsx,.xlsm,.xls,.csv,.txt,.tsv",
    "data-limit": MAX_BYTES,
    "data-too-large": _("Die Datei ist größer als 10 MB. Bitte teilen Sie sie auf."),
}


class FileForm(forms.Form):
    file = forms.FileField(label=_("Excel- oder CSV-Datei"), allow_empty_file=True, widget=forms.FileInput(PICKER))

    def clean_file(self) -> bytes:
        return bytes(self.cleaned_data["file"].read(MAX_BYTES + 1))


class EventChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, event: Event) -> str:
        return f"{event.name}, {event.date:%d.%m.%Y}"


class MembersForm(FileForm):
    def __init__(self, *args: Any, club: Club, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not club.events.exists():
            return
        self.fields["event"] = EventChoice(
            club.events.all(),
            required=False,
            label=_("Alle gleich anmelden für"),
            empty_label=_("kein Turnier"),
            help_text=_("Die Spalte „Mannschaft“ bildet dort die Mannschaften."),
        )
        self.order_fields(["event", "file"])


class TotalsForm(FileForm):
    name = forms.CharField(label=_("Name der Turniere"), max_length=100, initial=_("Spielabend"))
    day = forms.DateField(
        label=_("Datum"), required=False, widget=DateInput, help_text=_("Nur nötig, wenn die Datei keines nennt.")
    )
    new_season = forms.CharField(label=_("Oder neue Jahreswertung"), max_length=100, required=False)

    def __init__(self, *args: Any, club: Club, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["season"] = forms.ModelChoiceField(
            club.seasons.all(), required=False, label=_("Jahreswertung"), empty_label=_("keine")
        )
        self.order_fields(["name", "season", "new_season", "day", "file"])
