"""Form fields for amounts of money and for short lists of numbers."""

import re
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext as _

MAX_EUROS = 1_000_000


def in_euros(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


class EuroField(forms.CharField):
    """Typed in euros with a comma or a point, cleaned to cents. "1.000" is refused, as it can be read two ways."""

    def __init__(self, *, most: int = MAX_EUROS, **options: Any) -> None:
        options["widget"] = forms.TextInput({"inputmode": "decimal", "class": "euros", "autocomplete": "off"})
        super().__init__(max_length=20, **options)
        self.most = most

    def prepare_value(self, value: Any) -> Any:
        return number_format(in_euros(value), 2) if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        text = super().clean(value).replace("€", "").strip()
        if not (text or self.required):
            return None
        if not re.fullmatch(r"[0-9]+([.,][0-9]{1,2})?|[.,][0-9]{1,2}", text):
            raise forms.ValidationError(_("Bitte schreiben Sie den Betrag wie 5 oder 12,50, ohne Tausenderpunkt."))
        euros = Decimal(text.replace(",", "."))
        if euros > self.most:
            raise forms.ValidationError(_("Mehr als %(most)s € geht hier nicht.") % {"most": self.most})
        return int(euros * 100)


class NumbersField(forms.CharField):
    """Such as "30, 35, 40"."""

    def __init__(self, *, most: int, **options: Any) -> None:
        super().__init__(max_length=200, required=False, **options)
        self.most = most

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        words = re.findall(r"[^\s,;+]+", super().clean(value))
        if not all(word.isdecimal() and 1 <= int(word) <= self.most for word in words):
            message = _("Bitte schreiben Sie Zahlen von 1 bis %(most)s, durch Komma oder Leerzeichen getrennt.")
            raise forms.ValidationError(message % {"most": self.most})
        return list(map(int, words))
