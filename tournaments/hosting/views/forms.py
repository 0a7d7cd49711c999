from pathlib import Path
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournaments.clubs.views.account_forms import AccountForm
from tournaments.hosting.archive.format import SUFFIX
from tournaments.hosting.backups import describe_backup


def archive_field(required: bool = True) -> forms.FileField:
    hint = _("Eine Datei mit der Endung .vorhand, höchstens 200 MB.")
    return forms.FileField(
        label=_("Sicherungsdatei"), help_text=hint, required=required, widget=forms.FileInput({"accept": SUFFIX})
    )


class FolderForm(forms.Form):
    folder = forms.CharField(
        label=_("Zweiter Ordner"),
        help_text=_("Etwa E:\\ für einen USB-Stick. Ohne Eintrag gibt es keine zweite Kopie."),
        max_length=300,
        required=False,
    )


class RestoreForm(forms.Form):
    archive = archive_field(required=False)
    kept = forms.ChoiceField(label=_("Oder eine der automatischen Sicherungen"), required=False)
    sure = forms.BooleanField(label=_("Ja, alle Turniere und Mitglieder dieses Vereins ersetzen"))

    def __init__(self, *args: Any, backups: list[Path], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.backups = {file.name: file for file in backups}
        kept = self.fields["kept"]
        assert isinstance(kept, forms.ChoiceField)
        kept.choices = [("", "–"), *((file.name, describe_backup(file)) for file in backups)]
        if not backups:
            del self.fields["kept"]

    def clean(self) -> None:
        if bool(self.cleaned_data.get("archive")) == bool(self.cleaned_data.get("kept")):
            raise forms.ValidationError(_("Bitte wählen Sie genau eine Sicherung."))

    def content(self) -> bytes:
        """All at once, since the backup taken before a restore may push the chosen one out."""
        upload = self.cleaned_data["archive"]
        return bytes(upload.read()) if upload else self.backups[self.cleaned_data["kept"]].read_bytes()


class FirstRestoreForm(AccountForm):
    archive = archive_field()
    name = forms.CharField(label=_("Ihr Name"), help_text=_("Am besten so geschrieben wie bisher."), max_length=100)
