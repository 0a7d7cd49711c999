"""A phone's second list beside the list, and what follows from saying which of their games count. Nothing is stored."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from heapq import merge
from typing import NamedTuple
from uuid import UUID

from django.db.models import Min
from django.utils.translation import gettext as _

from skat.rules.alignment import align, is_same
from skat.rules.statements import Line, Outcome, Statement
from skat.rules.tally.scoresheet import SecondList
from skat.rules.tally.totals import effect_of
from tournaments.core.ledger import Ledger
from tournaments.lists.corrections import may_restate
from tournaments.lists.renumbering import INSERT, rota_after, why_immovable
from tournaments.models import Official

AS_IT_STANDS = "stands"


class Version(NamedTuple):
    """A game as one of the two lists has it."""

    uid: UUID
    said: Statement
    at: datetime
    line: Line | None = None  # none on the second list


class Row(NamedTuple):
    listed: Version | None
    sent: Version | None

    @property
    def agrees(self) -> bool:
        return bool(self.listed and self.sent and is_same(self.listed.said, self.sent.said))


class Act(Enum):
    KEEP = auto()  # the line stays, and a game that was sent for it is dropped
    RESTATE = auto()
    INSERT = auto()  # before the line, or else at the end
    STRIKE = auto()
    DROP = auto()


class Step(NamedTuple):
    act: Act
    line: Line | None
    sent: Statement | None


@dataclass(frozen=True)
class Settlement:
    name: str
    text: str
    counting: frozenset[UUID]
    changes: dict[int, int]  # to each seat's total, where it changes
    adds: int  # games


def compare(ledger: Ledger, second: SecondList) -> list[Row]:
    lines = ledger.games_after(second.knew)
    firsts = ledger.game_list.statements.filter(game__in=[line.pk for line in lines]).order_by()
    entered = dict(firsts.values_list("game").annotate(Min("at")))
    written = {each.uid: each.written_at for each in ledger.phone_games}
    listed = [Version(line.uid, line.standing, entered[line.pk], line) for line in lines if line.uid]
    sent = [Version(game.uid, game, written[game.uid]) for game in second.games if game.uid]
    pairs = align([each.said for each in listed], [each.said for each in sent])
    return [Row(None if one is None else listed[one], None if other is None else sent[other]) for one, other in pairs]


def steps_for(rows: list[Row], counting: Collection[UUID]) -> list[Step]:
    """Where both games of a row count, they are two deals. Between the deals that both lists have, time decides."""
    steps: list[Step] = []
    order: list[Version] = []
    listed_run: list[Version] = []
    sent_run: list[Version] = []

    def end_run() -> None:
        order.extend(merge(listed_run, sent_run, key=lambda version: version.at))
        listed_run.clear()
        sent_run.clear()

    for row in rows:
        listed, sent = (each if each and each.uid in counting else None for each in row)
        if row.listed and row.sent and bool(listed) != bool(sent):
            end_run()
            order.append(row.listed)
            steps.append(Step(Act.KEEP if listed or row.agrees else Act.RESTATE, row.listed.line, row.sent.said))
            continue
        listed_run += [listed] if listed else []
        sent_run += [sent] if sent else []
        if row.listed and not listed:
            steps.append(Step(Act.STRIKE, row.listed.line, None))
        if row.sent and not sent:
            steps.append(Step(Act.DROP, None, row.sent.said))
    end_run()
    for place, version in enumerate(order):
        if version.line is None:
            steps.append(Step(Act.INSERT, next((each.line for each in order[place:] if each.line), None), version.said))
    return steps


def settlements(ledger: Ledger, rows: list[Row], by: Official | None) -> list[Settlement]:
    """The usual answers, each for the whole stretch. Of two that come to the same, the first is offered."""
    found: dict[frozenset[UUID], Settlement] = {}
    for name, text, counting in _usual_answers(rows):
        steps = steps_for(rows, counting)
        inserted = [step for step in steps if step.act is Act.INSERT]
        fits = len(ledger.held) + len(inserted) <= ledger.rota.games and not any(
            step.line and why_immovable(ledger, step.line.number or 0, INSERT) for step in inserted
        )
        if fits and counting not in found:
            found[counting] = Settlement(name, text, counting, _changes(ledger, steps, by), len(inserted))
    return list(found.values())


def _usual_answers(rows: list[Row]) -> Iterator[tuple[str, str, frozenset[UUID]]]:
    listed = frozenset(row.listed.uid for row in rows if row.listed)
    added = frozenset(row.sent.uid for row in rows if row.sent and not row.listed)
    differing = [(row.listed.uid, row.sent.uid) for row in rows if row.listed and row.sent and not row.agrees]
    theirs, ours = {pair[0] for pair in differing}, {pair[1] for pair in differing}
    if differing:
        yield "list" if added else AS_IT_STANDS, _("Die Liste hat recht"), listed | added
        yield "phone", _("Das Handy hat recht"), listed - theirs | ours | added
        yield "both", _("Beide wurden gespielt"), listed | ours | added
    elif added:
        yield "both", _("Eintragen, was der Liste fehlt"), listed | added
    yield AS_IT_STANDS, _("Die Liste bleibt, wie sie ist"), listed


def _changes(ledger: Ledger, steps: list[Step], by: Official | None) -> dict[int, int]:
    changes: Counter[int] = Counter()

    def count(line: Line, outcome: Outcome | None, sign: int = 1) -> None:
        for seat, total in effect_of(ledger, line, outcome).items():
            changes[seat] += sign * total.total

    end = ledger.next_number
    for act, line, sent in steps:
        if act is Act.RESTATE and line and sent and may_restate(line, sent, by):
            if not ledger.on_paper(line.number):
                count(line, line.standing.outcome, -1)
                count(line, sent.outcome)
        elif act is Act.INSERT and line and sent:
            number = line.number or 0
            count(replace(line, deal=rota_after(ledger.rota, number, INSERT).deal(number)), sent.outcome)
        elif act is Act.INSERT and sent:
            count(Line(0, end, ledger.rota.deal(end)), sent.outcome)
            end += 1
    return {seat: step for seat, step in sorted(changes.items()) if step}
