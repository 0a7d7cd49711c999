"""The last part of many branches: the facts of the game, and its score."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic_core import from_json

from rulings.guide.screens import OtherReading, Question, Ruling, Words, source_of
from rulings.guide.talk import CONTRACT, DECLARER, Talk, Unanswered
from rulings.models import Action, Kind
from rulings.sentences import tell_game
from skat.rules.disputes.faults import in_a_row
from skat.rules.facts import Ending, Facts
from skat.rules.judge import judge, read_facts
from skat.rules.names import describe
from skat.rules.phrases import Phrase, phrase
from skat.rules.verdict import Status, Verdict

ANNOUNCED = ("game", "matadors", "hand", "schneider_announced", "schwarz_announced", "ouvert", "bid")
WHICH_GAME = phrase("Um welches Spiel geht es?")
GAME_LACKS = phrase("Jetzt fehlen noch die Angaben zum Spiel.")
PLAYS_ON = phrase("Es wird weitergespielt.")


def contract_in(facts: Facts) -> str:
    return facts.model_dump_json(include=set(ANNOUNCED), exclude_defaults=True)


def _read(text: str, **overriding: Any) -> Facts | Verdict | None:
    try:
        told = from_json(text)
    except ValueError:
        return None
    return read_facts(told | overriding) if isinstance(told, dict) else None


def contract_of(talk: Talk) -> dict[str, Any]:
    facts = _read(talk.answers.get(CONTRACT, ""))
    return dict(json.loads(contract_in(facts))) if isinstance(facts, Facts) else {}


def _game(talk: Talk, known: Mapping[str, Any], declarers: dict[int, str] | None = None) -> Facts:
    """Asks until the rules can judge it. What the guide has found out itself is not asked again."""
    facts = _read(talk.answers.get("facts", ""), **known, rules=talk.scene.book, other_reading=False)
    verdict = judge(facts) if isinstance(facts, Facts) else facts
    lacks_declarer = declarers and talk.answers.get("declarer", "") not in map(str, declarers)
    pressed = json.loads(contract_in(facts)) if isinstance(facts, Facts) else contract_of(talk)
    parts = {"ending": known.get("ending"), "facts": pressed | dict(known), "declarers": declarers}
    if declarers:
        parts |= _as_entered(talk, pressed, declarers)
    problem = verdict.errors[0].text if verdict and verdict.errors else None
    question = Question("facts", WHICH_GAME, form="game", parts=parts, problem=problem)
    if problem or not isinstance(facts, Facts) or (lacks_declarer and facts.ending is not Ending.PASSED):
        raise Unanswered(question)
    talk.given[CONTRACT] = contract_in(facts)
    talk.note(question, in_a_row(*tell_game(facts)))
    return facts


def _as_entered(talk: Talk, pressed: dict[str, Any], declarers: dict[int, str]) -> dict[str, Any]:
    """A game that is entered anew starts from all that is known of it, so that no tick is lost unseen."""
    entered, seats = talk.scene.entered, {str(seat): seat for seat in declarers}
    if entered and pressed == json.loads(contract_in(entered)):
        pressed = entered.model_dump(mode="json", exclude={"other_reading"}, exclude_defaults=True)
    return {"facts": pressed, "declarer": seats.get(talk.answers.get("declarer") or talk.answers.get(DECLARER, ""))}


def scored(talk: Talk, so_far: Ruling, declarer: int, ending: Ending, **known: Any) -> Ruling:
    return _with_verdict(talk, so_far, declarer, _game(talk, {"ending": ending, **known}))


def entered_anew(talk: Talk, so_far: Ruling) -> Ruling:
    """With the declarer, and however the game ended."""
    scene = talk.scene
    declarers = {seat: scene.names[seat] for seat in scene.deal.players if seat not in scene.barred}
    facts = _game(talk, {}, declarers)
    declarer = {str(seat): seat for seat in declarers}.get(talk.take("declarer"))
    return _with_verdict(talk, so_far, declarer, facts)


def _with_verdict(talk: Talk, so_far: Ruling, declarer: int | None, facts: Facts) -> Ruling:
    usual = judge(facts)
    offered = {each.point.value: each for each in usual.readings if each.point}
    readings = [OtherReading(_in_short(each.score), each.text, point) for point, each in offered.items()]
    if talk.scene.decides and talk.answers.get("reading") in offered:
        reading = offered[talk.take("reading")]
        facts = facts.model_copy(update={"other_reading": reading.point})
        readings = [OtherReading(_in_short(usual.score), reading.text, "")]
    verdict = judge(facts)
    ruling = replace(so_far, verdict=verdict, readings=tuple(readings))
    if not so_far.finding:
        told = facts.model_dump(mode="json", exclude_defaults=True)
        ruling = replace(ruling, finding={"kind": Kind.ENDING.value, **told}, source=source_of(verdict.reasons))
    if verdict.status is Status.CONTINUES:
        return replace(
            ruling, action=talk.going_on, follows=in_a_row(*(reason.text for reason in verdict.reasons), PLAYS_ON)
        )
    if verdict.status is Status.PASSED or declarer is None:
        return replace(ruling, action=Action.PASS, game=facts, follows=phrase("Das Spiel ist eingepasst."))
    follows = _result(talk.scene.names[declarer], facts, verdict)
    return replace(ruling, action=Action.SCORE, declarer=declarer, game=facts, follows=follows)


def _result(who: str, facts: Facts, verdict: Verdict) -> Phrase:
    game, score = describe(facts), abs(verdict.score)
    if facts.game is None:
        return phrase("%(who)s verliert dafür ein Spiel: minus %(score)s.", who=who, score=score)
    if verdict.schwarz and not (facts.schwarz_announced or facts.ouvert):
        game = phrase("%(game)s, Schwarz", game=game)
    elif verdict.schneider and not (facts.schneider_announced or facts.schwarz_announced or facts.ouvert):
        game = phrase("%(game)s, Schneider", game=game)
    if verdict.won:
        return phrase("%(who)s gewinnt %(game)s: plus %(score)s.", who=who, game=game, score=score)
    if verdict.overbid:
        return phrase("%(who)s verliert %(game)s, überreizt: minus %(score)s.", who=who, game=game, score=score)
    return phrase("%(who)s verliert %(game)s: minus %(score)s.", who=who, game=game, score=score)


def _in_short(score: int | None) -> Words:
    return phrase("Das Spiel geht weiter.") if score is None else f"{score:+}".replace("-", "−")
