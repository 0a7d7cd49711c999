"""A phone's second list beside the list, and what follows from saying which of their games count. Nothing is stored."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from heapq import merge
from typing import NamedTuple
from uuid import UUID

from django.db.models import Min
from django.utils.translation import gettext as _

from skat.rules.alignment import align, is_same
from skat.rules.statements import Line, State, Statement
from skat.rules.tally.scoresheet import SecondList
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Refused
from tournaments.lists.corrections import authority_of, may_restate, why_unstrikable
from tournaments.lists.games import check_room
from tournaments.lists.renumbering import INSERT, STRIKE, rota_after, with_gap
from tournaments.models import Official

AS_IT_STANDS = "stands"


class Version(NamedTuple):
    """A game as one of the two lists has it."""

    uid: UUID
    said: Statement
    at: datetime
    line: Line | None = None  # none on the second list
    missed: bool = False  # it stands before a line that the phone knew, so no game of that phone goes in beside it


class Row(NamedTuple):
    listed: Version | None
    sent: Version | None

    @property
    def agrees(self) -> bool:
        return bool(self.listed and self.sent and is_same(self.listed.said, self.sent.said))

    @property
    def is_one_deal(self) -> bool:
        """The same game further up the list may well have been played twice."""
        return self.agrees and not (self.listed and self.listed.missed)


class Act(Enum):
    KEEP = auto()  # the line stays, and a game that was sent for it is dropped
    RESTATE = auto()
    APPEND = auto()  # at a number that has no game yet
    INSERT = auto()  # before the line
    STRIKE = auto()
    DROP = auto()


ADDS = (Act.APPEND, Act.INSERT)
MOVES = {Act.INSERT: INSERT, Act.STRIKE: STRIKE}


class Step(NamedTuple):
    act: Act
    line: Line | None
    sent: Statement | None
    number: int = 0  # of a game that is added or struck


@dataclass(frozen=True)
class Settlement:
    name: str
    text: str
    counting: frozenset[UUID]
    changes: dict[int, int]  # to each seat's total, where it changes
    adds: int  # games
    drops: int  # games of either list that will not count, not even as another's twin
    objects: bool  # it would change a game that this person may not change


def times_written(ledger: Ledger) -> dict[UUID, datetime]:
    """Of the games on the list and on second lists, by their ids."""
    entered = dict(ledger.game_list.statements.order_by().values_list("game").annotate(Min("at")))
    listed = {line.uid: entered[line.pk] for line in ledger.games if line.uid}
    return listed | {each.uid: each.written_at for each in ledger.phone_games}


def compare(ledger: Ledger, second: SecondList) -> list[Row]:
    written = times_written(ledger)
    missed, behind = (
        [Version(line.uid, line.standing, written[line.uid], line, is_missed) for line in lines if line.uid]
        for lines, is_missed in zip(ledger.unseen(second.knew, second.games), (True, False), strict=True)
    )
    listed = list(merge(behind, missed, key=lambda version: version.at))
    sent = [Version(game.uid, game, written[game.uid]) for game in second.games if game.uid]
    pairs = align([each.said for each in listed], [each.said for each in sent])
    return [Row(None if one is None else listed[one], None if other is None else sent[other]) for one, other in pairs]


def steps_for(ledger: Ledger, rows: list[Row], counting: Collection[UUID], by: Official | None) -> list[Step]:
    """Those that renumber come last and from the back, so every step can name a number of the list as it is."""
    steps, order = _sorted_out(rows, counting, authority_of(by))
    steps += _additions(ledger, [each for each in order if not each.missed])
    moving = [step for step in reversed(steps) if step.act in MOVES]
    steps = [step for step in steps if step.act not in MOVES] + sorted(moving, key=lambda step: -step.number)
    _check_fit(ledger, steps, by)
    return steps


def _sorted_out(rows: list[Row], counting: Collection[UUID], authority: int) -> tuple[list[Step], list[Version]]:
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
            act = Act.KEEP if listed or row.agrees else Act.RESTATE
            steps.append(Step(act, row.listed.line, row.sent.said._replace(authority=authority)))
            continue
        listed_run += [listed] if listed else []
        sent_run += [sent._replace(said=sent.said._replace(authority=authority))] if sent else []
        if row.listed and not listed and (line := row.listed.line):
            steps.append(Step(Act.STRIKE, line, None, line.number or 0))
        if row.sent and not sent:
            steps.append(Step(Act.DROP, None, row.sent.said))
    end_run()
    return steps, order


def _additions(ledger: Ledger, order: list[Version]) -> Iterator[Step]:
    """Games that reach a line which a ruling holds ahead go on waiting, to be compared with that one."""
    end, held, on_paper = ledger.next_number, ledger.held, list[int]()
    for place, version in enumerate(order):
        if version.line:
            continue
        said = version.said
        before = next((each.line for each in order[place:] if each.line), None)
        number = ledger.place_on_paper(said.number or 1, on_paper)
        if number and (before is None or ledger.on_paper(said.number)):
            on_paper.append(number)
            yield _adding(ledger, Act.APPEND, number, said)
        elif before:
            yield _adding(ledger, Act.INSERT, before.number or 0, said)
        elif end not in held:
            yield _adding(ledger, Act.APPEND, end, said)
            end += 1


def _adding(ledger: Ledger, act: Act, number: int, said: Statement) -> Step:
    """A game that could not be entered there makes an open line, as it does when it comes late."""
    line, limit = ledger.line(number), ledger.game_list.game_limit
    is_barred = line and (said.outcome or said).declarer in line.barred
    if is_barred or (limit is not None and number > limit) or ledger.struck_over(number, said):
        said = said._replace(state=State.OPEN)
    return Step(act, line, said, number)


def _check_fit(ledger: Ledger, steps: list[Step], by: Official | None) -> None:
    if not (added := [step.number for step in steps if step.act in ADDS]):
        return
    rota, last = ledger.rota, max(ledger.held.union(added, (line.number or 0 for line in ledger.lines)))
    for act, line, _sent, number in steps:
        if act is Act.INSERT and ledger.sums_with(number):  # not even before their first game: they may hold this one
            raise Refused(_("Hier zählen Summen vom Papier. Die Listenannahme muss sie berichtigen oder zurücknehmen."))
        if act is Act.INSERT or (act is Act.STRIKE and line and not (line.ruling or why_unstrikable(ledger, line, by))):
            rota, last = rota_after(rota, number, MOVES[act]), last + MOVES[act]
    check_room(last, rota.games)


def settlements(ledger: Ledger, rows: list[Row], by: Official | None) -> list[Settlement]:
    """The usual answers, each for the whole stretch. Of two that come to the same, the first is offered."""
    found: dict[frozenset[UUID], Settlement] = {}
    for name, text, counting in _usual_answers(rows):
        with suppress(Refused):
            steps = steps_for(ledger, rows, counting, by)
            adds = sum(step.act in ADDS and not ledger.on_paper(step.number) for step in steps)
            drops = sum(each.uid not in counting for row in rows if not row.agrees for each in row if each)
            objects = any(_is_objection(step, by) for step in steps)
            settlement = Settlement(name, text, counting, _changes(ledger, steps, by), adds, drops, objects)
            found.setdefault(counting, settlement)
    return list(found.values())


def _usual_answers(rows: list[Row]) -> Iterator[tuple[str, str, frozenset[UUID]]]:
    listed = frozenset(row.listed.uid for row in rows if row.listed)
    added = frozenset(row.sent.uid for row in rows if row.sent and not row.listed)
    differing = [(row.listed.uid, row.sent.uid) for row in rows if row.listed and row.sent and not row.agrees]
    theirs, ours = {pair[0] for pair in differing}, {pair[1] for pair in differing}
    repeated = {row.sent.uid for row in rows if row.sent and row.agrees and not row.is_one_deal}
    if differing:
        yield "list" if added else AS_IT_STANDS, _("Die Liste hat recht"), listed | added
        yield "phone", _("Das Handy hat recht"), listed - theirs | ours | added
    elif repeated:
        yield "list" if added else AS_IT_STANDS, _("Es ist dasselbe Spiel"), listed | added
    if differing or repeated:
        yield "both", _("Beide wurden gespielt"), listed | ours | repeated | added
    elif added:
        yield "both", _("Eintragen, was der Liste fehlt"), listed | added
    yield AS_IT_STANDS, _("Nichts vom Handy übernehmen"), listed


def _is_objection(step: Step, by: Official | None) -> bool:
    return bool(step.act is Act.RESTATE and step.line and step.sent and not may_restate(step.line, step.sent, by))


def _changes(ledger: Ledger, steps: list[Step], by: Official | None) -> dict[int, int]:
    """No usual answer strikes a game. One that goes in moves the later dealers, which some houses pay for."""
    then = ledger
    for act, line, sent, number in steps:
        if act is Act.RESTATE and line and sent and may_restate(line, sent, by):
            then = then.with_line(line.after(sent))
        elif act in ADDS and sent and not then.on_paper(number):
            then = with_gap(then, number) if act is Act.INSERT else then
            then = replace(then, lines=[*then.lines, Line(0, number, then.rota.deal(number)).after(sent)])
    return ledger.gains_in(then)
