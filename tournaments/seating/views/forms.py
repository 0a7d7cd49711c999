from typing import cast

from django import forms

from tournaments.events.length import next_length
from tournaments.models import Event, Series
from tournaments.seating.drawing import between_series, method_choices
from tournaments.web.pages import seen_field


class NextSeriesForm(forms.ModelForm):  # type: ignore[type-arg]
    folded = ("rounds", "minutes")

    class Meta:
        model = Series
        fields = ["method", "rounds", "minutes"]
        widgets = {"method": forms.RadioSelect}

    def __init__(self, event: Event, last: Series | None) -> None:
        on_plan = last and last.method == Series.Method.PLAN
        method = Series.Method.PLAN if on_plan else Series.Method.STANDINGS if last else Series.Method.DRAW
        super().__init__(initial={"method": method, **next_length(event, last)})
        self.fields["seen"] = seen_field(between_series(last.number if last else 0))
        cast(forms.ChoiceField, self.fields["method"]).choices = method_choices(event, first=last is None)
        if hasattr(event, "match"):  # a match day has one way to sit
            self.fields["method"].widget, self.initial["method"] = forms.HiddenInput(), Series.Method.DRAW
