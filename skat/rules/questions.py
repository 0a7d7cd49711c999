"""What to ask when a game ends early: only what this ending needs under this book.

`questions(book, translate, house)` is JSON-able, and is derived from the book's table::

    {
      "endings": [{"ending": "declarer_resigned", "name": "…",
                   "starts": {"none": "0", "schneider": "3", "schwarz": "4", "null": "7"}}],
      "nodes": {
        "0": {"text": "…?", "answers": [{"text": "Ja", "facts": {"agreeing": 1}, "next": "1"}, …]},
        "1": {"text": "…", "hint": "…", "next": "end",
              "numbers": [{"field": "defender_points", "text": "…", "min": 0, "max": 120, "required": true}, …]},
        "2": {"text": "…", "continues": true}
      }
    }

- `starts` names the first node by the level that the declarer needs for his announcement or bid, or "null" for a
  null game. No node there means that the ending cannot happen in such a game.
- An answer sets its `facts`, a number sets its `field`; a later one overrides an earlier one. Null leaves a
  field out, as an optional number may be. The bid is a number with `choices`, the only values that it can have.
- `"end"` is no node: the facts are complete and can be scored.
- A `continues` node says why the game goes on. Nothing is to be written.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from skat.rules.books import BOOKS, STOPS, Rule, Treatment, When, early_endings
from skat.rules.facts import Book, Ending
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.names import ENDING_NAMES, FIELD_NAMES
from skat.rules.phrases import Phrase, Translate, phrase
from skat.rules.treatments import FOR_DECLARER
from skat.rules.value import bids_under

END = "end"
YES, NO = phrase("Ja"), phrase("Nein")
Node = dict[str, Any]
Answer = tuple[Phrase, Mapping[str, object], str]

NEEDS = ("none", "schneider", "schwarz", "null")
POINTS = ("declarer_points", "defender_points")
DECLARER = ("declarer_points", "declarer_tricks")
DEFENDERS = ("defender_points", "defender_tricks")
CARDS = ("cards_held", "declarer_tricks", "defender_tricks")
RANGES = {"points": (0, 120), "tricks": (0, 9), "held": (0, 8)}
# The earliest moment with eight cards. It stands where the real counts cannot change the result.
EIGHT_CARDS = {"cards_held": 8, "defender_tricks": 1}
STANDING = phrase("Wie stand das Spiel?")
SECURES = {
    "none": phrase("Bringen allein seine Karten die Gegenpartei sicher auf 60 Augen?"),
    "schneider": phrase("Bringen allein seine Karten die Gegenpartei sicher auf 31 Augen?"),
    "schwarz": phrase("Bringen allein seine Karten der Gegenpartei sicher einen Stich?"),
}


def questions(book: Book, translate: Translate = str, house: House = BY_THE_BOOK) -> dict[str, Any]:
    nodes: list[Node] = []
    endings = [
        {
            "ending": ending.value,
            "name": ENDING_NAMES[ending].render(translate),
            "starts": {needs: _Interview(nodes, translate, book, house, ending, needs).start() for needs in NEEDS},
        }
        for ending in early_endings(book)
    ]
    return {"endings": endings, "nodes": {str(number): node for number, node in enumerate(nodes)}}


class _Interview:
    """Adds the questions of one ending to the nodes. Each method returns the name of the first node to ask."""

    def __init__(
        self, nodes: list[Node], translate: Translate, book: Book, house: House, ending: Ending, needs: str
    ) -> None:
        self.bids = bids_under(house)
        self.nodes, self.translate, self.ending = nodes, translate, ending
        self.needs, self.null = needs, needs == "null"
        self.rules = BOOKS[book][ending]
        self.asks_cards = self.rules[0].when is When.NINE_CARDS

    def start(self) -> str | None:
        if self.ending is Ending.DEFENDER_SHOWED and self.null:
            return None
        if self.ending is Ending.DEFENDERS_RESIGNED and len(self.rules) > 1:
            return self.choice(
                phrase("Wie viele Gegenspieler geben auf?"),
                (phrase("Einer"), {"agreeing": 1}, self.treat(self.rules[-1])),
                (phrase("Beide"), {"agreeing": 2}, self.treat(self.rules[0])),
            )
        return self.choose_among(self.rules)

    def choose_among(self, rules: Sequence[Rule]) -> str:
        fits = self.treat(rules[0])
        if rules[0].when is When.ALWAYS:
            return fits
        otherwise = self.choose_among(rules[1:])
        if rules[0].when is When.NINE_CARDS:
            return self.choice(
                phrase("Wie viele Karten hat der Alleinspieler noch auf der Hand?"),
                (phrase("Zehn"), {"cards_held": 10}, fits),
                (phrase("Neun"), {"cards_held": 9}, fits),
                (phrase("Acht oder weniger"), EIGHT_CARDS, otherwise),
            )
        text, field, yes, no = self.condition(rules[0].when)
        return self.choice(text, (YES, {field: yes}, fits), (NO, {field: no}, otherwise))

    def condition(self, when: When) -> tuple[Phrase, str, int, int]:
        """The question, its field, and the field's value for yes and for no."""
        if when is When.ONE_AGREES:
            return phrase("Stimmt mindestens ein Gegenspieler zu?"), "agreeing", 1, 0
        if when is When.BOTH_AGREE:
            return phrase("Sind beide Gegenspieler einverstanden?"), "agreeing", 2, 0
        if when is When.RESERVATION:
            text = phrase("Hat er dabei zutreffend eingeschränkt, etwa „Einen Stich gebe ich ab“?")
            return text, "with_reservation", True, False
        if when is When.SECURES_SIXTY:
            return SECURES[self.needs], "secures_sixty", True, False
        if self.ending is Ending.DEFENDER_SHOWED:
            text = phrase("Macht er selbst alle restlichen Stiche, wie die Karten auch liegen und fallen?")
        elif self.null:
            text = phrase("Bleibt der Alleinspieler bis zum Ende ohne Stich?")
        else:
            text = phrase("Macht der Alleinspieler alle restlichen Stiche?")
        return text, "claim_holds", True, False

    def treat(self, rule: Rule) -> str:
        if rule.treatment is Treatment.CONTINUES:
            return self.continues(rule.text)
        if rule.treatment is Treatment.LOSES_THE_BID:
            return self.numbers(phrase("Wie hoch war gereizt? Ohne Gebot zählt 18."), optional=["bid"])
        if rule.treatment in (Treatment.LOST_AS_ANNOUNCED, Treatment.LOSES_A_GRAND):
            return END
        counts = self.null_counts(rule) if self.null else self.counts(rule)
        if rule.allows_play_on:
            return self.play_on(rule, counts)
        return self.claimed(rule, counts) if rule.grants_claimed and not self.null else counts

    def play_on(self, rule: Rule, otherwise: str) -> str:
        if rule.treatment in FOR_DECLARER:
            text = phrase("Verlangt der Alleinspieler, dass weitergespielt wird?")
        else:
            text = phrase("Verlangt die Gegenpartei, dass weitergespielt wird?")
        goes_on = self.continues(phrase("Wird weitergespielt, bleibt der Vorfall ohne Folgen."))
        return self.choice(text, (NO, {"play_on": False}, otherwise), (YES, {"play_on": True}, goes_on))

    def claimed(self, rule: Rule, otherwise: str) -> str:
        return self.choice(
            phrase("Hat er dabei eine Stufe verlangt?"),
            (NO, {"claimed": None}, otherwise),
            (phrase("Schneider"), {"claimed": "schneider"}, self.at_a_stop(rule, "schneider")),
            (phrase("Schwarz"), {"claimed": "schwarz"}, self.at_a_stop(rule, "schwarz")),
        )

    def null_counts(self, rule: Rule) -> str:
        if rule.treatment not in FOR_DECLARER:
            return END
        text = phrase("Hat der Alleinspieler schon einen Stich?")
        return self.choice(text, (NO, {"declarer_tricks": 0}, END), (YES, {"declarer_tricks": 1}, END))

    def at_a_stop(self, rule: Rule, level: str) -> str:
        """Without a level at stake, the counts matter only once a side has decided the game."""
        if self.ending is Ending.DEFENDER_SHOWED and rule.treatment in FOR_DECLARER:
            return self.standing(DEFENDERS, POINTS)  # the other reading is a hand-over
        tricks = ("defender_tricks",) if "schwarz" in (level, self.needs) else ()
        counts = self.standing(CARDS if self.asks_cards else (), (*POINTS, *tricks))
        if level != "none":
            return counts
        return self.choice(phrase("Hatte eine Partei schon 60 Augen oder mehr?"), (NO, {}, END), (YES, {}, counts))

    def counts(self, rule: Rule) -> str:
        if rule.treatment in STOPS:
            return self.at_a_stop(rule, self.needs)
        cards = CARDS if self.asks_cards else ()
        keeps = DEFENDERS if rule.treatment in FOR_DECLARER else DECLARER
        if not rule.limits_schwarz:
            return self.standing((*cards, *keeps))
        trickless = END if keeps is DEFENDERS else self.standing(("cards_held", "defender_tricks", keeps[0]))
        none = dict.fromkeys(keeps, 0) if keeps is DEFENDERS else {keeps[1]: 0}
        return self.choice(
            phrase("Hat die Partei, die hingeworfen hat, schon einen Stich?"),
            (YES, {}, self.standing((*cards, *keeps))),
            (NO, none, self.sure_trick(trickless)),
        )

    def sure_trick(self, then: str) -> str:
        return self.choice(
            phrase("Hätte sie sicher einen gemacht, weil sie den Kreuz-Buben oder die drei anderen Buben hält?"),
            (YES, {"schwarz_possible": False}, then),
            (NO, {"schwarz_possible": True}, then),
        )

    def choice(self, text: Phrase, *answers: Answer) -> str:
        listed = [
            {"text": label.render(self.translate), "facts": dict(facts), "next": then} for label, facts, then in answers
        ]
        return self.add(text, answers=listed)

    def standing(self, required: Sequence[str], optional: Sequence[str] = ()) -> str:
        hint = phrase("Es zählen nur fertige Stiche.")
        if set(optional) - set(required):
            hint = phrase("Es zählen nur fertige Stiche. Leer heißt: so wenig wie möglich.")
        return self.numbers(STANDING, required, optional, hint=hint.render(self.translate))

    def numbers(self, text: Phrase, required: Sequence[str] = (), optional: Sequence[str] = (), **more: str) -> str:
        fields = [field for field in FIELD_NAMES if field in (*required, *optional)]
        return self.add(text, numbers=[self.number(field, field in required) for field in fields], next=END, **more)

    def number(self, field: str, required: bool) -> Node:
        number = {"field": field, "text": FIELD_NAMES[field].render(self.translate), "required": required}
        if field == "bid":
            return number | {"min": self.bids[0], "max": self.bids[-1], "choices": list(self.bids)}
        least, most = RANGES[field.split("_")[1]]
        return number | {"min": least, "max": most}

    def continues(self, text: Phrase) -> str:
        return self.add(text, continues=True)

    def add(self, text: Phrase, **parts: object) -> str:
        node = {"text": text.render(self.translate), **parts}
        if node not in self.nodes:
            self.nodes.append(node)
        return str(self.nodes.index(node))
