"""The adviser's forms. All that has been tapped so far travels in the query, so nothing is stored."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rulings.cases import consult, latest_finding
from rulings.models import Case, Kind
from skat.rules.cards import DECK, GameType
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES, Advice, Player
from skat.rules.disputes.auction import AuctionAdvice
from skat.rules.disputes.bidding import Act
from skat.rules.facts import Book
from skat.rules.names import GAME_NAMES
from skat.rules.phrases import Phrase
from skat.rules.value import BIDS
from skat.rules.verdict import Verdict

MAX_STEPS = 80
MIXES = "mixes"  # takes the skat, and the two cards can no longer be told
PLACES = (*HANDS, "trick")


def radios(label: Any, names: dict[Any, Phrase], among: Any = None) -> forms.ChoiceField:
    def choices() -> list[tuple[str, str]]:
        return [(str(value), names[value].render(gettext)) for value in among or names]

    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


def number(label: Any, least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


class Tool(forms.Form):
    """Always bound: to its defaults, to the case's latest finding, or to what was tapped."""

    kind: Kind
    defaults: dict[str, Any] = {}
    use_required_attribute = False

    def __init__(self, query: QueryDict, case: Case | None) -> None:
        self.case = case
        self.query = query.copy()
        if "tapped" not in query:
            self._start()
        super().__init__(self.query)
        self.refusal: Verdict | None = None
        self.tap()
        self.facts = self._facts(self.read()) if self.is_valid() else None
        self.advice = self.facts and consult(self.facts)

    def _start(self) -> None:
        finding = self.case and latest_finding(self.case, self.kind)
        for name, value in (self.defaults | self.resume(finding.facts if finding else None)).items():
            self.query.setlist(name, value if isinstance(value, list) else [value])

    def _facts(self, read: dict[str, Any]) -> dict[str, Any]:
        return {"kind": self.kind.value, "rules": (self.case.book if self.case else Book.ISKO_2018).value, **read}

    @property
    def state(self) -> list[tuple[str, str]]:
        """What to send to get these facts again, without repeating the last tap."""
        names = [*self.fields, "step", *PLACES]
        return [(name, value) for name in names for value in self.query.getlist(name) if value]

    def resume(self, facts: dict[str, Any] | None) -> dict[str, Any]:
        return facts or {}

    def tap(self) -> None:
        """Apply the button that was tapped to the query."""

    def read(self) -> dict[str, Any]:
        return self.cleaned_data


class AuctionTool(Tool):
    kind = Kind.AUCTION
    defaults = {"who": Player.MIDDLEHAND, "value": BIDS[0]}

    who = radios(_("Wer?"), PLAYER_NAMES)
    value = forms.TypedChoiceField(label=_("Reizwert"), choices=[(bid, bid) for bid in BIDS], coerce=int)
    late = forms.BooleanField(label=_("Erst nach dem Reizen bemerkt"), required=False)
    other_reading = forms.BooleanField(label=_("Die andere Lesart anwenden"), required=False)

    def resume(self, facts: dict[str, Any] | None) -> dict[str, Any]:
        if not facts:
            return {}
        return {"step": list(map(_as_step, facts["events"])), "other_reading": facts.get("other_reading", False)}

    @property
    def steps(self) -> list[str]:
        return self.query.getlist("step")[:MAX_STEPS]

    def tap(self) -> None:
        does = self.query.get("does")
        if does == "undo":
            self.query.setlist("step", self.steps[:-1])
        elif does:
            self._add(".".join([self.query.get("who", ""), does, self._detail(does)]))
        advice = self._try(self.steps)
        if isinstance(advice, AuctionAdvice) and (does or "tapped" not in self.query):
            self.query["value"] = str(next((bid for bid in BIDS if bid > (advice.bid or 0)), BIDS[-1]))

    def _detail(self, does: str) -> str:
        return self.query.get("value", "") if does == Act.BID else "late" if self.query.get("late") else ""

    def _add(self, step: str) -> None:
        answer = self._try([*self.steps, step])
        if isinstance(answer, Verdict):
            self.refusal = answer
        else:
            self.query.appendlist("step", step)
            self.query.pop("late", None)

    def _try(self, steps: list[str]) -> Advice | Verdict:
        return consult(self._facts(self._told(steps)))

    def _told(self, steps: list[str]) -> dict[str, Any]:
        return {"events": list(map(_as_event, steps)), "other_reading": bool(self["other_reading"].value())}

    def read(self) -> dict[str, Any]:
        return self._told(self.steps)


def _as_step(event: dict[str, Any]) -> str:
    does = MIXES if event["does"] == Act.TAKE_SKAT and not event.get("identifiable", True) else event["does"]
    return f"{event['who']}.{does}.{event['value'] if does == Act.BID else 'late' if event.get('noticed_late') else ''}"


def _as_event(step: str) -> dict[str, Any]:
    who, does, detail = [*step.split("."), "", ""][:3]
    event: dict[str, Any] = {"who": who, "does": does}
    if does == MIXES:
        event |= {"does": Act.TAKE_SKAT.value, "identifiable": False}
    if does == Act.BID:
        event["value"] = {str(bid): bid for bid in BIDS}.get(detail)
    return event | ({"noticed_late": True} if detail == "late" else {})


class MisdealTool(Tool):
    kind = Kind.MISDEAL
    defaults = {"noticed": "after_auction", "declarer_cards": 10, "first": 10, "second": 10}

    noticed = forms.ChoiceField(
        label=_("Wann fiel es auf?"),
        choices={"during_auction": _("Vor dem Ende des Reizens"), "after_auction": _("Nach dem Reizen")},
        widget=forms.RadioSelect,
    )
    declarer_cards = number(_("Karten des Alleinspielers"), 0, 32, help_text=_("Ohne Skat, gespielte mitgezählt."))
    first = number(_("Karten des einen Gegenspielers"), 0, 32)
    second = number(_("Karten des anderen Gegenspielers"), 0, 32)

    def resume(self, facts: dict[str, Any] | None) -> dict[str, Any]:
        return facts | dict(zip(("first", "second"), facts["defender_cards"], strict=True)) if facts else {}

    def read(self) -> dict[str, Any]:
        counts = dict(self.cleaned_data)
        return {"defender_cards": [counts.pop("first"), counts.pop("second")], **counts}


class WrongDealerTool(Tool):
    kind = Kind.WRONG_DEALER
    defaults = {"seats": 4, "noticed_in": 1}

    seats = forms.TypedChoiceField(
        label=_("Spieler am Tisch"), choices=[(size, size) for size in (3, 4, 5)], coerce=int, widget=forms.RadioSelect
    )
    noticed_in = number(_("In welchem Spiel fiel es auf?"), 1, 120)
    began_in = number(
        _("In welchem Spiel gab zuerst der Falsche?"),
        1,
        120,
        required=False,
        help_text=_("Leer lassen, wenn es sich nicht klären lässt."),
    )

    def resume(self, facts: dict[str, Any] | None) -> dict[str, Any]:
        return facts or ({"noticed_in": self.case.number} if self.case else {})

    def tap(self) -> None:
        if self.case:
            del self.fields["seats"]

    def read(self) -> dict[str, Any]:
        if self.case is None:
            return self.cleaned_data
        game_list = self.case.game_list
        return self.cleaned_data | {"seats": game_list.size, "fourth_joins_at": game_list.fourth_joins_at}


class ClaimTool(Tool):
    kind = Kind.CLAIM
    defaults = {"game": GameType.GRAND} | dict.fromkeys(("declarer", "claimant", "lead", "to"), Player.FOREHAND)

    game = radios(_("Spiel"), GAME_NAMES)
    declarer = radios(_("Alleinspieler"), PLAYER_NAMES, HANDS)
    claimant = radios(_("Wer zeigt seine Karten?"), PLAYER_NAMES, HANDS)
    lead = radios(_("Wer spielt zu diesem Stich aus?"), PLAYER_NAMES, HANDS)

    def resume(self, facts: dict[str, Any] | None) -> dict[str, Any]:
        return facts | facts["hands"] if facts else {}

    def cards(self, place: str) -> list[str]:
        return [card for card in self.query.getlist(place) if card in DECK][: len(DECK)]

    @property
    def places(self) -> dict[str, str]:
        return {card: place for place in PLACES for card in self.cards(place)}

    def tap(self) -> None:
        """A tap gives the card to the chosen place, or takes it away from there."""
        card, target = self.query.get("card", ""), self.query.get("to", "")
        was_there = card in self.cards(target)
        for place in PLACES:
            others = [other for other in self.cards(place) if other != card]
            self.query.setlist(place, [*others, card] if place == target and not was_there else others)

    def read(self) -> dict[str, Any]:
        return self.cleaned_data | {
            "hands": {hand.value: self.cards(hand) for hand in HANDS},
            "trick": self.cards("trick"),
        }


TOOLS: dict[str, type[Tool]] = {tool.kind: tool for tool in (AuctionTool, MisdealTool, WrongDealerTool, ClaimTool)}
