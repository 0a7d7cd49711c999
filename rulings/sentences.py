"""A case in sentences, for pages and the report. Nothing here names a person or a table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from rulings.models import Action, Case, Decision, Kind, Opinion
from skat.rules.cards import Card
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES, Player
from skat.rules.disputes.auction import Auction, AuctionAdvice
from skat.rules.disputes.auction import Outcome as AuctionOutcome
from skat.rules.disputes.fault_steps import End, Outcome
from skat.rules.disputes.faults import ROLES, Fault, about, step_reached
from skat.rules.disputes.names import card_name, tell_event
from skat.rules.disputes.position import Claim
from skat.rules.facts import NOTHING_ANNOUNCED, Ending, Facts
from skat.rules.names import FIELD_NAMES, GAME_NAMES, describe
from skat.rules.phrases import Phrase, phrase, signed
from skat.rules.rescoring import under_house
from skat.rules.statements import State
from skat.rules.value import BIDS

COUNTS = ("declarer_points", "declarer_tricks", "defender_points", "defender_tricks", "cards_held", "loser_points")
PLAYS_RAMSCH = phrase("Niemand ist mehr im Reizen. Es wird Ramsch gespielt.")
ENDINGS = {
    Ending.PASSED: phrase("Alle passen."),
    Ending.DECLARER_RESIGNED: phrase("Er gibt auf."),
    Ending.DECLARER_THREW: phrase("Er wirft die Karten hin."),
    Ending.DEFENDERS_RESIGNED: phrase("Die Gegenpartei gibt auf."),
    Ending.DEFENDER_THREW: phrase("Ein Gegenspieler wirft die Karten hin."),
    Ending.DECLARER_SHOWED: phrase("Er zeigt seine Karten."),
    Ending.DEFENDER_SHOWED: phrase("Ein Gegenspieler deckt seine Karten auf."),
    Ending.DECLARER_FAULT: phrase("Er verstößt gegen die Regeln."),
    Ending.DEFENDER_FAULT: phrase("Die Gegenpartei verstößt gegen die Regeln."),
    Ending.DECLARER_LEFT: phrase("Er verlässt den Tisch."),
    Ending.DEFENDER_LEFT: phrase("Ein Gegenspieler verlässt den Tisch."),
    Ending.LEFT_DURING_BIDDING: phrase("Ein Spieler verlässt vor der Ansage den Tisch."),
    Ending.LEFT_BEFORE_BIDDING: phrase("Ein Spieler verlässt vor dem Reizen den Tisch."),
}
ANSWERS: dict[tuple[str, object], Phrase] = {
    ("agreeing", 0): phrase("Die Gegenspieler sind nicht beide einverstanden."),
    ("agreeing", 1): phrase("Nur ein Gegenspieler will das so."),
    ("agreeing", 2): phrase("Beide Gegenspieler wollen das so."),
    ("with_reservation", True): phrase("Er schränkt dabei zutreffend ein."),
    ("claim_holds", True): phrase("Der Anspruch auf den Rest geht auf."),
    ("claim_holds", False): phrase("Der Anspruch auf den Rest geht nicht auf."),
    ("secures_sixty", True): phrase("Seine Karten sichern der Gegenpartei den Sieg."),
    ("claimed", "schneider"): phrase("Schneider wird verlangt."),
    ("claimed", "schwarz"): phrase("Schwarz wird verlangt."),
    ("play_on", True): phrase("Die andere Partei will weiterspielen."),
    ("won", True): phrase("Es ist als gewonnen angegeben."),
    ("won", False): phrase("Es ist als verloren angegeben."),
    ("schneider", True): phrase("Eine Partei bleibt Schneider."),
    ("schwarz", True): phrase("Eine Partei bleibt schwarz."),
}
RULINGS: dict[str, Phrase] = {
    Action.PLAY_ON: phrase("Es wird weitergespielt."),
    Action.PASS: phrase("Das Spiel ist eingepasst."),
    Action.REDEAL: phrase("Es wird neu gegeben."),
    Action.REPLAY: phrase("Die falsch gegebenen Spiele werden wiederholt."),
    Action.STRIKE: phrase("Das Spiel wird gestrichen."),
    Action.STANDS: phrase("Die Liste gilt wie vor dem Streit."),
    Action.REDEALT: phrase("Es wurde neu gegeben, obwohl richtig gegeben war. Das war ein Fehler."),
}


def tell_facts(facts: dict[str, Any]) -> list[str]:
    tellers = {
        Kind.FAULT: _fault,
        Kind.AUCTION: _auction,
        Kind.MISDEAL: _misdeal,
        Kind.WRONG_DEALER: _wrong_dealer,
        Kind.ENDING: _ending,
        Kind.CLAIM: _claim,
    }
    return [sentence.render(_) for sentence in tellers[facts["kind"]](facts)]


def tell_story(decision: Decision) -> list[str]:
    """What happened, and for a score also what was played."""
    finding = decision.finding
    story = tell_facts(finding.facts) if finding else []
    if decision.action == Action.SCORE and not (finding and finding.kind == Kind.ENDING and not decision.departs):
        story += [
            sentence.render(_) for sentence in tell_game(decision.facts, with_ending=not finding or decision.departs)
        ]
    return story


def _fault(facts: dict[str, Any]) -> Iterator[Phrase]:
    fault = Fault.model_validate(facts)
    if isinstance(end := step_reached(fault), End):
        yield about(ROLES[fault.by][0], end.happened)


def _auction(facts: dict[str, Any]) -> Iterator[Phrase]:
    return map(tell_event, Auction.model_validate(facts).events)


def _misdeal(facts: dict[str, Any]) -> Iterator[Phrase]:
    declarer, (first, second) = facts["declarer_cards"], facts["defender_cards"]
    counts = {"declarer": declarer, "first": first, "second": second}
    if facts["noticed"] == "during_auction":
        yield phrase("Die Spieler haben %(declarer)s, %(first)s und %(second)s Karten.", **counts)
        yield phrase("Das fällt beim Reizen auf.")
    else:
        yield phrase(
            "Der Alleinspieler hat %(declarer)s Karten, die Gegenspieler haben %(first)s und %(second)s.", **counts
        )
        yield phrase("Das fällt erst nach dem Reizen auf.")
    if tricks := facts.get("tricks_played"):
        yield phrase("Fertige Stiche: %(count)s.", count=tricks)
    if facts.get("dealt_correctly"):
        yield phrase("Gegeben wurde richtig.")


def _wrong_dealer(facts: dict[str, Any]) -> Iterator[Phrase]:
    yield phrase("Es hat der Falsche gegeben.")
    if facts.get("began_in") is None:
        yield phrase("Seit wann, lässt sich nicht klären.")
    else:
        later = facts["noticed_in"] - facts["began_in"]
        yield phrase("Es fällt im %(nth)s. Spiel danach auf.", nth=later) if later else phrase("Es fällt sofort auf.")


def _ending(facts: dict[str, Any]) -> Iterator[Phrase]:
    return tell_game(Facts.model_validate({name: value for name, value in facts.items() if name != "kind"}))


def tell_game(game: Facts, *, with_ending: bool = True) -> Iterator[Phrase]:
    if game.game and game.ending not in NOTHING_ANNOUNCED:
        yield phrase("Der Alleinspieler spielt %(game)s.", game=describe(game))
    if game.bid > BIDS[0]:
        yield phrase("Gereizt war bis %(bid)s.", bid=game.bid)
    if game.ending is Ending.RAMSCH:
        yield phrase("Niemand spielt allein: %(game)s.", game=describe(game))
    elif with_ending and game.ending is not Ending.PLAYED:
        yield ENDINGS[game.ending]
    yield from (sentence for (name, answer), sentence in ANSWERS.items() if getattr(game, name) == answer)
    counts = {name: count for name in COUNTS if (count := getattr(game, name)) is not None}
    for name, count in counts.items():
        yield phrase("%(field)s: %(count)s.", field=FIELD_NAMES[name], count=count)
    if not counts and game.ending in (Ending.DECLARER_FAULT, Ending.DEFENDER_FAULT):
        yield phrase("Entschieden war das Spiel da noch nicht.")


def _claim(facts: dict[str, Any]) -> Iterator[Phrase]:
    claim = Claim.model_validate(facts)
    yield phrase(
        "%(declarer)s spielt %(game)s. %(claimant)s zeigt die Karten. Das Ausspiel hat %(lead)s.",
        game=GAME_NAMES[claim.game],
        **{role: PLAYER_NAMES[getattr(claim, role)] for role in ("declarer", "claimant", "lead")},
    )
    for player in HANDS:
        yield phrase("%(who)s hält: %(cards)s.", who=PLAYER_NAMES[player], cards=tell_cards(claim.held(player)) or "–")
    if claim.trick:
        yield phrase("Im Stich liegt schon: %(cards)s.", cards=tell_cards(claim.trick))


def listed(names: Sequence[str]) -> Phrase | str:
    *others, last = names
    return phrase("%(others)s und %(last)s", others=", ".join(others), last=last) if others else last


def tell_cards(cards: Iterable[Card]) -> str:
    return ", ".join(card_name(card).render(_) for card in cards)


def tell_players(players: Iterable[Player]) -> str:
    return ", ".join(PLAYER_NAMES[player].render(_) for player in players)


def outcome_names(case: Case, game: Facts) -> dict[str, str]:
    """What an opinion can say. Where the game is a Ramsch, or may be one, they name no declarer."""
    names = {outcome: str(name) for outcome, name in Opinion.Outcome.choices}
    if case.event.house.ramsch and game.game is None:
        names |= {Opinion.Outcome.WINS: _("Als gewonnen werten"), Opinion.Outcome.LOSES: _("Als verloren werten")}
    return names


def tell_ruling(decision: Decision) -> str:
    return " ".join(sentence.render(_) for sentence in (_ruling(decision), *_since(decision)))


def _since(decision: Decision) -> Iterator[Phrase]:
    """A decision keeps its words, but the list counts its game under the house that the event has now."""
    if decision.action != Action.SCORE:
        return
    then = decision.scored
    now = under_house(then, decision.case.event.house)
    if now.state == State.OPEN:
        yield phrase("Seitdem wurde die Wertung geändert, und so lässt sich das Spiel nicht mehr werten.")
    elif now.score != then.score:
        yield phrase("Seitdem wurde die Wertung geändert: Jetzt sind es %(score)s.", score=signed(now.score))


def orders_ramsch(decision: Decision) -> bool:
    """Play can only go on as a Ramsch once all have passed."""
    if decision.action != Action.PLAY_ON or not decision.finding or decision.departs:
        return False
    advice = decision.finding.advice
    return isinstance(advice, AuctionAdvice) and advice.outcome is AuctionOutcome.PASSED_IN


def _ruling(decision: Decision) -> Phrase:
    if decision.action == Action.SCORE and (verdict := decision.verdict):
        game, score = describe(decision.facts), abs(verdict.score)
        if decision.facts.tied_with:
            return phrase("%(game)s endet mit Gleichstand: je %(score)s.", game=game, score=signed(verdict.score))
        if verdict.won:
            return phrase("%(game)s ist gewonnen: %(score)s.", game=game, score=score)
        return phrase("%(game)s ist verloren: −%(score)s.", game=game, score=score)
    if orders_ramsch(decision):
        return PLAYS_RAMSCH
    if decision.barred:
        hands = zip(HANDS, decision.case.deal.players, strict=True)
        barred = tell_players(hand for hand, seat in hands if seat in decision.barred)
        return phrase("Es wird weitergespielt. Nicht mehr reizen dürfen: %(players)s.", players=barred)
    return _put_right(decision) or RULINGS[decision.action]


def _put_right(decision: Decision) -> Phrase | None:
    """How play goes on after a fault, where there is more to say than that it does."""
    finding = decision.finding
    if decision.action != Action.PLAY_ON or not finding or finding.kind != Kind.FAULT or decision.departs:
        return None
    end = step_reached(Fault.model_validate(finding.facts))
    return end.follows if isinstance(end, End) and end.outcome in (Outcome.CORRECT, Outcome.NO_FAULT) else None
