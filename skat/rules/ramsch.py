"""A passed deal that the house plays out. A list names its loser as declarer, and the others of a tie in the facts."""

from skat.rules.counts import ALL_POINTS
from skat.rules.doubling import changed, doubled, doublings
from skat.rules.facts import Facts
from skat.rules.names import FIELD_NAMES
from skat.rules.phrases import Phrase, phrase, signed
from skat.rules.verdict import Impossible, Status, Verdict, house_rule

OF_A_RAMSCH = ("loser_points", "pushes", "jungfrau", "durchmarsch", "tied_with")
RICHEST_SKAT = 22
PUSH = phrase("geschoben"), phrase("Jedes Schieben verdoppelt den Ramsch.")
JUNGFRAU = phrase("Jungfrau"), phrase("Bleibt ein Spieler ohne Stich, zählt der Ramsch doppelt.")


def check_no_ramsch(facts: Facts) -> None:
    _refuse(facts, OF_A_RAMSCH, phrase("„%(field)s“ gibt es nur im Ramsch."))


def ramsch(facts: Facts) -> Verdict:
    _refuse(facts, ("game", "matadors"), phrase("„%(field)s“ gibt es im Ramsch nicht."))
    if len(set(facts.tied_with)) < len(facts.tied_with):
        raise Impossible("tied_with", phrase("Beim Gleichstand ist ein Spieler doppelt genannt."))
    if facts.house.ramsch_reward:
        verdict = _reward(facts, facts.house.ramsch_reward)
    else:
        verdict = _durchmarsch(facts) if facts.durchmarsch else _loss(facts)
    if facts.won not in (None, verdict.won):
        raise Impossible("won", phrase("„Gewonnen“ oder „verloren“ passt nicht zu diesem Ramsch."))
    return verdict


def _refuse(facts: Facts, fields: tuple[str, ...], text: Phrase) -> None:
    for field in fields:
        if getattr(facts, field):
            raise Impossible(field, Phrase(text=text.text, values={"field": FIELD_NAMES[field]}))


def _scored(score: int, calculation: Phrase, reason: Phrase) -> Verdict:
    reasons = (house_rule(reason),)
    return Verdict(status=Status.SCORED, won=score > 0, score=score, calculation=calculation, reasons=reasons)


def _reward(facts: Facts, reward: int) -> Verdict:
    text = phrase("„%(field)s“ zählt hier nicht: Den Ramsch gewinnt, wer die wenigsten Augen hat.")
    _refuse(facts, ("loser_points", "pushes", "jungfrau", "durchmarsch"), text)
    sharing = 1 + len(facts.tied_with)
    calculation = phrase("Ramsch %(score)s", score=reward)
    if sharing > 1:
        calculation = phrase(
            "%(all)s, geteilt durch %(count)s: %(each)s", all=calculation, count=sharing, each=reward // sharing
        )
    reason = phrase(
        "Wer im Ramsch die wenigsten Augen hat, bekommt %(score)s. Bei Gleichstand wird geteilt.", score=reward
    )
    return doubled(_scored(reward // sharing, calculation, reason), doublings(facts))


def _durchmarsch(facts: Facts) -> Verdict:
    if facts.tied_with or facts.loser_points not in (None, 0, ALL_POINTS):
        raise Impossible("durchmarsch", phrase("Beim Durchmarsch macht einer allein alle Stiche."))
    reason = phrase("Wer im Ramsch alle Stiche macht, gewinnt 120.")
    verdict = _scored(ALL_POINTS, phrase("Durchmarsch %(score)s", score=ALL_POINTS), reason)
    return doubled(verdict, [PUSH] * facts.pushes + doublings(facts))


def _loss(facts: Facts) -> Verdict:
    points, floor = _loser_points(facts), facts.house.ramsch_floor
    reason = phrase(
        "Wer im Ramsch die meisten Augen hat, verliert so viele Punkte. Bei Gleichstand verliert sie jeder."
    )
    verdict = _scored(-points, phrase("Ramsch %(score)s", score=signed(-points)), reason)
    verdict = doubled(verdict, [PUSH] * facts.pushes + [JUNGFRAU] * facts.jungfrau + doublings(facts))
    if floor and verdict.score < -floor:
        return changed(
            verdict, -floor, phrase("höchstens"), phrase("Ein Ramsch kostet höchstens %(most)s.", most=floor)
        )
    return verdict


def loser_points_range(losers: int, *, jungfrau: bool) -> range:
    """Some clubs add the skat to each loser of a tie, so together they can have more than all points."""
    with_tricks = 3 - jungfrau
    most = (ALL_POINTS + RICHEST_SKAT * (losers - 1)) // losers
    return range(ALL_POINTS // with_tricks, most + 1)


def _loser_points(facts: Facts) -> int:
    if facts.loser_points is None:
        raise Impossible("loser_points", phrase("Bitte geben Sie die Augen des Verlierers an, mit Skat."))
    possible = loser_points_range(1 + len(facts.tied_with), jungfrau=facts.jungfrau)
    if not possible:
        raise Impossible("jungfrau", phrase("Haben alle drei gleich viele Augen, ist keiner Jungfrau."))
    if facts.loser_points not in possible:
        text = phrase(
            "%(points)s Augen passen nicht: Wer diesen Ramsch verliert, hat %(least)s bis %(most)s.",
            points=facts.loser_points,
            least=possible[0],
            most=possible[-1],
        )
        raise Impossible("loser_points", text)
    return facts.loser_points
