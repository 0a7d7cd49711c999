from typing import Any, cast

from django import forms
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournaments.events.setup import SETTINGS
from tournaments.models import Entry, Event, Penalty, Preset, Season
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
    folded = ("rule_book", "prefer_threes", "keep_clubs_apart", "rank_leavers", "listed")

    class Meta:
        model = Event
        fields = SETTINGS
        widgets = {"date": DateInput}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        season = cast("forms.ModelChoiceField[Season]", self.fields["season"])
        season.queryset, season.empty_label = self.instance.club.seasons.all(), _("keine")


class NewcomerForm(forms.Form):
    name = forms.CharField(
        label=_("Neuer Name"), max_length=120, widget=forms.TextInput({"autocomplete": "off", "autofocus": True})
    )
    member = forms.BooleanField(label=_("ist Mitglied, kein Gast"), required=False)
    namesake = forms.BooleanField(required=False)


class TickForm(forms.Form):
    player = forms.IntegerField()
    present = forms.BooleanField(required=False)


class PenaltyForm(forms.Form):
    entry = forms.TypedChoiceField(label=_("Spieler"), coerce=int)
    kind = forms.ChoiceField(label=_("Strafe"), choices=Penalty.Kind.choices, widget=forms.RadioSelect)
    points = forms.IntegerField(label=_("Abzug bei Strafpunkten"), min_value=1, max_value=10_000, required=False)
    reason = forms.CharField(label=_("Grund"), max_length=500)

    def __init__(self, *args: Any, entries: QuerySet[Entry], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        by_name = entries.order_by("player__last_name", "player__first_name")
        rows = by_name.values_list("pk", "player__first_name", "player__last_name", "start_number")
        choices = [(pk, f"{first} {last} ({number})") for pk, first, last, number in rows]
        cast(forms.ChoiceField, self.fields["entry"]).choices = [("", _("bitte wählen")), *choices]
