from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulings.effects import CHANGE_NOTHING, ruled_on_since
from rulings.impartiality import players_at
from rulings.models import Action, Case, Kind, Statement
from rulings.models.case import MAX_TEXT
from skat.rules.clauses import CLAUSES, clauses_in_force
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES
from skat.rules.facts import Book
from skat.rules.verdict import Cited
from tournaments.models import Event, GameList, Official, Series


def text_field(label: Any, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=MAX_TEXT, widget=forms.Textarea, **options)


def improper_deal_field() -> forms.BooleanField:
    text = _("Es wurde nicht ordnungsgemäß gegeben, etwa weil beim Geben eine Karte offen fiel")
    return forms.BooleanField(label=text, required=False)


def hands_at(case: Case) -> dict[int, str]:
    """The three who play this game, by seat."""
    players = players_at(case)
    hands = zip(case.deal.players, HANDS, strict=True)
    return {seat: f"{players[seat]} ({PLAYER_NAMES[hand].render(gettext)})" for seat, hand in hands}


class OpenForm(forms.Form):
    series = forms.TypedChoiceField(label=_("Serie"), coerce=int, widget=forms.RadioSelect)
    table = forms.IntegerField(label=_("Tisch"), min_value=1, max_value=9999)
    number = forms.IntegerField(label=_("Spiel"), min_value=1, max_value=999, help_text=_("Die Nummer auf der Liste."))

    def __init__(self, *args: Any, event: Event, **options: Any) -> None:
        numbers = list(event.series.exclude(state=Series.State.DRAFT).values_list("number", flat=True))
        started = event.series.exclude(started_at=None).last()
        super().__init__(*args, **options)
        self.initial["series"] = started and started.number
        self.event = event
        self.fields["table"].widget.attrs["autofocus"] = True
        self.fields["series"].choices = [(number, number) for number in numbers]  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            lists = GameList.objects.filter(series__event=self.event, series__number=data["series"])
            data["game_list"] = lists.filter(table=data["table"]).first()
            if data["game_list"] is None:
                self.add_error("table", gettext("Diesen Tisch gibt es in dieser Serie nicht."))
        return data


class StatementForm(forms.Form):
    side = forms.ChoiceField(label=_("Wer berichtet?"), choices=Statement.Side, widget=forms.RadioSelect)
    text = text_field(_("Was ist geschehen?"))


class OpinionForm(forms.Form):
    folded = ("dissents", "improper_deal")

    outcome = forms.ChoiceField(label=_("Wie würden Sie entscheiden?"), widget=forms.RadioSelect)
    text = text_field(_("Begründung"), required=False)
    dissents = forms.BooleanField(label=_("Auch bei gleichem Ergebnis ans Schiedsgericht geben"), required=False)
    improper_deal = improper_deal_field()

    def __init__(self, *args: Any, outcomes: dict[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["outcome"].choices = outcomes  # type: ignore[attr-defined]


class AppealForm(forms.Form):
    seat = forms.TypedChoiceField(label=_("Wer legt Einspruch ein?"), coerce=int, widget=forms.RadioSelect)
    text = text_field(_("Begründung"))

    def __init__(self, *args: Any, case: Case, **options: Any) -> None:
        super().__init__(*args, **options)
        names = [(seat, player.shown_name) for seat, player in players_at(case).items()]
        self.fields["seat"].choices = names  # type: ignore[attr-defined]


class ClausesField(forms.TypedMultipleChoiceField):
    """Takes and gives `Cited`. A proposed clause can be ticked even if it is not in force under the book."""

    def __init__(self, book: Book, proposed: Iterable[Cited]) -> None:
        offered = {each.citation: each for each in (*clauses_in_force(book), *proposed)}
        label = '{} <br><span class="soft">{}</span>'
        labels = {key: format_html(label, CLAUSES[each].title.render(gettext), key) for key, each in offered.items()}
        super().__init__(
            label=_("Regeln"),
            choices=labels,
            coerce=offered.__getitem__,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def prepare_value(self, value: Any) -> list[str]:
        return [each.citation if isinstance(each, Cited) else each for each in value or ()]


class DecisionForm(forms.Form):
    """All of a decision but the facts of a game to score."""

    def __init__(self, *args: Any, case: Case, action: Action, **options: Any) -> None:
        super().__init__(*args, **options)
        if action is Action.PLAY_ON:
            self.fields["barred"] = forms.TypedMultipleChoiceField(
                label=_("Wer darf nicht mehr reizen?"),
                choices=hands_at(case),
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        if action is Action.REDEAL and not case.findings.exists():
            self.fields["improper_deal"] = improper_deal_field()
        if action not in (Action.UPHOLD, *CHANGE_NOTHING) and ruled_on_since(case):
            label = _("Auch ersetzen, was ein späterer Fall über dieses Spiel entschieden hat")
            self.fields["overrules"] = forms.BooleanField(label=label, required=False)
        self.fields["clauses"] = ClausesField(case.book, self.initial.get("clauses", ()))
        hint = _("Nötig, wenn Sie vom Regelberater abweichen. Der Tisch liest sie, die Öffentlichkeit nicht.")
        self.fields["text"] = text_field(_("Begründung"), required=False, help_text=hint)


class PanelForm(forms.Form):
    members = forms.ModelMultipleChoiceField(
        Official.objects.none(), label=_("Mitglieder"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, *args: Any, event: Event, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial["members"] = list(event.panel.values_list("official", flat=True))
        officials = event.club.officials.exclude(user=None).exclude(is_referee=False, is_director=False)
        self.fields["members"].queryset = officials.order_by("name")  # type: ignore[attr-defined]


class SearchForm(forms.Form):
    text = forms.CharField(label=_("Stichwort"), max_length=100, required=False)
    kind = forms.ChoiceField(label=_("Art"), choices=[("", _("Alle")), *Kind.choices], required=False)
    clause = forms.CharField(label=_("Regel, etwa 3.3.9"), max_length=30, required=False)
