"""Where the books can be read two ways: what the other reading makes of a game."""

from collections.abc import Iterator
from dataclasses import replace

from skat.rules.books import BOOKS, Rule, Treatment, When, without_consent
from skat.rules.clauses import cite
from skat.rules.contracts import contract_of
from skat.rules.counts import counts_of
from skat.rules.endings import apply, rule_for
from skat.rules.facts import Book, Ending, Facts, OpenPoint
from skat.rules.phrases import phrase
from skat.rules.scoring import Outcome, score
from skat.rules.value import Level
from skat.rules.verdict import Impossible, Status, Verdict

TEXTS = {
    OpenPoint.SECURED_GAME: phrase("Wer aufgibt, verliert auch ein Spiel, das er schon gewonnen hatte."),
    OpenPoint.CONSENT_ONLINE: phrase("Auch online braucht eine Aufgabe mit weniger als neun Karten Zustimmung."),
    OpenPoint.LEFT_AT_ONCE: phrase("Wer mit neun oder zehn Handkarten geht, gibt auf und verliert wie angesagt."),
    OpenPoint.OPEN_PLAY: phrase("Misslingt das offene Spiel, bekommt der Alleinspieler alle restlichen Stiche."),
    OpenPoint.NO_TRICK: phrase("Wer Schneider ansagt und keinen Stich bekommt, verliert nicht zusätzlich Schwarz."),
    OpenPoint.SECURES_SIXTY: phrase(
        "Nach dem Wortlaut muss ein Gegenspieler, der aufdeckt, alle restlichen Stiche machen. Das misslingt hier."
    ),
}


def other_readings(facts: Facts, applied: Verdict) -> dict[OpenPoint, Verdict]:
    """The verdicts by the other reading of each point that matters to this game."""
    others = {}
    for point, rule in _other_rules(facts, applied):
        try:
            others[point] = apply(facts, replace(rule, text=TEXTS[point], via=()))
        except Impossible:
            continue  # that reading needs counts that were not given
    if facts.schneider_announced and applied.schwarz and not applied.won and _took_no_trick(facts):
        reason = cite(facts.rules, "5.2.5", TEXTS[OpenPoint.NO_TRICK])
        others[OpenPoint.NO_TRICK] = score(facts, contract_of(facts), Outcome(False, Level.SCHNEIDER, (reason,)))
    return {point: other for point, other in others.items() if _worth_showing(point, other, applied)}


def _worth_showing(point: OpenPoint, other: Verdict, applied: Verdict) -> bool:
    # A verdict that goes against a clause's letter on the strength of reports says so even if the score is the same.
    return other.score != applied.score or (point is OpenPoint.SECURES_SIXTY and applied.status is Status.SCORED)


def _took_no_trick(facts: Facts) -> bool:
    """Tells a declarer who lost Schwarz from one who made the defenders Schwarz and was still overbid."""
    if facts.ending is Ending.PLAYED:
        return not (facts.won or facts.declarer_tricks)
    return rule_for(facts).treatment is Treatment.HAND_OVER_TO_DEFENDERS


def _other_rules(facts: Facts, applied: Verdict) -> Iterator[tuple[OpenPoint, Rule]]:
    if facts.ending is Ending.PLAYED:
        return
    rule = rule_for(facts)
    online = facts.rules is Book.OSKO_2005
    resigns = facts.ending is Ending.DECLARER_RESIGNED or (online and facts.ending is Ending.DECLARER_THREW)
    if resigns and applied.won:
        yield OpenPoint.SECURED_GAME, replace(rule, treatment=Treatment.LOST_AS_ANNOUNCED)
    if resigns and online and rule.treatment is Treatment.HAND_OVER_TO_DEFENDERS and not facts.agreeing:
        yield OpenPoint.CONSENT_ONLINE, without_consent("4.3.2")
    if facts.ending is Ending.DECLARER_LEFT and _holds_nine_cards(facts):
        yield OpenPoint.LEFT_AT_ONCE, replace(rule, treatment=Treatment.LOST_AS_ANNOUNCED, clause="4.3.1")
    if rule.when is When.SECURES_SIXTY:
        yield OpenPoint.SECURES_SIXTY, BOOKS[facts.rules][facts.ending][-1]
    elif facts.ending is Ending.DEFENDER_SHOWED and not facts.claim_holds:
        yield OpenPoint.OPEN_PLAY, replace(rule, treatment=Treatment.HAND_OVER_TO_DECLARER)


def _holds_nine_cards(facts: Facts) -> bool:
    return counts_of(facts).tricks <= 1 if facts.cards_held is None else facts.cards_held >= 9
