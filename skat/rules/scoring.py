"""From who won, and at which level, to the score and its calculation."""

from dataclasses import dataclass, replace

from skat.rules.clauses import cite
from skat.rules.contracts import charged_contract
from skat.rules.facts import Book, Facts
from skat.rules.names import describe, with_matadors
from skat.rules.phrases import Phrase, phrase
from skat.rules.value import BASE_VALUES, Contract, Level, raised_to
from skat.rules.verdict import Reason, Status, Verdict


@dataclass(frozen=True)
class Outcome:
    """How the cards went, before the bid is looked at. The level may have been reached by either side."""

    won: bool
    level: Level = Level.SIMPLE
    reasons: tuple[Reason, ...] = ()

    def because(self, *reasons: Reason) -> "Outcome":
        return replace(self, reasons=(*self.reasons, *reasons))


def score(facts: Facts, contract: Contract, outcome: Outcome) -> Verdict:
    level = max(outcome.level, contract.announced)
    value = contract.value(level)
    calculation = _calculation(facts, contract, level)
    if overbid := value < contract.bid:
        outcome = outcome.because(_overbid_reason(facts, contract, value))
        value, calculation = _overbid(facts, contract, calculation)
    won = outcome.won and not overbid
    return Verdict(
        status=Status.SCORED,
        won=won,
        score=value if won else -2 * value,
        schneider=level >= Level.SCHNEIDER,
        schwarz=level >= Level.SCHWARZ,
        overbid=overbid,
        calculation=calculation if won else _lost(calculation, value),
        reasons=outcome.reasons,
    )


def forfeit(value: int, reasons: tuple[Reason, ...]) -> Verdict:
    """A loss without an announced game."""
    calculation = _lost(phrase("Spielwert %(value)s", value=value), value)
    return Verdict(status=Status.SCORED, won=False, score=-2 * value, calculation=calculation, reasons=reasons)


def _lost(before: Phrase, value: int) -> Phrase:
    return phrase("%(before)s, verloren −%(loss)s", before=before, loss=2 * value)


def _calculation(facts: Facts, contract: Contract, level: Level) -> Phrase:
    if contract.is_null:
        return phrase("%(game)s = %(value)s", game=describe(facts), value=contract.value())
    steps = (
        (True, phrase("%(before)s, Spiel %(count)s")),
        (contract.hand, phrase("%(before)s, Hand %(count)s")),
        (level >= Level.SCHNEIDER, phrase("%(before)s, Schneider %(count)s")),
        (contract.announced >= Level.SCHNEIDER, phrase("%(before)s, angesagt %(count)s")),
        (level >= Level.SCHWARZ, phrase("%(before)s, Schwarz %(count)s")),
        (contract.announced >= Level.SCHWARZ, phrase("%(before)s, angesagt %(count)s")),
        (contract.ouvert, phrase("%(before)s, ouvert %(count)s")),
    )
    said = with_matadors(contract.game, contract.matadors)
    for count, step in enumerate((step for counts, step in steps if counts), abs(contract.matadors) + 1):
        said = Phrase(text=step.text, values={"before": said, "count": count})
    base = BASE_VALUES[contract.game]
    return phrase("%(before)s × %(base)s = %(value)s", before=said, base=base, value=contract.value(level))


def _overbid(facts: Facts, contract: Contract, calculation: Phrase) -> tuple[int, Phrase]:
    if contract.is_null:
        contract = charged_contract(facts)
        charged = _calculation(facts, contract, Level.SIMPLE)
        calculation = phrase("%(before)s, gewertet als %(charged)s", before=calculation, charged=charged)
        if contract.value() >= contract.bid:
            return contract.value(), calculation
    value, base = raised_to(contract.bid, contract.game), BASE_VALUES[contract.game]
    return value, phrase(
        "%(before)s, überreizt: %(count)s × %(base)s = %(value)s",
        before=calculation,
        count=value // base,
        base=base,
        value=value,
    )


def _overbid_reason(facts: Facts, contract: Contract, value: int) -> Reason:
    if contract.is_null:
        text = phrase(
            "Ein Nullspiel unter dem Reizwert %(bid)s ist als Farbspiel oder Grand nach Wahl verloren.", bid=facts.bid
        )
    else:
        text = phrase(
            "Der Spielwert %(value)s erreicht den Reizwert %(bid)s nicht. "
            "Verloren ist das kleinste Vielfache des Grundwerts, das ihn erreicht.",
            value=value,
            bid=facts.bid,
        )
    return cite(facts.rules, "3.6" if facts.rules is Book.ISKO_2018 else "5.4", text)
