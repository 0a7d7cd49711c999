from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournaments.core.refusals import Refused
from tournaments.models import Event
from tournaments.models.money import CashItem, Fees, Prize, PrizeTable
from tournaments.money.fees import AMOUNTS, SETTINGS
from tournaments.money.prize_plan import NO_CASH, ONE_A_TABLE, TOP_FIFTH
from tournaments.web.fields import EuroField

MAX_GIFTS = 500


class FeesForm(forms.ModelForm):  # type: ignore[type-arg]
    folded = ("youth_under", "team", "tandem", "mixed", "third_from", "third_loss")

    class Meta:
        model = Fees
        fields = SETTINGS
        help_texts = {
            "second_from": _("Gezählt wird je Serie. Leer lassen, wenn jedes Spiel gleich viel kostet."),
            "youth_under": _("Es gilt das Alter am 1. Januar."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in AMOUNTS:
            self.fields[name] = EuroField(label=f"{self.fields[name].label} (€)", most=500)


class PaymentForm(forms.Form):
    cents = EuroField(label=_("Betrag (€)"), most=10_000)
    refund = forms.BooleanField(label=_("Der Spieler bekommt diesen Betrag zurück"), required=False)


class TapForm(forms.Form):
    """What a button carries: the amount, and what the page showed as paid."""

    cents = forms.IntegerField(min_value=-(10**9), max_value=10**9)
    seen = forms.IntegerField(required=False)

    def figures(self) -> tuple[int, int]:
        if not self.is_valid():
            raise Refused(str(_("Der Betrag fehlt. Bitte laden Sie die Seite neu.")))
        return self.cleaned_data["cents"], self.cleaned_data["seen"] or 0


class CountForm(forms.Form):
    counted = EuroField(label=_("Wie viel ist in der Kasse? (€)"))


class ItemForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Art"), choices=[each for each in CashItem.Kind.choices if each[0] != CashItem.Kind.COUNTED]
    )
    cents = EuroField(label=_("Betrag (€)"))
    note = forms.CharField(label=_("Wofür?"), max_length=100, required=False)


class ProposalForm(forms.Form):
    one_in = forms.TypedChoiceField(
        label=_("Wie viele Geldpreise?"),
        choices=[
            (ONE_A_TABLE, _("Einer je Tisch")),
            (TOP_FIFTH, _("Für das beste Fünftel")),
            (NO_CASH, _("Keine, nur Sachpreise")),
        ],
        coerce=int,
        initial=ONE_A_TABLE,
        widget=forms.RadioSelect,
    )
    series_prize = EuroField(label=_("Preis für den Besten jeder Serie (€)"), required=False)
    gifts = forms.CharField(
        label=_("Sachpreise"),
        help_text=_("Einer je Zeile. Sie gehen an die Plätze hinter den Geldpreisen."),
        widget=forms.Textarea,
        max_length=20_000,
        required=False,
    )

    def clean_gifts(self) -> list[str]:
        gifts = [line.strip() for line in self.cleaned_data["gifts"].splitlines() if line.strip()]
        if len(gifts) > MAX_GIFTS or any(len(gift) > 100 for gift in gifts):
            message = _("Es gehen bis zu %(count)s Sachpreise mit je höchstens 100 Zeichen.")
            raise forms.ValidationError(message % {"count": MAX_GIFTS})
        return gifts


class PrizeForm(forms.Form):
    cents = EuroField(label=_("Betrag (€)"), required=False)
    gift = forms.CharField(label=_("Sachpreis"), max_length=100, required=False)

    def __init__(self, *args: Any, event: Event, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        numbers = range(1, max(event.planned_series, event.series.count()) + 1)
        choices = [
            ("0-0", _("Gesamtwertung")),
            *((f"{side.pk}-0", side.name) for side in event.side_rankings.all()),
            *((f"0-{number}", _("Serie %(number)s") % {"number": number}) for number in numbers),
        ]
        self.fields["ranking"] = forms.ChoiceField(label=_("Wertung"), choices=choices)
        self.order_fields(["ranking"])

    def clean_ranking(self) -> list[int | None]:
        """The side ranking's id and the series' number."""
        return [int(part) or None for part in self.cleaned_data["ranking"].split("-")]


class PlanForm(forms.Form):
    def __init__(self, *args: Any, prizes: list[Prize], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.prizes = prizes
        amount, gift = EuroField(required=False), forms.CharField(max_length=100, required=False)
        for prize in prizes:
            self.fields |= {f"cents-{prize.pk}": amount, f"gift-{prize.pk}": gift}
            self.initial[f"cents-{prize.pk}"] = amount.prepare_value(prize.cents)
            self.initial[f"gift-{prize.pk}"] = prize.gift

    def typed(self, name: str) -> str:
        """A prize that was added meanwhile shows as it is stored."""
        return str(self.data.get(name, self.initial[name]))

    def changes(self) -> dict[int, tuple[int | None, str]]:
        """Only prizes that the page showed: one added meanwhile must not pass for an emptied one."""
        data = self.cleaned_data
        shown = (prize.pk for prize in self.prizes if f"cents-{prize.pk}" in self.data)
        return {pk: (data[f"cents-{pk}"], data[f"gift-{pk}"]) for pk in shown}


class PrizeTableForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = PrizeTable
        fields = ("first_place", "last_place")
        help_texts = {
            "first_place": _("Zum Beispiel 4, wenn die ersten drei nur Geld bekommen."),
            "last_place": _("Leer lassen, wenn jeder etwas bekommt."),
        }


class ChoiceForm(forms.Form):
    """What the keys at the prize table send."""

    gift = forms.CharField(max_length=100, required=False)
    absent = forms.BooleanField(required=False)
    despite_provisional = forms.BooleanField(required=False)
