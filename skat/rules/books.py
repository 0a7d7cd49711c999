"""The three rule books, each a table from ending to treatment and clause. The first rule that fits applies."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from skat.rules.facts import Book, Ending
from skat.rules.phrases import Phrase, phrase


class Treatment(Enum):
    CONTINUES = auto()
    REFUSED = auto()
    LOST_AS_ANNOUNCED = auto()
    STOP_AGAINST_DECLARER = auto()
    STOP_AGAINST_DEFENDERS = auto()
    HAND_OVER_TO_DECLARER = auto()
    HAND_OVER_TO_DEFENDERS = auto()
    LOSES_THE_BID = auto()
    LOSES_A_GRAND = auto()


class When(Enum):
    ALWAYS = auto()
    NINE_CARDS = auto()  # or ten
    ONE_AGREES = auto()
    BOTH_AGREE = auto()
    RESERVATION = auto()
    CLAIM_HOLDS = auto()
    SECURES_SIXTY = auto()


STOPS = (Treatment.STOP_AGAINST_DECLARER, Treatment.STOP_AGAINST_DEFENDERS)


@dataclass(frozen=True)
class Rule:
    treatment: Treatment
    clause: str
    text: Phrase
    when: When = When.ALWAYS
    via: "tuple[tuple[str, Phrase], ...]" = ()  # clauses that lead to this one
    limits_schwarz: bool = False  # a Schwarz that cannot happen counts as Schneider
    grants_claimed: bool = False

    @property
    def allows_play_on(self) -> bool:
        return self.treatment in STOPS and self.when not in (When.ONE_AGREES, When.BOTH_AGREE)


Rules = tuple[Rule, ...]


def _with_nine_cards(clause: str) -> Rule:
    text = phrase("Mit neun oder zehn Handkarten darf der Alleinspieler aufgeben. Er verliert das angesagte Spiel.")
    return Rule(Treatment.LOST_AS_ANNOUNCED, clause, text, When.NINE_CARDS)


def without_consent(clause: str) -> Rule:
    text = phrase(
        "Mit weniger als neun Handkarten kann der Alleinspieler nur aufgeben, wenn ein Gegenspieler zustimmt."
    )
    return Rule(Treatment.CONTINUES, clause, text)


def _at_a_table(section: str, *, limits_schwarz: bool) -> dict[Ending, Rules]:
    """What both editions of the ISkO say, under the number that each gives the section on giving up."""
    nine_cards = _with_nine_cards(f"{section}.1")
    agreed = phrase("Der Alleinspieler gibt auf, und ein Gegenspieler stimmt zu.")
    gave_up = phrase("Gibt ein Gegenspieler auf, gilt das für beide.")
    threw = phrase("Wer die Karten offen hinwirft, behält nur, was seine Partei schon hat.")
    thrown = Rule(Treatment.HAND_OVER_TO_DEFENDERS, f"{section}.6", threw, limits_schwarz=limits_schwarz)
    open_holds = phrase("Der Gegenspieler spielt offen und macht sicher alle restlichen Stiche.")
    open_secures = phrase(
        "Der Gegenspieler deckt auf und schlägt den Alleinspieler sicher mit den eigenen Karten. Das ist kein Verstoß."
    )
    open_fails = phrase("Der Gegenspieler spielt offen, macht aber nicht sicher alle restlichen Stiche.")
    stand_in = phrase("Verlässt jemand den Tisch, wird das nicht gewertet: Die Spielleitung benennt einen Ersatz.")
    return dict.fromkeys(LEAVING, (Rule(Treatment.REFUSED, "", stand_in),)) | {
        Ending.DECLARER_RESIGNED: (
            nine_cards,
            Rule(Treatment.STOP_AGAINST_DECLARER, f"{section}.2", agreed, When.ONE_AGREES),
            without_consent(f"{section}.2"),
        ),
        Ending.DECLARER_THREW: (nine_cards, thrown),
        Ending.DEFENDERS_RESIGNED: (Rule(Treatment.STOP_AGAINST_DEFENDERS, f"{section}.3", gave_up),),
        Ending.DEFENDER_THREW: (replace(thrown, treatment=Treatment.HAND_OVER_TO_DECLARER),),
        Ending.DEFENDER_SHOWED: (
            Rule(Treatment.HAND_OVER_TO_DEFENDERS, f"{section}.5", open_holds, When.CLAIM_HOLDS),
            Rule(Treatment.STOP_AGAINST_DECLARER, section, open_secures, When.SECURES_SIXTY),
            Rule(Treatment.STOP_AGAINST_DEFENDERS, f"{section}.5", open_fails),
        ),
    }


LEAVING = (Ending.DECLARER_LEFT, Ending.DEFENDER_LEFT, Ending.LEFT_DURING_BIDDING, Ending.LEFT_BEFORE_BIDDING)

_FAULTS: dict[Ending, Rules] = {
    Ending.DECLARER_FAULT: (
        Rule(Treatment.STOP_AGAINST_DECLARER, "4.1", phrase("Der Regelverstoß des Alleinspielers beendet das Spiel.")),
    ),
    Ending.DEFENDER_FAULT: (
        Rule(Treatment.STOP_AGAINST_DEFENDERS, "4.1", phrase("Der Regelverstoß der Gegenpartei beendet das Spiel.")),
    ),
}

_SHOWING_OFFERS = (
    Rule(
        Treatment.STOP_AGAINST_DEFENDERS,
        "4.4.4",
        phrase("Der Alleinspieler zeigt seine Karten, und beide Gegenspieler nehmen die Abkürzung an."),
        When.BOTH_AGREE,
        grants_claimed=True,
    ),
    Rule(
        Treatment.CONTINUES,
        "4.4.4",
        phrase("Nicht beide Gegenspieler stimmen zu. Der Alleinspieler spielt mit offenen Karten weiter."),
    ),
)

_SHOWING_CLAIMS = (
    Rule(
        Treatment.CONTINUES,
        "4.3.4",
        phrase("Mit einer zutreffenden Einschränkung behauptet das Zeigen der Karten nichts."),
        When.RESERVATION,
    ),
    Rule(
        Treatment.HAND_OVER_TO_DECLARER,
        "4.3.4",
        phrase("Wer seine Karten zeigt, behauptet alle restlichen Stiche, im Nullspiel keinen. Das trifft zu."),
        When.CLAIM_HOLDS,
    ),
    Rule(
        Treatment.STOP_AGAINST_DECLARER,
        "4.3.4",
        phrase("Wer seine Karten zeigt, behauptet alle restlichen Stiche, im Nullspiel keinen. Das trifft nicht zu."),
    ),
)

_REST_GOES_OVER = phrase("Wer online aufgibt, überlässt der anderen Partei alle restlichen Stiche.")
_LEFT = phrase("Wer nach der Ansage den Tisch verlässt, überlässt der anderen Partei alle restlichen Stiche.")
_RESIGNS_ONLINE = Rule(
    Treatment.HAND_OVER_TO_DEFENDERS,
    "4.3.7",
    _REST_GOES_OVER,
    via=(("4.3.3", phrase("Online beendet die Aufgabe des Alleinspielers das Spiel.")),),
)
_ONLINE: dict[Ending, Rules] = {
    Ending.DECLARER_RESIGNED: (_with_nine_cards("4.3.1"), _RESIGNS_ONLINE),
    Ending.DECLARER_THREW: (
        _with_nine_cards("4.3.1"),
        replace(_RESIGNS_ONLINE, via=(("4.3.6", phrase("Online gilt das Hinwerfen der Karten als Aufgabe.")),)),
    ),
    Ending.DEFENDERS_RESIGNED: (
        Rule(
            Treatment.HAND_OVER_TO_DECLARER,
            "4.3.7",
            _REST_GOES_OVER,
            When.BOTH_AGREE,
            via=(("4.3.3", phrase("Beide Gegenspieler geben auf.")),),
        ),
        Rule(Treatment.CONTINUES, "4.3.3", phrase("Online endet das Spiel erst, wenn beide Gegenspieler aufgeben.")),
    ),
    Ending.DEFENDER_THREW: (
        Rule(Treatment.REFUSED, "4.3.6", phrase("Online kann ein Gegenspieler seine Karten nicht hinwerfen.")),
    ),
    Ending.DECLARER_SHOWED: (
        Rule(Treatment.CONTINUES, "4.3.4", phrase("Online behauptet der Alleinspieler mit offenen Karten nichts.")),
    ),
    Ending.DEFENDER_SHOWED: (
        Rule(Treatment.REFUSED, "4.3.5", phrase("Online kann ein Gegenspieler nicht offen spielen.")),
    ),
    Ending.DECLARER_LEFT: (Rule(Treatment.HAND_OVER_TO_DEFENDERS, "Freiflug", _LEFT),),
    Ending.DEFENDER_LEFT: (Rule(Treatment.HAND_OVER_TO_DECLARER, "Freiflug", _LEFT),),
    Ending.LEFT_DURING_BIDDING: (
        Rule(
            Treatment.LOSES_THE_BID,
            "Freiflug",
            phrase("Wer zwischen Reizbeginn und Ansage den Tisch verlässt, verliert ein Spiel zum Reizwert."),
        ),
    ),
    Ending.LEFT_BEFORE_BIDDING: (
        Rule(
            Treatment.LOSES_A_GRAND,
            "Freiflug",
            phrase("Wer vor dem Reizen den Tisch verlässt, verliert einen einfachen Grand."),
        ),
    ),
}

BOOKS: dict[Book, dict[Ending, Rules]] = {
    Book.ISKO_2018: _FAULTS | _at_a_table("4.4", limits_schwarz=True) | {Ending.DECLARER_SHOWED: _SHOWING_OFFERS},
    Book.ISKO_1999: _FAULTS | _at_a_table("4.3", limits_schwarz=False) | {Ending.DECLARER_SHOWED: _SHOWING_CLAIMS},
    Book.OSKO_2005: _FAULTS | _ONLINE,
}


def early_endings(book: Book) -> list[Ending]:
    """The early endings that this book knows. Leaving comes first: online it is what a table has to enter itself."""
    rules = BOOKS[book]
    known = [ending for ending in Ending if ending in rules and rules[ending][0].treatment is not Treatment.REFUSED]
    return sorted(known, key=lambda ending: ending not in LEAVING)
