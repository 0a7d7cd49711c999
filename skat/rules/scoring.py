"""From who won, and at which level, to the score and its calculation."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from skat.rules.clauses import cite
from skat.rules.contracts import charged_contract
from skat.rules.doubling import doubled, doublings
from skat.rules.facts import Book, Facts
from skat.rules.names import as_announced, with_matadors
from skat.rules.phrases import Phrase, phrase
from skat.rules.value import BASE_VALUES, Contract, Level
from skat.rules.verdict import Reason, Status, Verdict, house_rule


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
    value, charged = contract.value(level), contract
    calculation = _calculation(facts, contract, level)
    if overbid := value < contract.bid:
        outcome = outcome.because(_overbid_reason(facts, contract, value))
        charged = charged_contract(facts) if contract.is_null else contract
        value, calculation = _overbid(facts, contract, charged, calculation)
    won, outcome = outcome.won and not overbid, outcome.because(*house_values(charged))
    loss = 2 * value
    if not won and loses_single(facts):
        loss, outcome = value, outcome.because(house_rule(phrase("Ein verlorenes Handspiel zählt nur einfach.")))
    verdict = Verdict(
        status=Status.SCORED,
        won=won,
        score=value if won else -loss,
        schneider=level >= Level.SCHNEIDER,
        schwarz=level >= Level.SCHWARZ,
        overbid=overbid,
        calculation=calculation if won else _lost(calculation, loss),
        reasons=outcome.reasons,
    )
    return doubled(verdict, doublings(facts))


def forfeit(facts: Facts, value: int, reasons: tuple[Reason, ...]) -> Verdict:
    """A loss without an announced game."""
    calculation = _lost(phrase("Spielwert %(value)s", value=value), 2 * value)
    verdict = Verdict(status=Status.SCORED, won=False, score=-2 * value, calculation=calculation, reasons=reasons)
    return doubled(verdict, doublings(facts))


def loses_single(facts: Facts) -> bool:
    return facts.hand and facts.house.lost_hand_single


def house_values(contract: Contract) -> Iterator[Reason]:
    """Where the house gives this game another value than the book."""
    if contract.is_old_grand_ouvert:
        yield house_rule(phrase("Der Grand ouvert hat den Grundwert 36, dafür zählt ouvert nicht als Stufe."))
    elif not contract.is_null and contract.base != BASE_VALUES[contract.game]:
        yield house_rule(phrase("Der Grand hat den Grundwert %(base)s.", base=contract.base))
    if contract.counted_matadors < abs(contract.matadors):
        yield house_rule(phrase("Als Spitzen zählen nur die vier Buben."))


def _lost(before: Phrase, loss: int) -> Phrase:
    return phrase("%(before)s, verloren −%(loss)s", before=before, loss=loss)


def _calculation(facts: Facts, contract: Contract, level: Level) -> Phrase:
    if contract.is_null:
        return phrase("%(game)s = %(value)s", game=as_announced(facts), value=contract.value())
    steps = (
        (True, phrase("%(before)s, Spiel %(count)s")),
        (contract.hand, phrase("%(before)s, Hand %(count)s")),
        (level >= Level.SCHNEIDER, phrase("%(before)s, Schneider %(count)s")),
        (contract.announced >= Level.SCHNEIDER, phrase("%(before)s, angesagt %(count)s")),
        (level >= Level.SCHWARZ, phrase("%(before)s, Schwarz %(count)s")),
        (contract.announced >= Level.SCHWARZ, phrase("%(before)s, angesagt %(count)s")),
        (contract.counts_ouvert, phrase("%(before)s, ouvert %(count)s")),
    )
    matadors = contract.counted_matadors
    said = with_matadors(contract.game, matadors if contract.matadors > 0 else -matadors)
    for count, step in enumerate((step for counts, step in steps if counts), matadors + 1):
        said = Phrase(text=step.text, values={"before": said, "count": count})
    return phrase("%(before)s × %(base)s = %(value)s", before=said, base=contract.base, value=contract.value(level))


def _overbid(facts: Facts, contract: Contract, charged: Contract, calculation: Phrase) -> tuple[int, Phrase]:
    if contract.is_null:
        instead = _calculation(facts, charged, Level.SIMPLE)
        calculation = phrase("%(before)s, gewertet als %(charged)s", before=calculation, charged=instead)
        if charged.value() >= charged.bid:
            return charged.value(), calculation
    value, base = charged.raised, charged.base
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
