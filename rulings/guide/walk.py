"""From the answers so far to the screen that comes next."""

from dataclasses import dataclass, replace

from rulings.guide.scene import Answers, Scene
from rulings.guide.screens import Answered, Option, Question, Ruling
from rulings.guide.situations import SITUATIONS
from rulings.guide.talk import Talk, Unanswered
from rulings.models import Action
from skat.rules.disputes.fault_table import What
from skat.rules.phrases import phrase
from skat.rules.verdict import Impossible

WHAT_HAPPENED = Question(
    "what",
    phrase("Was ist passiert?"),
    [Option(name, each.words) for name, each in SITUATIONS.items()],
    form="situations",
)


@dataclass(frozen=True)
class Walk:
    screen: Question | Ruling
    trail: list[Answered]
    given: Answers  # only those that counted


def walk(scene: Scene, answers: Answers) -> Walk:
    """Facts that cannot be lead back to the last question, with the cause."""
    talk = Talk(scene, answers)
    try:
        ruling = SITUATIONS[talk.ask(WHAT_HAPPENED)].branch(talk)
    except Unanswered as unanswered:
        return Walk(unanswered.question, talk.trail, talk.given)
    except Impossible as impossible:
        *trail, last = talk.trail
        return Walk(replace(last.question, problem=impossible.verdict.errors[0].text), trail, last.before)
    if ruling.action is Action.STANDS and talk.given["what"] != What.LIST_ERROR:
        ruling = replace(ruling, follows=phrase("Das Spiel bleibt so gewertet, wie es auf der Liste steht."))
    return Walk(ruling, talk.trail, talk.given)
