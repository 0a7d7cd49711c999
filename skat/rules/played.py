"""A game that was played to the end, told by the list's ticks or by its count."""

from skat.rules.clauses import cite
from skat.rules.contracts import can_be_schwarz
from skat.rules.counts import ALL_POINTS, ALL_TRICKS, Count, counts_of, require_count
from skat.rules.facts import Facts
from skat.rules.phrases import Phrase, phrase
from skat.rules.scoring import Outcome, loses_single
from skat.rules.value import Contract, Level
from skat.rules.verdict import Impossible, Reason

WINNING_POINTS = 61
SCHNEIDER_POINTS = 90
COUNT_FIELDS = ("declarer_points", "declarer_tricks", "defender_points", "defender_tricks")


def played(facts: Facts, contract: Contract) -> Outcome:
    if contract.is_null:
        return _null(facts, contract)
    by_count = any(getattr(facts, field) is not None for field in COUNT_FIELDS)
    outcome = _by_count(facts, contract) if by_count else _by_ticks(facts, contract)
    if outcome.won and outcome.level is Level.SCHWARZ and not can_be_schwarz(facts, defenders=True):
        text = phrase(
            "Die Gegenpartei kann nicht Schwarz sein: Mit dem Kreuz-Buben macht sie immer einen Stich. "
            "Bitte prüfen Sie „mit“ und „ohne“."
        )
        raise Impossible("declarer_tricks" if by_count else "schwarz", text)
    return outcome


def counted(facts: Facts, contract: Contract, declarer: Count, highest: Level = Level.SCHWARZ) -> Outcome:
    """The result of a suit or grand game in which the declarer ends with this count."""
    level = min(_level(declarer), highest)
    won = declarer.points >= WINNING_POINTS and level >= contract.announced
    text = phrase(
        "Der Alleinspieler endet mit %(points)s Augen und %(tricks)s von zehn Stichen.",
        points=declarer.points,
        tricks=declarer.tricks,
    )
    return Outcome(won, level, (cite(facts.rules, "5.2", text), *_level_reasons(facts, contract, level)))


def check_tick(facts: Facts, field: str, *fitting: bool) -> None:
    if getattr(facts, field) not in (None, *fitting):
        texts = {
            "won": phrase("„Gewonnen“ oder „verloren“ passt nicht zu den Augen und Stichen."),
            "schneider": phrase(
                "Die Angabe zu Schneider passt nicht zu den Augen: Schneider ist, wer höchstens 30 hat."
            ),
            "schwarz": phrase("Die Angabe zu Schwarz passt nicht zu den Stichen: Schwarz ist, wer keinen hat."),
        }
        raise Impossible(field, texts[field])


def _level(declarer: Count) -> Level:
    if ALL_TRICKS in (declarer.tricks, declarer.rest.tricks):
        return Level.SCHWARZ
    return Level(max(declarer.points, declarer.rest.points) >= SCHNEIDER_POINTS)


def _said_won(facts: Facts) -> bool:
    if facts.won is None:
        raise Impossible("won", phrase("Bitte geben Sie an, ob das Spiel gewonnen oder verloren wurde."))
    return facts.won


def _check_won(facts: Facts, contract: Contract, outcome: Outcome) -> None:
    # Of an overbid game the table may report how the cards went, or that it is lost.
    check_tick(facts, "won", outcome.won, outcome.won and contract.value(outcome.level) >= contract.bid)


def _null(facts: Facts, contract: Contract) -> Outcome:
    counts = counts_of(facts)
    by_count = facts.declarer_tricks is not None or (counts.declarer.tricks and facts.won is not None)
    won = not counts.declarer.tricks if by_count else _said_won(facts)
    outcome = Outcome(won, reasons=(cite(facts.rules, "5.2", null_result(won)),))
    _check_won(facts, contract, outcome)
    return outcome


def null_result(won: bool) -> Phrase:
    if won:
        return phrase("Der Alleinspieler hat im Nullspiel keinen Stich bekommen.")
    return phrase("Mit seinem ersten Stich hat der Alleinspieler das Nullspiel verloren.")


def _by_ticks(facts: Facts, contract: Contract) -> Outcome:
    won = _said_won(facts)
    level = Level.SCHWARZ if facts.schwarz else Level(bool(facts.schneider))
    if won:
        level = max(level, contract.announced)
        text = phrase("Der Alleinspieler hat die nötigen Augen.")
    elif loses_single(facts):
        text = phrase("Der Alleinspieler hat sein Spiel verloren.")
    else:
        text = phrase("Ein verlorenes Spiel zählt doppelt.")
    return Outcome(won, level, (cite(facts.rules, "5.2", text), *_level_reasons(facts, contract, level)))


def _by_count(facts: Facts, contract: Contract) -> Outcome:
    require_count(facts, "declarer")
    declarer = counts_of(facts).declarer
    if facts.defender_points not in (None, ALL_POINTS - declarer.points):
        raise Impossible("defender_points", phrase("Am Ende haben beide Parteien zusammen 120 Augen."))
    if facts.defender_tricks not in (None, ALL_TRICKS - declarer.tricks):
        raise Impossible("defender_tricks", phrase("Am Ende haben beide Parteien zusammen zehn Stiche."))
    outcome = counted(facts, contract, declarer)
    _check_won(facts, contract, outcome)
    for field, level in (("schneider", Level.SCHNEIDER), ("schwarz", Level.SCHWARZ)):
        check_tick(facts, field, outcome.level >= level, max(outcome.level, contract.announced) >= level)
    return outcome


def _level_reasons(facts: Facts, contract: Contract, level: Level) -> list[Reason]:
    reasons = []
    if level >= Level.SCHNEIDER:
        reasons.append(cite(facts.rules, "5.2.3", phrase("Wer höchstens 30 Augen hat, ist Schneider.")))
    if level is Level.SCHWARZ:
        reasons.append(cite(facts.rules, "5.2.4", phrase("Wer keinen Stich hat, ist Schwarz.")))
    if contract.announced:
        text = phrase("Eine angesagte Stufe muss erreicht werden. Sie zählt auch im verlorenen Spiel.")
        reasons.append(cite(facts.rules, "5.2.5", text))
    if contract.ouvert:
        reasons.append(cite(facts.rules, "5.2.6", phrase("Ouvert schließt die Ansage von Schwarz ein.")))
    return reasons
