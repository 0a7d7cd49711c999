from typing import Any, cast

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournaments.events.setup import SETTINGS
from tournaments.events.views.player_field import PlayerField, entrants
from tournaments.models import Event, Penalty, Preset, Season
from tournaments.web.pages import DateInput

COPY = "copy"


class NewEventForm(forms.Form):
    kind = forms.ChoiceField(label=_("Was wird gespielt?"), widget=forms.RadioSelect, initial=Preset.CLUB_NIGHT)
    name = forms.CharField(
        label=_("Name"), max_length=100, required=False, help_text=_("Ohne Angabe heißt das Turnier wie seine Art.")
    )
    date = forms.DateField(label=_("Datum"), widget=DateInput, initial=timezone.localdate)

    def __init__(self, *args: Any, last: Event | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        copy = [(COPY, _("Wie zuletzt: %(name)s") % {"name": last.name})] if last else []
        cast(forms.ChoiceField, self.fields["kind"]).choices = [*copy, *Preset.choices]
        if last:
            self.initial["kind"] = COPY


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    folded = ("places", "rule_book", "prefer_threes", "keep_clubs_apart", "rank_leavers", "listed")

    class Meta:
        model = Event
        fields = SETTINGS
        widgets = {"date": DateInput}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        season = cast("forms.ModelChoiceField[Season]", self.fields["season"])
        season.queryset, season.empty_label = self.instance.club.seasons.all(), _("keine")


class PenaltyForm(forms.Form):
    kind = forms.ChoiceField(label=_("Strafe"), choices=Penalty.Kind.choices, widget=forms.RadioSelect)
    points = forms.IntegerField(label=_("Abzug bei Strafpunkten"), min_value=1, max_value=10_000, required=False)
    reason = forms.CharField(label=_("Grund"), max_length=500)

    def __init__(self, *args: Any, event: Event, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["player"] = PlayerField(entrants(event), label=_("Spieler"), help_text=_("Name oder Startnummer"))
        self.order_fields(["player"])
