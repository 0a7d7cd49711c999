"""Kontra, Re and Bock: what a house must allow, and what they do to a score."""

from collections.abc import Iterable

from skat.rules.facts import NOTHING_ANNOUNCED, Ending, Facts
from skat.rules.phrases import Phrase, phrase, signed
from skat.rules.verdict import Impossible, Verdict, house_rule

Doubling = tuple[Phrase, Phrase]  # its name in a calculation, and its reason

KONTRA = phrase("Kontra"), phrase("Kontra verdoppelt das Spiel, ob gewonnen oder verloren.")
RE = phrase("Re"), phrase("Re verdoppelt es noch einmal.")
BOCK = phrase("Bock"), phrase("In einer Bockrunde zählt jedes Spiel doppelt.")


def check_doublings(facts: Facts) -> None:
    house = facts.house
    if (facts.kontra or facts.re) and not house.kontra:
        raise Impossible("kontra" if facts.kontra else "re", phrase("Hier wird ohne Kontra und Re gespielt."))
    if facts.re and not facts.kontra:
        raise Impossible("re", phrase("Re gibt es nur nach einem Kontra."))
    if facts.kontra and facts.ending in NOTHING_ANNOUNCED:
        raise Impossible("kontra", phrase("Kontra gibt es nur gegen ein angesagtes Spiel."))
    if (facts.bock and not house.bock) or (facts.rounds_called and not house.has_rounds):
        raise Impossible("bock" if facts.bock else "rounds_called", phrase("Hier wird ohne Bockrunden gespielt."))
    if facts.ending is Ending.RAMSCH and not house.ramsch:
        raise Impossible("ending", phrase("Hier wird ohne Ramsch gespielt."))


def doublings(facts: Facts) -> list[Doubling]:
    return [each for holds, each in ((facts.kontra, KONTRA), (facts.re, RE), (facts.bock, BOCK)) if holds]


def doubled(verdict: Verdict, by: Iterable[Doubling]) -> Verdict:
    for name, reason in by:
        verdict = changed(verdict, 2 * verdict.score, name, reason)
    return verdict


def changed(verdict: Verdict, score: int, name: Phrase, reason: Phrase) -> Verdict:
    """One more step of the house's at the end of the calculation."""
    step = phrase("%(before)s, %(name)s %(score)s", before=verdict.calculation or "", name=name, score=signed(score))
    reasons = verdict.reasons + (() if house_rule(reason) in verdict.reasons else (house_rule(reason),))
    return verdict.model_copy(update={"score": score, "calculation": step, "reasons": reasons})
