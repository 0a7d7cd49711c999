"""Cards that are shown. Where the table cannot agree whether the rest is safe, the cards are tapped in."""

from dataclasses import replace
from typing import Any

from rulings.guide.endings import ended
from rulings.guide.game import contract_of
from rulings.guide.scoring import PLAYS_ON, scored
from rulings.guide.screens import Option, Question, Ruling, source_of
from rulings.guide.talk import Talk, Unanswered
from skat.rules.books import BOOKS, Treatment, When
from skat.rules.cards import DECK, Card, GameType
from skat.rules.disputes.claim import ClaimAdvice, Grade, advise_claim
from skat.rules.disputes.faults import in_a_row
from skat.rules.disputes.names import card_name
from skat.rules.disputes.position import Claim, clockwise_from
from skat.rules.facts import Ending
from skat.rules.names import GAME_NAMES
from skat.rules.phrases import phrase

GRADES = {
    Grade.ANY_PLAY: phrase("Das geht auf, was auch immer gespielt wird."),
    Grade.BEST_PLAY: phrase("Das geht nur bei richtiger Spielweise auf."),
    Grade.FAILS: phrase("Das geht nicht auf."),
    Grade.UNKNOWN: phrase("Ob das aufgeht, ließ sich nicht durchrechnen."),
}


def showed(talk: Talk, *, checks_cards: bool = False) -> Ruling:
    scene = talk.scene
    seat = talk.who("who", phrase("Wer hat die Karten gezeigt?"), scene.deal.players)
    declarer = talk.declarer()
    ending = Ending.DECLARER_SHOWED if seat == declarer else Ending.DEFENDER_SHOWED
    happened = phrase("%(who)s hat die Karten gezeigt, um das Spiel abzukürzen.", who=scene.names[seat])
    is_claim = any(rule.when is When.CLAIM_HOLDS for rule in BOOKS[scene.book][ending])
    options = {"yes": phrase("Ja, das ist klar"), "no": phrase("Nein, Karten eingeben und durchrechnen")}
    text = phrase("Ist klar, wer die restlichen Stiche macht?")
    if not checks_cards and (not is_claim or talk.choose("clear", text, options) == "yes"):
        return ended(talk, happened, declarer, ending)
    claim = _position(talk, seat, declarer)
    advice = advise_claim(claim)
    only_as_they_lie = advice.refuting_lie and phrase("Bei anderer Verteilung der Karten ginge es aber nicht auf.")
    graded = in_a_row(GRADES[advice.grade], only_as_they_lie or None)
    finding, source = claim.model_dump(mode="json"), source_of(advice.reasons)
    ruling = Ruling(happened, graded, finding=finding, reasons=advice.reasons, source=source, claim=advice)
    if BOOKS[scene.book][ending][0].treatment is Treatment.REFUSED:
        return replace(ruling, follows=in_a_row(graded, BOOKS[scene.book][ending][0].text))
    known = _holds(talk, ruling, advice) if is_claim else {}
    if known is None:
        return replace(ruling, follows=in_a_row(graded, phrase("Das muss ein Schiedsrichter abwägen.")))
    if "weighed" not in talk.given:
        talk.choose("score", phrase("Wie geht es weiter?"), {"yes": phrase("Das Spiel werten")}, ruling)
    ruling = replace(ruling, happened=in_a_row(happened, graded), follows=PLAYS_ON)
    return scored(talk, ruling, declarer, ending, game=claim.game, **known)


def _holds(talk: Talk, ruling: Ruling, advice: ClaimAdvice) -> dict[str, Any] | None:
    """None if it takes a referee, and there is none."""
    if advice.any_lie is not None:
        return {"claim_holds": advice.any_lie}
    if advice.grade in (Grade.ANY_PLAY, Grade.FAILS):
        return {"claim_holds": advice.grade is Grade.ANY_PLAY}
    if not talk.scene.decides:
        return None
    options = {"holds": phrase("Der Anspruch gilt"), "fails": phrase("Er gilt nicht")}
    return {"claim_holds": talk.choose("weighed", phrase("Wie werten Sie das?"), options, ruling) == "holds"}


def _position(talk: Talk, claimant: int, declarer: int) -> Claim:
    scene = talk.scene
    games = {game.value: name for game, name in GAME_NAMES.items() if game is not GameType.NULL or claimant == declarer}
    game = contract_of(talk).get("game")
    game = game if game in games else talk.choose("game", phrase("Was wird gespielt?"), games)
    held: dict[int, list[Card]] = {}
    for seat in (claimant, *(seat for seat in scene.deal.players if seat != claimant)):
        held[seat] = _hand(talk, seat, [card for cards in held.values() for card in cards], len(held.get(claimant, ())))
    lead = talk.who("lead", phrase("Wer spielt zum laufenden Stich aus?"), scene.deal.players)
    trick: list[Card] = []
    for seat in map(scene.seat_of, clockwise_from(scene.hand_of(lead))[:2]):
        options = [Option("none", phrase("Noch keine")), *(Option(card, card_name(card)) for card in held[seat])]
        text = phrase("Welche Karte von %(who)s liegt schon im Stich?", who=scene.names[seat])
        if (card := talk.ask(Question(f"played{seat}", text, options))) == "none":
            break
        trick.append(card)
    hands = {scene.hand_of(seat): tuple(card for card in cards if card not in trick) for seat, cards in held.items()}
    roles = {"declarer": declarer, "claimant": claimant, "lead": lead}
    told = {"rules": scene.book, "game": game, "hands": hands, "trick": trick}
    return Claim.model_validate(told | {role: scene.hand_of(seat) for role, seat in roles.items()})


def _hand(talk: Talk, seat: int, given: list[Card], count: int) -> list[Card]:
    """The first hand says how many cards each holds."""
    key, text = f"cards{seat}", phrase("Karten von %(who)s, auch eine im offenen Stich", who=talk.scene.names[seat])
    cards = [card for card in DECK if card in talk.answers.get(key, "").split() and card not in given]
    question = Question(key, text, form="cards", parts={"chosen": cards, "given": given})
    if len(cards) in ([count] if count else range(1, 11)):
        talk.note(question, in_a_row(*map(card_name, cards)))
        return cards
    wrong = (
        phrase("Jeder hat gleich viele Karten: %(count)s.", count=count)
        if count
        else phrase("Es sind 1 bis 10 Karten.")
    )
    raise Unanswered(replace(question, problem=wrong if cards else None))
