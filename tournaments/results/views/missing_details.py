"""Asking, on one page, for the sexes and birth dates that the side rankings lack."""

from collections import defaultdict
from typing import Any

from django import forms
from django.db.models import Q

from tournaments.clubs.views.member_forms import BirthDateField
from tournaments.models import Event, Player, Sex
from tournaments.models.side_ranking import SideRanking
from tournaments.results.side_rankings import Kind

AT_ONCE = 50


class GapsForm(forms.Form):
    def __init__(self, *args: Any, event: Event, sides: list[SideRanking], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        entered = Player.objects.filter(entries__event=event, is_anonymous=False).order_by("last_name", "first_name")
        self.asked: dict[str, tuple[Player, str]] = {}
        self.lacking: dict[str, int] = {}
        for detail, missing in _needed(sides).items():
            players = entered.filter(missing)
            self.lacking[detail] = players.count()
            for player in players[:AT_ONCE]:
                self.asked[name := f"{detail}-{player.pk}"] = player, detail
                self.fields[name] = _field(detail, str(player))

    def fields_for(self, detail: str) -> list[forms.BoundField]:
        return [self[name] for name, (_, asked) in self.asked.items() if asked == detail]

    def changes(self) -> dict[Player, dict[str, Any]]:
        found: dict[Player, dict[str, Any]] = defaultdict(dict)
        for name, (player, detail) in self.asked.items():
            if value := self.cleaned_data[name]:
                found[player][detail] = value
        return found


def _needed(sides: list[SideRanking]) -> dict[str, Q]:
    needed = {}
    if any(side.kind == Kind.WOMEN for side in sides):
        needed["sex"] = Q(sex="")
    if any(side.age_from or side.age_under for side in sides):
        needed["birth_date"] = Q(birth_date=None)
    return needed


def _field(detail: str, label: str) -> forms.Field:
    if detail == "sex":
        return forms.ChoiceField(label=label, choices=Sex.choices, required=False, widget=forms.RadioSelect)
    return BirthDateField(label=label, required=False)
