"""Asking. A branch of the guide reads like an interview, and the first question without an answer ends it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rulings.guide.scene import Answers, Scene
from rulings.guide.screens import Answered, Option, Question, Ruling, Words
from rulings.models import Action
from skat.rules.disputes.advice import PLAYER_NAMES
from skat.rules.phrases import Phrase, phrase
from skat.rules.questions import NO, YES

# These are about the game and not the incident, so they outlast a change to an earlier answer.
DECLARER, CONTRACT, KONTRA, BOOK = "plays", "contract", "kontra", "rules"


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Talk:
    def __init__(self, scene: Scene, answers: Answers) -> None:
        self.scene, self.answers = scene, scene.known | answers
        self.given = {key: answers[key] for key in (DECLARER, CONTRACT, KONTRA, BOOK) if key in answers}
        self.trail: list[Answered] = []
        self.declarer_seat: int | None = None

    def take(self, key: str) -> str:
        """An answer that belongs to no question of its own."""
        if value := self.answers.get(key, ""):
            self.given[key] = value
        return value

    def note(self, question: Question, answer: Words) -> None:
        # An empty answer also overrides what the list says.
        before = self.given | ({question.key: ""} if question.key in (DECLARER, KONTRA) else {})
        self.trail.append(Answered(question, answer, before))
        self.take(question.key)

    def ask(self, question: Question) -> str:
        """One that is not among the options counts as none."""
        for option in question.options:
            if option.value == self.answers.get(question.key):
                self.note(question, option.text)
                return option.value
        raise Unanswered(question)

    def choose(self, key: str, text: Phrase, options: dict[str, Phrase], read_out: Ruling | None = None) -> str:
        return self.ask(Question(key, text, [Option(*each) for each in options.items()], read_out=read_out))

    def yes(self, key: str, text: Phrase) -> bool:
        return self.choose(key, text, {"yes": YES, "no": NO}) == "yes"

    def who(self, key: str, text: Phrase, seats: Iterable[int]) -> int:
        scene = self.scene
        roles = {seat: PLAYER_NAMES[scene.hand_of(seat)] for seat in (scene.deal.dealer, *scene.deal.players)}
        options = [Option(str(seat), scene.names[seat], roles.get(seat, "")) for seat in seats]
        return int(self.ask(Question(key, text, options)))

    def declarer(self, but: int | None = None) -> int:
        if self.declarer_seat is None:
            seats = [seat for seat in self.scene.deal.players if seat != but and seat not in self.scene.barred]
            self.declarer_seat = self.who(DECLARER, phrase("Wer ist Alleinspieler?"), seats or self.scene.deal.players)
        return self.declarer_seat

    def declarer_if_it_matters(self, result: Callable[[int], object]) -> int:
        """Otherwise any seat will do."""
        first, *others = self.scene.deal.players
        if any(result(seat) != result(first) for seat in others) or DECLARER in self.answers:
            return self.declarer()
        return first

    def numbers(self, key: str, text: Phrase, fields: Sequence[tuple[Words, int, range]]) -> list[int]:
        """Each field has a label, the number that it starts with, and those that it can have."""
        typed = self.answers.get(key, "").split()
        allowed = [set(map(str, numbers)) for _, _, numbers in fields]
        question = Question(key, text, form="numbers", parts={"fields": fields, "typed": typed})
        if len(typed) == len(fields) and all(each in numbers for each, numbers in zip(typed, allowed, strict=True)):
            self.note(question, ", ".join(typed))
            return [int(each) for each in typed]
        problem = phrase("Bitte tragen Sie in jedes Feld eine mögliche Zahl ein.") if typed else None
        raise Unanswered(replace(question, problem=problem))

    @property
    def going_on(self) -> Action:
        """An incident without consequence leaves a game that is on the list as it is."""
        return Action.STANDS if self.scene.is_entered else Action.PLAY_ON
