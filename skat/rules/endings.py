"""A game that ends early: find the book's rule, and apply its treatment."""

from skat.rules.books import BOOKS, STOPS, Rule, Treatment, When
from skat.rules.cards import GameType
from skat.rules.clauses import cite
from skat.rules.contracts import contract_of
from skat.rules.counts import counts_at_early_end
from skat.rules.facts import Ending, Facts
from skat.rules.phrases import phrase
from skat.rules.scoring import Outcome, forfeit, house_values, score
from skat.rules.treatments import hand_over, secured, stop
from skat.rules.value import Contract
from skat.rules.verdict import Impossible, Reason, Status, Verdict


def rule_for(facts: Facts) -> Rule:
    rule = next(rule for rule in BOOKS[facts.rules][facts.ending] if _holds(rule.when, facts))
    if rule.treatment is Treatment.REFUSED:
        raise Impossible("ending", rule.text, *_reasons(facts, rule))
    if facts.ending is Ending.DEFENDERS_RESIGNED and facts.agreeing == 0:
        raise Impossible("agreeing", phrase("Bitte geben Sie an, ob ein Gegenspieler aufgibt oder beide."))
    if facts.ending is Ending.DEFENDER_SHOWED and facts.game is GameType.NULL:
        raise Impossible("ending", phrase("Offenes Spiel eines Gegenspielers gibt es nur im Farbspiel und im Grand."))
    return rule


def apply(facts: Facts, rule: Rule) -> Verdict:
    reasons = _reasons(facts, rule)
    if rule.treatment is Treatment.LOSES_THE_BID:
        return forfeit(facts, facts.bid, reasons)
    if rule.treatment is Treatment.LOSES_A_GRAND:
        grand = Contract(GameType.GRAND, matadors=1, house=facts.house)
        return forfeit(facts, grand.value(), (*reasons, *house_values(grand)))
    contract, counts = contract_of(facts), counts_at_early_end(facts)
    if rule.when is When.SECURES_SIXTY and secured(contract, counts):
        text = phrase(
            "Mit %(points)s Augen hat der Alleinspieler schon gewonnen. Die Gegenpartei kann ihn nicht mehr schlagen.",
            points=counts.declarer.points,
        )
        raise Impossible("secures_sixty", text)
    if rule.treatment is Treatment.CONTINUES:
        return Verdict(status=Status.CONTINUES, reasons=reasons)
    if facts.play_on and rule.allows_play_on:
        text = phrase("Die andere Partei verlangt, dass weitergespielt wird. Damit bleibt der Vorfall ohne Folgen.")
        return Verdict(status=Status.CONTINUES, reasons=(*reasons, cite(facts.rules, "4.1.6", text)))
    if facts.play_on:
        reasons += (cite(facts.rules, "4.1.6", phrase("Weiterspielen lässt sich hier nicht mehr verlangen.")),)
    if rule.treatment is Treatment.LOST_AS_ANNOUNCED:
        outcome = Outcome(won=False)
    else:
        outcome = (stop if rule.treatment in STOPS else hand_over)(facts, contract, counts, rule)
    return score(facts, contract, Outcome(outcome.won, outcome.level, reasons + outcome.reasons))


def _reasons(facts: Facts, rule: Rule) -> tuple[Reason, ...]:
    return tuple(cite(facts.rules, clause, text) for clause, text in (*rule.via, (rule.clause, rule.text)) if clause)


def _holds(when: When, facts: Facts) -> bool:
    match when:
        case When.ALWAYS:
            return True
        case When.NINE_CARDS:
            if facts.cards_held is None:
                raise Impossible("cards_held", phrase("Bitte geben Sie an, wie viele Karten der Alleinspieler hält."))
            return facts.cards_held >= 9
        case When.ONE_AGREES:
            return bool(facts.agreeing)
        case When.BOTH_AGREE:
            return facts.agreeing == 2
        case When.RESERVATION:
            return facts.with_reservation
        case When.CLAIM_HOLDS:
            if facts.claim_holds is None and not _holds(When.SECURES_SIXTY, facts):
                raise Impossible("claim_holds", phrase("Bitte geben Sie an, ob die Behauptung zutrifft."))
            return bool(facts.claim_holds)
        case When.SECURES_SIXTY:
            return facts.secures_sixty and facts.ending is Ending.DEFENDER_SHOWED
