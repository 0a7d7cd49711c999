"""Walks the table of everyday faults as far as the answers reach."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import StrictBool

from skat.rules.disputes.advice import Advice, Dispute
from skat.rules.disputes.fault_steps import Ask, By, End, Outcome, Source, Step
from skat.rules.disputes.fault_table import FAULTS, What
from skat.rules.phrases import Phrase, Translate, phrase
from skat.rules.verdict import Impossible, Reason

Side = Literal["declarer", "defenders"]

AGAINST: dict[By, Side] = {By.DECLARER: "declarer", By.DEFENDER: "defenders", By.DEALER: "defenders"}
# At the start of a sentence, and within one.
ROLES = {
    By.DECLARER: (phrase("Der Alleinspieler"), phrase("der Alleinspieler")),
    By.DEFENDER: (phrase("Ein Gegenspieler"), phrase("der Gegenspieler")),
    By.DEALER: (phrase("Der Geber"), phrase("der Geber")),
    By.PLAYER: (phrase("Ein Spieler"), phrase("der Spieler")),
}
USUALLY_FOLLOWS = {
    Outcome.NO_FAULT: phrase("Das ist kein Fehler. Es wird weitergespielt."),
    Outcome.REDEAL: phrase("Derselbe Geber gibt noch einmal."),
    Outcome.REFEREE: phrase("Ob das Spiel damit endet, muss der Schiedsrichter abwägen."),
}
STOPS = {
    "declarer": phrase("Das Spiel endet: Der Alleinspieler verliert es, wenn er es nicht schon gewonnen hatte."),
    "defenders": phrase("Das Spiel endet: Die Gegenpartei verliert es, wenn sie es nicht schon gewonnen hatte."),
    None: phrase("Das Spiel endet: Seine Partei verliert es, wenn sie es nicht schon gewonnen hatte."),
}


class Fault(Dispute, frozen=True):
    kind: Literal["fault"] = "fault"
    what: What
    by: By
    answers: dict[str, StrictBool] = {}


class FaultAdvice(Advice, frozen=True):
    outcome: Outcome
    text: Phrase  # the question, or what happened and what follows
    ask: str | None = None
    against: Side | None = None
    source: Source | None = None

    def public(self, translate: Translate) -> dict[str, Any]:
        answer = {name: value for name, value in super().public(translate).items() if value is not None}
        text = self.text.render(translate)
        # A question and an unchecked rule have words, but nothing to cite.
        return answer | {"text": text, "reasons": answer["reasons"] or [{"book": None, "clause": None, "text": text}]}


def questions_after(step: Step | None) -> Iterator[str]:
    if isinstance(step, Ask):
        yield from (step.name, *questions_after(step.yes), *questions_after(step.no))


QUESTIONS = {name for row in FAULTS.values() for by in AGAINST for name in questions_after(row.start(by))}


def step_reached(fault: Fault) -> Step:
    if unknown := sorted(fault.answers.keys() - QUESTIONS):
        raise Impossible("answers", phrase("Eine Frage „%(name)s“ gibt es nicht.", name=unknown[0][:40]))
    row = FAULTS[fault.what]
    offenders = (By.DECLARER, By.DEFENDER) if fault.by is By.PLAYER else (fault.by,)
    steps = [_walk(row.start(by), fault.answers) for by in offenders]
    said = [step.text if isinstance(step, Ask) else step for step in steps]
    if steps[0] is None or said[0] != said[-1]:
        possible = ", ".join(by for by in AGAINST if row.start(by))
        raise Impossible("by", phrase("Bei diesem Vorfall kommt nur in Frage: %(possible)s.", possible=possible))
    return steps[0]


def _walk(step: Step | None, answers: dict[str, bool]) -> Step | None:
    while isinstance(step, Ask) and step.name in answers:
        step = step.yes if answers[step.name] else step.no
    return step


def about(who: str | Phrase, sentence: Phrase) -> Phrase:
    return Phrase(text=sentence.text, values={"who": who})


def in_a_row(first: Phrase, *others: Phrase | None) -> Phrase:
    for other in filter(None, others):
        first = phrase("%(first)s %(second)s", first=first, second=other)
    return first


def advise_fault(fault: Fault) -> FaultAdvice:
    step, (who, within) = step_reached(fault), ROLES[fault.by]
    if isinstance(step, Ask):
        return FaultAdvice(outcome=Outcome.ASK, ask=step.name, text=about(within, step.text), reasons=())
    against = AGAINST.get(fault.by) if step.outcome is Outcome.STOP else None
    text = in_a_row(about(who, step.happened), *what_follows(step, STOPS[against]))
    basis = step.basis
    reasons = (Reason(book=basis.book, clause=basis.clause, text=text),) if basis.clause else ()
    return FaultAdvice(outcome=step.outcome, text=text, against=against, source=basis.source, reasons=reasons)


def what_follows(end: End, stop: Phrase) -> list[Phrase]:
    if end.outcome is Outcome.STOP:
        return [stop, end.follows] if end.follows else [stop]
    return [end.follows or USUALLY_FOLLOWS[end.outcome]]
