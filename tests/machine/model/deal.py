"""One deal, and what was said about it. It has no number: that is only its place at its table."""

from dataclasses import dataclass, field
from itertools import count

from tests.machine.model.games import Outcome

ENTRY, CORRECTION, REFEREE, PANEL, COURT = range(5)
clock = count(1)


@dataclass(frozen=True)
class Word:
    outcome: Outcome | None = None  # none leaves the line open
    rank: int = ENTRY
    strikes: bool = False
    sent: Outcome | None = None  # by a phone that was offline, and not counted
    ruling: object = None
    time: int = 0


@dataclass(eq=False)
class Complaint:
    player: str
    outcome: Outcome
    time: int
    answered: bool = False


@dataclass(eq=False)
class Deal:
    words: list[Word] = field(default_factory=list)
    objections: list[Outcome] = field(default_factory=list)
    dismissed: list[Outcome] = field(default_factory=list)  # objections that have been answered
    complaints: list[Complaint] = field(default_factory=list)
    cases: list = field(default_factory=list)
    withdrawn: list = field(default_factory=list)  # cases
    bars: dict = field(default_factory=dict)  # rank and seats, by case
    checked: set[str] = field(default_factory=set)  # the kinds of question answered with "it is right"
    company: set = field(default_factory=set)  # the roles that others had in it, when it was struck
    ids: set = field(default_factory=set)  # all that a phone may know it by
    replaced_ids: set = field(default_factory=set)  # those that may stand for another deal since a comparison
    first_word: int = 0  # about the deal that is on the line since then
    waited: bool = False
    was_contested: bool = False

    @property
    def word(self):
        return self.words[-1] if self.words else Word()

    @property
    def struck(self):
        return self.word.strikes

    @property
    def outcome(self):
        return None if self.struck else self.word.outcome

    @property
    def rank(self):
        """What it takes to change the line. Anyone may fill an open one."""
        return self.word.rank if self.outcome or self.struck else ENTRY

    @property
    def blank(self):
        return not (self.words or self.cases)

    @property
    def called(self):
        return any(case.ruling is None for case in self.cases)

    @property
    def held_in_vain(self):
        said = any(word.outcome or word.sent or word.ruling for word in self.words)
        return bool(self.withdrawn) and not (self.cases or said)

    @property
    def was_ruled(self):
        return any(word.ruling for word in self.words)

    @property
    def has_only_rulings(self):
        return all(word.ruling for word in self.words) and not self.was_contested

    @property
    def open_complaints(self):
        """The game counts as it did then, and no official has spoken on it since."""
        checked_at = self.word.time if self.word.rank > ENTRY else 0
        same = (each for each in self.complaints if each.outcome == self.outcome)
        return [each for each in same if not each.answered and each.time > checked_at]

    @property
    def barred(self):
        return {seat for _, seats in self.bars.values() for seat in seats}

    def say(self, outcome, rank, **more):
        assert rank >= self.rank, f"rank {rank} has undone {self.word}"
        assert rank >= REFEREE or not (self.called and self.words), "only a referee writes on a line in dispute"
        self.words.append(Word(outcome, rank, time=next(clock), **more))
        self.objections, self.dismissed = [], []
        self.checked.discard("open-line")

    def enter(self, outcome):
        """An entry fills a line. One from the paper that meets a ruling can only object to it."""
        if self.outcome is None:
            self.say(outcome, ENTRY)
        elif outcome != self.outcome:
            assert self.rank >= REFEREE, "an entry has been taken for a line that was full"
            self.contest(outcome)

    def contest(self, outcome):
        self.objections.append(outcome)
        self.was_contested = True
