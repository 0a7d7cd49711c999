"""The points and tricks that each side holds, and which of them cannot be."""

from dataclasses import dataclass

from skat.rules.cards import DECK, points
from skat.rules.facts import Facts
from skat.rules.phrases import phrase
from skat.rules.verdict import Impossible

ALL_POINTS = 120
ALL_TRICKS = 10
SKAT_CARDS = {"declarer": 2, "defender": 0}


def _sums_by_size() -> list[set[int]]:
    sums: list[set[int]] = [{0}]
    for card in DECK:
        with_card = [{total + points([card]) for total in smaller} for smaller in sums]
        sums = [without | added for without, added in zip([*sums, set()], [set(), *with_card], strict=True)]
    return sums


SUMS = _sums_by_size()  # by number of cards, the points that they can hold


@dataclass(frozen=True)
class Count:
    points: int
    tricks: int

    @property
    def rest(self) -> "Count":
        return Count(ALL_POINTS - self.points, ALL_TRICKS - self.tricks)


@dataclass(frozen=True)
class Counts:
    declarer: Count
    defenders: Count

    @property
    def tricks(self) -> int:
        return self.declarer.tricks + self.defenders.tricks


def counts_of(facts: Facts) -> Counts:
    """What is left out counts as the least that it can be."""
    counts = Counts(
        _count("declarer", facts.declarer_points, facts.declarer_tricks),
        _count("defender", facts.defender_points, facts.defender_tricks),
    )
    if (total := counts.declarer.points + counts.defenders.points) > ALL_POINTS:
        text = phrase("Beide Parteien hätten zusammen %(total)s Augen, es gibt aber nur 120.", total=total)
        raise Impossible("defender_points", text)
    if counts.tricks > ALL_TRICKS:
        text = phrase("Beide Parteien hätten zusammen %(total)s Stiche, es gibt aber nur zehn.", total=counts.tricks)
        raise Impossible("defender_tricks", text)
    return counts


def counts_at_early_end(facts: Facts) -> Counts:
    counts = counts_of(facts)
    left = ALL_TRICKS - counts.tricks
    if not left:
        text = phrase("Alle zehn Stiche sind gespielt. Bitte tragen Sie das Spiel als zu Ende gespielt ein.")
        raise Impossible("ending", text)
    if facts.cards_held not in (None, left, left - 1):
        text = phrase(
            "Handkarten und Stiche passen nicht zusammen. Fertige Stiche: %(tricks)s. "
            "Dann hält der Alleinspieler noch %(most)s oder %(least)s Karten.",
            tricks=counts.tricks,
            most=left,
            least=left - 1,
        )
        raise Impossible("cards_held", text)
    return counts


def require_count(facts: Facts, side: str) -> None:
    texts = {
        "declarer": phrase("Bitte geben Sie Augen und Stiche des Alleinspielers an; der Skat zählt zu seinen Augen."),
        "defender": phrase("Bitte geben Sie Augen und Stiche der Gegenpartei an."),
    }
    for field in (f"{side}_points", f"{side}_tricks"):
        if getattr(facts, field) is None:
            raise Impossible(field, texts[side])


def _count(side: str, held: int | None, tricks: int | None) -> Count:
    sums = SUMS[SKAT_CARDS[side] :: 3]  # by number of tricks
    if held is None:
        return Count(min(sums[tricks or 0]), tricks or 0)
    fitting = [number for number, possible in enumerate(sums) if held in possible]
    if not fitting:
        raise Impossible(f"{side}_points", phrase("Keine Karten ergeben genau die Augenzahl %(points)s.", points=held))
    if tricks is not None and tricks not in fitting:
        text = phrase(
            "Augen und Stiche passen nicht zusammen: %(cards)s Karten ergeben nie %(points)s Augen.",
            cards=3 * tricks + SKAT_CARDS[side],
            points=held,
        )
        raise Impossible(f"{side}_points", text)
    return Count(held, fitting[0] if tricks is None else tricks)
