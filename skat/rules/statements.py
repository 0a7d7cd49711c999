"""What people say about a game, and which of it counts.

Statements are only ever added. Authority belongs to the act, not to the person: the latest statement of the highest
authority stands, and one that cannot replace it is an objection. A ruling that leaves the line open hands it back to
the table, and binds it only to the ruling's bar.
"""

from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple, Self
from uuid import UUID

from skat.rules.facts import Ending, Facts
from skat.rules.lists import Deal
from skat.rules.stored import facts_from, verdict_from
from skat.rules.verdict import Verdict


class Authority(IntEnum):
    ENTRY = 0  # by anyone, and the table's own corrections
    CORRECTION = 1  # by an official
    REFEREE = 2
    PANEL = 3
    COURT = 4


class State(StrEnum):
    SCORED = "scored"
    PASSED = "passed"
    OPEN = "open"
    STRUCK = "struck"


class Dispute(StrEnum):
    NONE = "none"
    CALLED = "called"  # no decision yet, so only a referee may write on the line
    APPEALED = "appealed"  # the decision holds meanwhile
    DECIDED = "decided"
    WITHDRAWN = "withdrawn"  # every call about the game was taken back


COUNTED = (State.SCORED, State.PASSED)
UNSETTLED = (Dispute.CALLED, Dispute.APPEALED)


class Outcome(NamedTuple):
    """All of a game that the totals depend on. A passed deal has no declarer, and neither has a Ramsch."""

    declarer: int | None
    score: int
    ramsch: tuple[int, ...] = ()  # the seats that each get its score

    @property
    def seats(self) -> tuple[int, ...]:
        """Those whose column gets the score."""
        return (self.declarer,) if self.declarer else self.ramsch


class Statement(NamedTuple):
    state: str = State.OPEN
    declarer: int | None = None
    score: int = 0
    facts_json: str | None = None
    verdict_json: str | None = None
    position: int = 0  # among all statements and paper sums of its list
    authority: int = Authority.ENTRY
    objects: bool = False
    barred: tuple[int, ...] = ()  # of a ruling: the seats that may not declare from then on
    waited: bool = False  # on a phone without a network
    uid: UUID | None = None  # chosen by the sender, so that sending twice is safe
    number: int | None = None  # where the game stood on the list at the time
    replays: bool = False  # of a ruling: the deals go on from this line, so the table has to fill it first
    before_rescoring: tuple[Any, ...] = ()  # its first five fields as they are stored, if the house has changed since

    @property
    def outcome(self) -> Outcome | None:
        if self.state == State.SCORED and (facts := self.facts).ending is Ending.RAMSCH:
            return Outcome(None, self.score, tuple(sorted((self.declarer or 0, *facts.tied_with))))
        return Outcome(self.declarer, self.score) if self.state in COUNTED else None

    @property
    def is_ruling(self) -> bool:
        return self.authority >= Authority.REFEREE

    @property
    def facts(self) -> Facts:
        return facts_from(self.facts_json or "{}")

    @property
    def verdict(self) -> Verdict | None:
        return verdict_from(self.verdict_json) if self.verdict_json else None

    def repeated(self, **changes: object) -> "Statement":
        """What it says about the game, to be said again by someone else."""
        return Statement(*self[:5], before_rescoring=self.before_rescoring)._replace(**changes)  # type: ignore[arg-type]

    def to_store(self) -> "Statement":
        """Saying it again under another house must not drop a Kontra or a Ramsch, since the house may change back."""
        if not self.before_rescoring or self.state == State.OPEN:
            return self
        stored = Statement._make((*self.before_rescoring, *self[5:-1], ()))
        return stored._replace(state=self.state) if self.state == State.STRUCK else stored


@dataclass(slots=True)
class Line:
    """One game with all that was said about it. It has no statement yet if only the paper list knows the game."""

    pk: int
    number: int | None  # none once struck
    deal: Deal
    dispute: str = Dispute.NONE
    statements: list[Statement] = field(default_factory=list)
    standing: Statement = Statement()  # noqa: RUF009
    ruling: Statement | None = None  # the latest that took effect
    objections: tuple[Statement, ...] = ()  # to the statement that stands
    uid: UUID | None = None

    def add(self, statement: Statement) -> None:
        self.statements.append(statement)
        self.uid = statement.uid or self.uid
        if statement.objects or statement.authority < self.authority_needed:
            self.objections += (statement,)
        else:
            self.standing, self.objections = statement, ()
            self.ruling = statement if statement.is_ruling else self.ruling

    def after(self, statement: Statement) -> Self:
        line = replace(self, statements=self.statements.copy())
        line.add(statement)
        return line

    @property
    def authority_needed(self) -> int:
        return Authority.ENTRY if self.standing.state == State.OPEN else self.standing.authority

    @property
    def barred(self) -> tuple[int, ...]:
        return self.ruling.barred if self.ruling else ()

    @property
    def state(self) -> str:
        return self.standing.state

    @property
    def declarer(self) -> int | None:
        return self.standing.declarer

    @property
    def score(self) -> int:
        return self.standing.score

    @property
    def facts(self) -> Facts:
        return self.standing.facts

    @property
    def verdict(self) -> Verdict | None:
        return self.standing.verdict

    @property
    def disputed(self) -> bool:
        return self.dispute == Dispute.CALLED

    @property
    def held_in_vain(self) -> bool:
        """Whether the list has this line only because of a call that was withdrawn."""
        said = (each for each in self.statements if not each.objects)
        return self.dispute == Dispute.WITHDRAWN and not any(each.verdict_json for each in said) and not self.ruling

    @property
    def ruled(self) -> bool:
        """Whether a ruling gave the line its result, or left it open."""
        return self.standing.is_ruling or (self.state == State.OPEN and self.ruling is not None)

    @property
    def corrections(self) -> int:
        return max(len(self.statements) - 1, 0)

    @property
    def corrected(self) -> bool:
        """Whether it had a result before the one that stands. Filling an open line corrects nothing."""
        return any(each.outcome for each in self.statements if each.position < self.standing.position)

    @property
    def declarer_sat_out(self) -> bool:
        """After renumbering, a declarer can find himself in a game for which he held no cards."""
        outcome = self.standing.outcome
        return outcome is not None and any(seat not in self.deal.players for seat in outcome.seats)
