"""The last part of many branches: the game's score."""

from dataclasses import replace
from typing import Any

from rulings.guide.game import game_that_ended, whole_game, with_bock
from rulings.guide.screens import OtherReading, Ruling, Words, as_told, source_of
from rulings.guide.talk import Talk
from rulings.models import Action, Kind
from rulings.sentences import listed
from skat.rules.disputes.faults import in_a_row
from skat.rules.facts import Ending, Facts
from skat.rules.judge import judge
from skat.rules.names import describe
from skat.rules.phrases import Phrase, phrase
from skat.rules.verdict import Status, Verdict

GAME_LACKS = phrase("Jetzt fehlen noch die Angaben zum Spiel.")
PLAYS_ON = phrase("Es wird weitergespielt.")


def scored(talk: Talk, so_far: Ruling, declarer: int, ending: Ending, **known: Any) -> Ruling:
    return _with_verdict(talk, so_far, declarer, game_that_ended(talk, ending, **known))


def entered_anew(talk: Talk, so_far: Ruling) -> Ruling:
    return _with_verdict(talk, so_far, *whole_game(talk))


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
        finding = {"kind": Kind.ENDING.value, "rules": facts.rules.value, **as_told(facts)}
        ruling = replace(ruling, finding=finding, source=source_of(verdict.reasons))
    if verdict.status is Status.CONTINUES:
        return replace(
            ruling, action=talk.going_on, follows=in_a_row(*(reason.text for reason in verdict.reasons), PLAYS_ON)
        )
    if verdict.status is Status.PASSED or declarer is None:
        return replace(ruling, action=Action.PASS, game=facts, follows=phrase("Das Spiel ist eingepasst."))
    follows = _result(listed([talk.scene.names[seat] for seat in sorted((declarer, *facts.tied_with))]), facts, verdict)
    if facts.house.bock:
        ruling = replace(ruling, other_bock=with_bock(talk, not facts.bock))
    return replace(ruling, action=Action.SCORE, declarer=declarer, game=facts, follows=follows)


def _result(who: Words, facts: Facts, verdict: Verdict) -> Phrase:
    game, score = describe(facts), abs(verdict.score)
    if facts.tied_with and verdict.won:
        return phrase("%(who)s gewinnen %(game)s: je plus %(score)s.", who=who, game=game, score=score)
    if facts.tied_with:
        return phrase("%(who)s verlieren %(game)s: je minus %(score)s.", who=who, game=game, score=score)
    if facts.game is None and facts.ending is not Ending.RAMSCH:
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
