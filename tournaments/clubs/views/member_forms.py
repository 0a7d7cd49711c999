from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournaments.clubs.members import namesakes
from tournaments.models import Club, Player, Sex
from tournaments.web.pages import DateInput

PUBLIC_NAMES = [
    ("", _("Ganzer Name, unter 18 nur der Vorname")),
    (True, _("Nur der Vorname")),
    (False, _("Immer der ganze Name")),
]


class BirthDateField(forms.DateField):
    widget = DateInput

    def validate(self, born: date | None) -> None:
        if born and not date(1900, 1, 1) <= born <= timezone.localdate():
            raise forms.ValidationError(_("Das Geburtsdatum liegt in der Zukunft oder vor 1900."))


class MemberForm(forms.ModelForm):  # type: ignore[type-arg]
    sex = forms.ChoiceField(label=_("Geschlecht"), choices=[("", _("keine Angabe")), *Sex.choices], required=False)

    class Meta:
        model = Player
        fields = (
            "first_name",
            "last_name",
            "is_guest",
            "home_club",
            "birth_date",
            "sex",
            "member_number",
            "first_name_only",
            "listed",
        )
        field_classes = {"birth_date": BirthDateField}
        widgets = {"first_name_only": forms.RadioSelect(choices=PUBLIC_NAMES)}
        labels = {"first_name_only": _("Name auf öffentlichen Seiten")}
        help_texts = {
            "birth_date": _("Für Jugend- und Seniorenwertung. Es wird nie öffentlich gezeigt."),
            "listed": _("Sonst findet die Seite mit allen Ergebnissen nur, wer ihre Adresse kennt."),
        }

    def clean(self) -> dict[str, Any]:
        if not (self.data.get("first_name", "") + self.data.get("last_name", "")).strip():
            self.add_error("last_name", _("Bitte geben Sie einen Namen ein."))
        return self.cleaned_data


class NewMemberForm(MemberForm):
    """Asks once before making a second record of a name."""

    namesake = forms.BooleanField(label=_("Es ist eine andere Person"), required=False, widget=forms.HiddenInput)
    field_order = ["first_name", "last_name", "namesake"]

    def __init__(self, *args: Any, club: Club, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.club = club

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if namesakes(self.club, data.get("first_name", ""), data.get("last_name", "")):
            self.fields["namesake"].widget = forms.CheckboxInput()
            if not data["namesake"]:
                self.add_error(
                    "namesake", _("Diesen Namen gibt es schon. Ist es jemand anderes, setzen Sie den Haken.")
                )
        data.pop("namesake", None)
        return data


class AnonymousForm(forms.Form):
    nicknames = forms.CharField(
        label=_("Spitznamen und andere Schreibweisen"),
        help_text=_("Mit Komma getrennt. Auch sie werden aus allen Texten entfernt."),
        max_length=200,
        required=False,
    )
    sure = forms.BooleanField(label=_("Ich weiß, dass sich das nicht zurücknehmen lässt."))

    def clean_nicknames(self) -> list[str]:
        return [name.strip() for name in self.cleaned_data["nicknames"].split(",") if name.strip()]
