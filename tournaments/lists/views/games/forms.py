"""One game's facts as a form that asks only what the answers so far make necessary.

In a view, `form = GameForm.of(request, book=…, declarers={seat: name}, facts=…)`; a valid form's `cleaned_data` holds
`facts` and `declarer`. In a template, the macro `game_form(form)` of `lists/games/_game_form.html` goes inside
the <form>. It redraws itself, and shows the score, by asking the same page again with GET.
"""

from collections.abc import Mapping
from typing import Any, Self

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from skat.rules.books import early_endings
from skat.rules.cards import GameType
from skat.rules.choices import ANNOUNCEMENTS, LEVELS, NULL_ANNOUNCEMENTS
from skat.rules.counts import ALL_POINTS, ALL_TRICKS
from skat.rules.facts import NOTHING_ANNOUNCED, Book, Ending, Facts
from skat.rules.judge import judge
from skat.rules.names import ENDING_NAMES, GAME_NAMES
from skat.rules.played import COUNT_FIELDS
from skat.rules.questions import END, Node, questions
from skat.rules.value import BASE_VALUES, BIDS, Contract
from skat.rules.verdict import Status, Verdict
from tournaments.lists.views.games import fields
from tournaments.lists.views.games.prefill import as_typed

Given = dict[str, Any]
DEFAULTS = {
    "ending": Ending.PLAYED.value,
    "announcement": "none",
    "null_announcement": "none",
    "level": "none",
    "bid": BIDS[0],
}
# What stays in hidden fields while it is not asked, so that a wrong tap loses nothing.
KEPT = (
    *("declarer", "game", "matadors", "announcement", "null_announcement", "bid", "charged_game", "charged_matadors"),
    *("won", "level", "cards_held", "schwarz_possible", *COUNT_FIELDS),
)


class GameForm(forms.Form):
    """Without a `book` it asks what any of the three needs. With `readings`, it offers the other reading."""

    use_required_attribute = False

    def __init__(
        self,
        data: Mapping[str, Any] | None = None,
        *,
        book: Book | str | None = None,
        declarers: Mapping[int, str] | None = None,
        facts: Facts | None = None,
        declarer: int | None = None,
        readings: bool = False,
        typed: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(data, **options)
        stored = typed or {"declarer": declarer, **(as_typed(facts) if facts else {})}
        self.initial = {**DEFAULTS, **stored, **self.initial}
        self.books = [Book(book)] if book else list(Book)
        self.asked: list[str] = []
        self.counts: list[str] = []
        self.rare: list[str] = []
        self.counts_intro = ""
        self._unanswered = 0
        self.facts_by_book = self._interview(declarers)
        if readings and book:
            self._offer_readings(Book(book))

    @classmethod
    def of(cls, request: HttpRequest, **options: Any) -> Self:
        if request.method == "POST":
            return cls(request.POST, **options)
        return cls(typed=request.GET.dict() if "ending" in request.GET else None, **options)

    @property
    def verdicts(self) -> dict[Book, Verdict | None]:
        """None where answers are still missing."""
        return {book: judge(facts) if facts else None for book, facts in self.facts_by_book.items()}

    @property
    def uses_rare(self) -> bool:
        return any(self[name].value() not in (None, "") for name in self.rare)

    @property
    def kept(self) -> dict[str, Any]:
        source = self.data if self.is_bound else self.initial
        names = [name for name in source if name in KEPT or name.startswith("ask_")]
        return {name: source[name] for name in names if name not in self.fields and source[name] not in (None, "")}

    def clean(self) -> dict[str, Any]:
        facts = self.facts_by_book[self.books[0]]
        if facts and (verdict := judge(facts)).status is Status.INVALID:
            for error in verdict.errors:
                self.add_error(error.field if error.field in self.fields else None, error.text.render(_))
        return {"declarer": None, **self.cleaned_data, "facts": facts}

    def _ask(self, name: str, field: forms.Field, group: list[str] | None = None) -> Any:
        """Adds the field, and returns its answer if it has a valid one."""
        if name not in self.fields:
            (self.asked if group is None else group).append(name)
        if name not in self.fields or field.required:
            self.fields[name] = field
            # After Back, a browser would put old answers beside a score that was worked out without them.
            field.widget.attrs["autocomplete"] = "off"
        try:
            return field.clean(self.data.get(name) if self.is_bound else self.initial.get(name))
        except forms.ValidationError:
            self._unanswered += 1
            return None

    def _interview(self, declarers: Mapping[int, str] | None) -> dict[Book, Facts | None]:
        known = {Ending.PLAYED, Ending.PASSED}.union(*map(early_endings, self.books))
        endings = fields.named(ENDING_NAMES, [ending for ending in Ending if ending in known])
        ending = self._ask("ending", fields.menu(_("Wie endete das Spiel?"), endings, coerce=Ending))
        if declarers and ending is not Ending.PASSED:
            text = _("Wer hat den Tisch verlassen?") if ending in NOTHING_ANNOUNCED else _("Alleinspieler")
            self._ask("declarer", fields.radios(text, declarers.items(), coerce=int))
            self._unanswered = int(ending is None)  # the score does not depend on who declared
        given = {"ending": ending} | ({} if ending in NOTHING_ANNOUNCED else self._contract())
        if ending is Ending.PLAYED:
            given |= self._result(given)
        missing = self._unanswered
        return {book: self._facts(book, given, missing) for book in self.books}

    def _facts(self, book: Book, given: Given, missing: int) -> Facts | None:
        self._unanswered = missing
        given = given | self._early_end(book, given)
        if self._unanswered:
            return None
        return Facts(rules=book, **{name: value for name, value in given.items() if value is not None})

    def _contract(self) -> Given:
        game = self._ask("game", fields.radios(_("Spiel"), fields.named(GAME_NAMES, GameType), coerce=GameType))
        null = game is GameType.NULL
        given: Given = {"game": game}
        if not null:
            given["matadors"] = self._ask("matadors", fields.matadors(_("Spitzen"), game or GameType.CLUBS))
            given["schwarz_possible"] = self._ask("schwarz_possible", fields.schwarz_possible(), self.rare)
        # Ouvert means one thing in a null and another in a suit or grand, so neither answer stands for the other.
        announcement = self._ask("null_announcement" if null else "announcement", fields.announcement(null=null))
        given |= (NULL_ANNOUNCEMENTS if null else ANNOUNCEMENTS)[announcement or "none"]
        given["bid"] = self._ask("bid", fields.bid()) or BIDS[0]
        if null and Contract(game, hand="hand" in given, ouvert="ouvert" in given).value() < given["bid"]:
            given["charged_as"] = self._charged_as()
        return given

    def _charged_as(self) -> Given:
        text = _("Das Nullspiel ist überreizt. Als welches Spiel wird es verloren?")
        game = self._ask("charged_game", fields.radios(text, fields.named(GAME_NAMES, BASE_VALUES), coerce=GameType))
        matadors = fields.matadors(_("Spitzen in diesem Spiel"), game or GameType.CLUBS)
        return {"game": game, "matadors": self._ask("charged_matadors", matadors)}

    def _result(self, given: Given) -> Given:
        counted = {
            name: self._ask(name, fields.count(fields.label(name), most), self.rare)
            for name, most in (("declarer_points", ALL_POINTS), ("declarer_tricks", ALL_TRICKS))
        }
        won = self._ask("won", fields.won(required=set(counted.values()) == {None}))
        level = None if given["game"] is GameType.NULL else self._ask("level", fields.level())
        return counted | {"won": won} | LEVELS[level or "none"]

    def _early_end(self, book: Book, given: Given) -> Given:
        if given["ending"] not in early_endings(book):
            return {}
        tree, answers = questions(book, _), {}
        starts = next(each for each in tree["endings"] if each["ending"] == given["ending"])
        name = starts["starts"]["null" if given.get("game") is GameType.NULL else "schwarz"]
        while name not in (None, END):
            facts, name = self._answer(tree["nodes"][name])
            answers.update(facts)
        return answers

    def _answer(self, node: Node) -> tuple[Given, str | None]:
        if "answers" in node:
            index = self._ask(fields.question_name(node), fields.question(node))
            return ({}, None) if index is None else (node["answers"][index]["facts"], node["answers"][index]["next"])
        if "numbers" in node:
            self.counts_intro = self.counts_intro or node["text"]
            return {number["field"]: self._number(number) for number in node["numbers"]}, node["next"]
        return {}, None

    def _number(self, number: Node) -> Any:
        field = fields.count(number["text"], number["max"], required=number["required"])
        return self._ask(number["field"], fields.bid() if "choices" in number else field, self.counts)

    def _offer_readings(self, book: Book) -> None:
        facts = self.facts_by_book[book]
        if not facts or not (others := judge(facts).readings):
            return
        choices = {"": _("Die übliche Lesart")} | {str(other.point): other.text.render(_) for other in others}
        chosen = self.initial.get("other_reading")
        self.initial["other_reading"] = others[0].point if chosen is True else chosen if chosen in choices else ""
        # In no group: it stands beside the score, since the counts decide whether there is a choice.
        point = self._ask("other_reading", fields.radios(_("Lesart"), choices.items(), required=False), [])
        self.facts_by_book[book] = Facts.model_validate(facts.model_dump() | {"other_reading": point or False})
