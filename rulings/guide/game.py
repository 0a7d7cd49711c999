"""Asking for the facts of a game, starting from all that the list and the table have said."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic_core import from_json

from rulings.guide.scene import Answers
from rulings.guide.screens import Question
from rulings.guide.talk import CONTRACT, DECLARER, KONTRA, Talk, Unanswered
from rulings.sentences import tell_game
from skat.rules.bock import OF_THE_ROUND
from skat.rules.disputes.faults import in_a_row
from skat.rules.facts import NOTHING_ANNOUNCED, Ending, Facts
from skat.rules.judge import judge, read_facts
from skat.rules.phrases import phrase
from skat.rules.rescoring import as_far_as_allowed
from skat.rules.verdict import Status

ANNOUNCED = ("game", "matadors", "hand", "schneider_announced", "schwarz_announced", "ouvert", "bid")
KONTRAS = {
    "none": {"kontra": False, "re": False},
    "kontra": {"kontra": True, "re": False},
    "re": {"kontra": True, "re": True},
}
WHICH_GAME = phrase("Um welches Spiel geht es?")


def contract_in(facts: Facts) -> str:
    return facts.model_dump_json(include={*ANNOUNCED, *OF_THE_ROUND}, exclude_defaults=True)


def kontra_in(facts: Facts) -> str:
    return "re" if facts.re else "kontra" if facts.kontra else "none"


def _told(text: str) -> dict[str, Any] | None:
    try:
        told = from_json(text)
    except ValueError:
        return None
    return told if isinstance(told, dict) else None


def _tapped(talk: Talk) -> Facts:
    """What is known of the game before its keys are shown."""
    facts = read_facts({**talk.scene.in_round, **(_told(talk.answers.get(CONTRACT, "")) or {})})
    if not isinstance(facts, Facts):
        facts = Facts(**talk.scene.in_round)
    return as_far_as_allowed(facts, talk.scene.house.of_a_game)


def contract_of(talk: Talk) -> dict[str, Any]:
    return dict(json.loads(contract_in(_tapped(talk))))


def _game(talk: Talk, known: Mapping[str, Any], declarers: dict[int, str] | None = None) -> Facts:
    """Asks until the rules can judge it. What the guide has found out itself is not asked again."""
    scene, tapped, told = talk.scene, _tapped(talk), _told(talk.answers.get("facts", ""))
    if tapped.kontra and KONTRA not in talk.given:
        talk.answers[KONTRA] = talk.given[KONTRA] = kontra_in(tapped)
    in_round = tapped.model_dump(include=set(OF_THE_ROUND))
    fixed = {"rules": scene.book, "house": scene.house.of_a_game, "other_reading": False}
    facts = None if told is None else read_facts({**in_round, **told, **known, **fixed})
    verdict = judge(facts) if isinstance(facts, Facts) else facts
    sent = as_far_as_allowed(facts, scene.house) if isinstance(facts, Facts) else None
    if declarers is None:
        # Kontra gets a question of its own, since the keys are skipped once the game is known.
        house, pressed = scene.house.model_copy(update={"kontra": False}), json.loads(contract_in(sent or tapped))
        parts = {"house": house, "ending": known["ending"], "facts": pressed | dict(known)}
    else:
        parts = _as_entered(talk, sent, tapped, declarers)
    problem = verdict.errors[0].text if verdict and verdict.errors else None
    question = Question("facts", WHICH_GAME, form="game", parts=parts, problem=problem)
    if problem or not isinstance(facts, Facts) or (declarers is not None and _lacks_seat(talk, facts, declarers)):
        raise Unanswered(question)
    talk.given[CONTRACT] = contract_in(facts)
    talk.note(question, in_a_row(*tell_game(facts)))
    return facts


def _hands(talk: Talk) -> dict[int, str]:
    return {seat: talk.scene.names[seat] for seat in talk.scene.deal.players}


def _lacks_seat(talk: Talk, facts: Facts, declarers: dict[int, str]) -> bool:
    """A bar keeps nobody out of a Ramsch."""
    named = [talk.answers.get("declarer", ""), *map(str, facts.tied_with)]
    possible = set(map(str, _hands(talk) if facts.ending is Ending.RAMSCH else declarers))
    return facts.ending is not Ending.PASSED and len(possible.intersection(named)) < len(named)


def _as_entered(talk: Talk, sent: Facts | None, tapped: Facts, declarers: dict[int, str]) -> dict[str, Any]:
    """A game that is entered anew starts from all that is known of it, so that no tick is lost unseen."""
    scene, hands = talk.scene, _hands(talk)
    if sent is None:
        unchanged = scene.entered and contract_in(tapped) == contract_in(scene.entered)
        sent = scene.entered if scene.entered and unchanged else Facts.model_validate_json(contract_in(tapped))
        if scene.house.kontra and sent.ending not in NOTHING_ANNOUNCED:
            sent = sent.model_copy(update=KONTRAS.get(talk.answers.get(KONTRA, "")))
    named = talk.answers.get("declarer") or talk.answers.get(DECLARER) or str(scene.ramsch_for)
    possible = hands if sent.ending is Ending.RAMSCH else declarers
    return {
        "house": scene.house,
        "ending": None,
        "facts": sent.model_dump(mode="json", exclude={"other_reading", "house"}, exclude_defaults=True),
        "declarers": declarers,
        "hands": hands,
        "declarer": {str(seat): seat for seat in possible}.get(named),
    }


def game_that_ended(talk: Talk, ending: Ending, **known: Any) -> Facts:
    facts = _game(talk, {"ending": ending, **known})
    if facts.house.kontra and ending not in NOTHING_ANNOUNCED and judge(facts).status is Status.SCORED:
        options = {"none": phrase("Nein"), "kontra": phrase("Kontra"), "re": phrase("Kontra und Re")}
        return facts.model_copy(update=KONTRAS[talk.choose(KONTRA, phrase("Wurde Kontra gesagt?"), options)])
    return facts


def whole_game(talk: Talk) -> tuple[int | None, Facts]:
    """With the declarer, and however the game ended."""
    hands = _hands(talk)
    facts = _game(talk, {}, {seat: name for seat, name in hands.items() if seat not in talk.scene.barred})
    if talk.scene.house.kontra:
        talk.given[KONTRA] = kontra_in(facts)
    return {str(seat): seat for seat in hands}.get(talk.take("declarer")), facts


def with_bock(talk: Talk, bock: bool) -> Answers:
    """The answer about the game once more, in or out of a Bock round."""
    return {"facts": json.dumps((_told(talk.answers["facts"]) or {}) | {"bock": bock})}
