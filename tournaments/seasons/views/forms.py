from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournaments.models import Season
from tournaments.seasons.rules import SETTINGS, STARTING_POINTS
from tournaments.web.fields import NumbersField

MAX_TABLES = 6


class NewSeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)

    def __init__(self, *args: Any, latest: Season | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [("same", _("Wie in „%(name)s“") % {"name": latest.name})] if latest else []
        choices += [(key, label) for key, (label, _rule) in STARTING_POINTS.items()]
        self.fields["start"] = forms.ChoiceField(
            label=_("Regel"),
            help_text=_("Jede Zahl können Sie danach ändern, auch mitten im Jahr."),
            choices=choices,
            initial=choices[0][0],
            widget=forms.RadioSelect,
        )


class NamesField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        names = [name.strip() for name in super().clean(value).split(",") if name.strip()]
        if len(names) > MAX_TABLES:
            raise forms.ValidationError(_("Es gehen höchstens %(count)s Tabellen.") % {"count": MAX_TABLES})
        return names


class RuleForm(forms.ModelForm):  # type: ignore[type-arg]
    drops_at = NumbersField(
        label=_("Streichergebnisse"),
        help_text=_("Bei so vielen Serien fällt jeweils das schlechteste Ergebnis weg. Zum Beispiel: 30, 35, 40"),
        most=1000,
    )
    series_tables = NamesField(
        label=_("Eigene Tabellen für die erste, zweite … Serie des Abends"),
        help_text=_("Ihre Namen, zum Beispiel: Meisterschaft, Pokal"),
        max_length=200,
        required=False,
    )

    class Meta:
        model = Season
        fields = SETTINGS
        help_texts = {"best": _("Leer lassen, wenn alle zählen.")}

    def clean_drops_at(self) -> list[int]:
        return sorted(self.cleaned_data["drops_at"])
