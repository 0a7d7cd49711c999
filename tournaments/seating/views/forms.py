from typing import cast

from django import forms

from tournaments.models import Event, Series
from tournaments.seating.drawing import method_choices


class NextSeriesForm(forms.ModelForm):  # type: ignore[type-arg]
    folded = ("rounds", "minutes")

    class Meta:
        model = Series
        fields = ["method", "rounds", "minutes"]
        widgets = {"method": forms.RadioSelect}

    def __init__(self, event: Event, last: Series | None) -> None:
        on_plan = last and last.method == Series.Method.PLAN
        method = Series.Method.PLAN if on_plan else Series.Method.STANDINGS if last else Series.Method.DRAW
        super().__init__(initial={"method": method, "rounds": event.rounds, "minutes": event.minutes})
        cast(forms.ChoiceField, self.fields["method"]).choices = method_choices(event, first=last is None)
        if hasattr(event, "match"):  # a match day has one way to sit
            self.fields["method"].widget, self.initial["method"] = forms.HiddenInput(), Series.Method.DRAW
