"""From the answers so far to the screen that comes next."""

from dataclasses import dataclass, replace

from rulings.guide.house import in_ramsch, is_ramsch
from rulings.guide.scene import Answers, Scene
from rulings.guide.screens import Answered, Option, Question, Ruling
from rulings.guide.situations import IN_PLAY, possible
from rulings.guide.talk import Talk, Unanswered
from rulings.models import Action
from skat.rules.disputes.fault_table import What
from skat.rules.phrases import phrase
from skat.rules.verdict import Impossible


@dataclass(frozen=True)
class Walk:
    screen: Question | Ruling
    trail: list[Answered]
    given: Answers  # only those that counted


def _what_happened(talk: Talk) -> Ruling:
    situations = possible(talk.scene.house)
    options = [Option(name, each.words) for name, each in situations.items()]
    what = talk.ask(Question("what", phrase("Was ist passiert?"), options, form="situations"))
    return in_ramsch(talk) if what in IN_PLAY and is_ramsch(talk) else situations[what].branch(talk)


def walk(scene: Scene, answers: Answers) -> Walk:
    """Facts that cannot be lead back to the last question, with the cause."""
    talk = Talk(scene, answers)
    try:
        ruling = _what_happened(talk)
    except Unanswered as unanswered:
        return Walk(unanswered.question, talk.trail, talk.given)
    except Impossible as impossible:
        *trail, last = talk.trail
        return Walk(replace(last.question, problem=impossible.verdict.errors[0].text), trail, last.before)
    if ruling.action is Action.STANDS and talk.given["what"] != What.LIST_ERROR:
        ruling = replace(ruling, follows=phrase("Das Spiel bleibt so gewertet, wie es auf der Liste steht."))
    return Walk(ruling, talk.trail, talk.given)
