"""What a stop and a hand-over do to a game."""

from skat.rules.books import Rule, Treatment
from skat.rules.clauses import cite
from skat.rules.contracts import can_be_schwarz
from skat.rules.counts import Counts, require_count
from skat.rules.facts import Facts
from skat.rules.phrases import Phrase, phrase
from skat.rules.played import SCHNEIDER_POINTS, WINNING_POINTS, counted, null_result
from skat.rules.scoring import Outcome
from skat.rules.value import Contract, Level

FOR_DECLARER = (Treatment.STOP_AGAINST_DEFENDERS, Treatment.HAND_OVER_TO_DECLARER)
LEVEL_NAMES = {Level.SCHNEIDER: phrase("Schneider"), Level.SCHWARZ: phrase("Schwarz")}


def hand_over(facts: Facts, contract: Contract, counts: Counts, rule: Rule) -> Outcome:
    to_declarer = rule.treatment in FOR_DECLARER
    if contract.is_null:
        return (
            Outcome(False, reasons=(cite(facts.rules, "5.2", null_result(False)),))
            if counts.declarer.tricks
            else Outcome(to_declarer)
        )
    require_count(facts, "defender" if to_declarer else "declarer")
    declarer = counts.defenders.rest if to_declarer else counts.declarer
    outcome = counted(facts, contract, declarer)
    if rule.limits_schwarz and outcome.level is Level.SCHWARZ and not can_be_schwarz(facts, defenders=to_declarer):
        text = phrase("Die Partei hätte sicher noch einen Stich gemacht. Statt Schwarz zählt nur Schneider.")
        return counted(facts, contract, declarer, Level.SCHNEIDER).because(cite(facts.rules, rule.clause, text))
    return outcome


def stop(facts: Facts, contract: Contract, counts: Counts, rule: Rule) -> Outcome:
    outcome = _decided(facts, contract, counts) or _undecided(facts, rule)
    if contract.is_null:
        return outcome
    held = Level(max(counts.declarer.points, counts.defenders.points) >= SCHNEIDER_POINTS)
    needed = (outcome.won and contract.needed) or Level.SIMPLE
    claimed = _within_reach(facts, counts) if outcome.won and rule.grants_claimed else Level.SIMPLE
    outcome = Outcome(outcome.won, max(held, needed, claimed), outcome.reasons)
    if needed:
        text = phrase(
            "Er braucht %(level)s für Ansage oder Reizwert und bekommt diese Stufe.", level=LEVEL_NAMES[needed]
        )
        outcome = outcome.because(cite(facts.rules, "4.1.5", text))
    if claimed > max(held, needed):
        text = phrase(
            "Die verlangte Stufe zählt, soweit sie noch erreichbar war: %(level)s.", level=LEVEL_NAMES[claimed]
        )
        return outcome.because(cite(facts.rules, rule.clause, text))
    if held > needed:
        return outcome.because(cite(facts.rules, "5.2.8", phrase("Schneider zählt: Eine Partei hat schon 90 Augen.")))
    if outcome.won and not outcome.level and not _out_of_schneider(counts):
        return outcome.because(cite(facts.rules, "5.2.8", phrase("Schneider zählt nicht: Es muss erspielt werden.")))
    return outcome


def _undecided(facts: Facts, rule: Rule) -> Outcome:
    won = rule.treatment in FOR_DECLARER
    if won:
        text = phrase("Das Spiel war noch nicht entschieden. Der Alleinspieler gewinnt es.")
    else:
        text = phrase("Das Spiel war noch nicht entschieden. Der Alleinspieler verliert es.")
    return Outcome(won, reasons=(cite(facts.rules, "4.1.4", text),))


def _decided(facts: Facts, contract: Contract, counts: Counts) -> Outcome | None:
    if beaten := _beaten(contract, counts):
        return Outcome(False, reasons=(cite(facts.rules, "4.1.3", beaten),))
    if contract.needed is Level.SCHWARZ and not can_be_schwarz(facts, defenders=True):
        lost = phrase("Das Spiel war für den Alleinspieler nicht mehr zu gewinnen.")
        jack = phrase("Er braucht Schwarz, aber die Gegenpartei hätte sicher einen Stich gemacht.")
        return Outcome(False, reasons=(cite(facts.rules, "4.1.3", lost), cite(facts.rules, "4.1", jack)))
    if secured(contract, counts):
        text = phrase("Mit %(points)s Augen hatte der Alleinspieler schon gewonnen.", points=counts.declarer.points)
        return Outcome(True, reasons=(cite(facts.rules, "4.1.3", text),))
    return None


def secured(contract: Contract, counts: Counts) -> bool:
    if contract.is_null or contract.needed in (None, Level.SCHWARZ):
        return False
    return counts.declarer.points >= (SCHNEIDER_POINTS if contract.needed else WINNING_POINTS)


def _beaten(contract: Contract, counts: Counts) -> Phrase | None:
    """Why the defenders have already won, if they have."""
    defenders = counts.defenders
    if contract.needed is None:
        return phrase("Keine Gewinnstufe hätte den Reizwert gedeckt: Das Spiel war schon verloren.")
    if contract.is_null:
        return null_result(False) if counts.declarer.tricks else None
    if defenders.rest.points < WINNING_POINTS:
        return phrase("Mit %(points)s Augen hatte die Gegenpartei schon gewonnen.", points=defenders.points)
    if contract.needed is Level.SCHNEIDER and _out_of_schneider(counts):
        return phrase("Er braucht Schneider, aber die Gegenpartei hat schon %(points)s Augen.", points=defenders.points)
    if contract.needed is Level.SCHWARZ and defenders.tricks:
        return phrase("Er braucht Schwarz, aber die Gegenpartei hat schon einen Stich.")
    return None


def _out_of_schneider(counts: Counts) -> bool:
    return counts.defenders.rest.points < SCHNEIDER_POINTS


def _within_reach(facts: Facts, counts: Counts) -> Level:
    if facts.claimed == "schwarz" and not counts.defenders.tricks and can_be_schwarz(facts, defenders=True):
        return Level.SCHWARZ
    return Level(facts.claimed is not None and not _out_of_schneider(counts))
