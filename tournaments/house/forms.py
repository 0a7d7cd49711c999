"""A house as the fields of a form."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel

from skat.rules.house import House, LossBonus, Trigger
from skat.rules.house_words import TRIGGERS
from tournaments.web.jinja import say

LOSS, REWARD = "loss", "reward"
USUAL_REWARD = 20


def _tick(label: Any, help_text: Any = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _number(model: type[BaseModel], name: str, label: Any, **options: Any) -> forms.IntegerField:
    """Within the limits that the rules set."""
    schema = model.model_json_schema(by_alias=False)["properties"][name]
    limits = schema.get("anyOf", [schema])[0]
    return forms.IntegerField(label=label, min_value=limits["minimum"], max_value=limits["maximum"], **options)


class HouseForm(forms.Form):
    kontra = _tick(_("Kontra und Re"), _("Jedes verdoppelt das Spiel, ob gewonnen oder verloren."))
    ramsch = forms.ChoiceField(
        label=_("Wenn alle passen"),
        choices=[
            ("", _("Das Spiel ist eingepasst")),
            (LOSS, _("Ramsch: Die meisten Augen verlieren")),
            (REWARD, _("Ramsch: Die wenigsten Augen gewinnen")),
        ],
        widget=forms.RadioSelect,
        required=False,
    )
    ramsch_floor = _number(
        House, "ramsch_floor", _("Ein Ramsch kostet höchstens"), required=False, help_text=_("Leer: keine Grenze.")
    )
    ramsch_reward = _number(House, "ramsch_reward", _("Punkte für den Gewinner"))
    bock = _tick(_("Bockrunden"), _("Eine Runde lang zählt jedes Spiel doppelt."))
    ramsch_rounds = _tick(_("Ramschrunden statt Bockrunden"), _("Eine Runde lang wird nur geramscht."))
    bock_after = forms.MultipleChoiceField(
        label=_("Wonach beginnt eine solche Runde?"),
        choices=lambda: [(each.value, say(TRIGGERS[each])) for each in Trigger],
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text=_("Der Tisch kann auch selbst eine beginnen."),
    )
    lost_hand_single = _tick(_("Verlorene Handspiele zählen einfach"))
    grand_ouvert_36 = _tick(_("Grand ouvert hat den Grundwert 36"))
    jacks_only = _tick(_("Es zählen höchstens vier Spitzen"))
    grand_base = _number(
        House, "grand_base", _("Grundwert des Grands"), help_text=_("Nach der Skatordnung 24, früher oft 20.")
    )
    game_bonus = _number(House, "game_bonus", _("Zuschlag für ein gewonnenes, Abzug für ein verlorenes Spiel"))
    three = _number(LossBonus, "three", _("am Dreiertisch"))
    four = _number(LossBonus, "four", _("am Vierertisch"))
    five = _number(LossBonus, "five", _("am Fünfertisch"))
    dealer_shares = _tick(_("Auch wer aussetzt, bekommt diese Punkte"))
    dealer_credit = _number(
        House,
        "dealer_credit",
        _("Punkte für den Geber eines eingepassten Spiels"),
        help_text=_("Das gilt auch beim Ramsch."),
    )

    def __init__(self, *args: Any, house: House, **kwargs: Any) -> None:
        ramsch = (REWARD if house.ramsch_reward else LOSS) if house.ramsch else ""
        chosen = {"ramsch": ramsch, "ramsch_reward": house.ramsch_reward or USUAL_REWARD}
        super().__init__(*args, **kwargs)
        self.initial = dict(house) | dict(house.loss_bonus) | chosen

    def clean(self) -> None:
        """A field that is out of sight does not count, and neither does what is wrong with it."""
        for name, form in ("ramsch_floor", LOSS), ("ramsch_reward", REWARD):
            if self.cleaned_data.get("ramsch") != form:
                self.errors.pop(name, None)
                self.cleaned_data[name] = None

    @property
    def house(self) -> House:
        data = self.cleaned_data
        loss_bonus = {field.alias: data[name] for name, field in LossBonus.model_fields.items()}
        options = data | {"ramsch": bool(data["ramsch"]), "loss_bonus": loss_bonus}
        return House(**{name: options[name] for name in House.model_fields}).in_effect
