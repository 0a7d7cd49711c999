"""What a table's page sends. Entries may come late and twice, and from a phone that has not seen the list for a while.

So a game names the games that its writer knew. If the list has gone on without him, and not with this very game, it
joins his second list, which is a question.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import chain
from typing import Annotated, Any, Literal
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from skat.rules.alignment import is_same
from skat.rules.facts import Facts
from skat.rules.judge import read_facts
from skat.rules.lists import Deal
from skat.rules.phrases import phrase
from skat.rules.statements import Line, State, Statement
from skat.rules.verdict import Verdict
from tournaments.core.changes import scoring, touch_lists
from tournaments.core.ledger import Ledger, current, ledger_of, still_current
from tournaments.core.refusals import Conflict, NotScored, Refused, check_seen
from tournaments.core.results import changing_list, recount
from tournaments.core.rights import DESK, done_by
from tournaments.lists.corrections import log_game, restate, strike_or_object, striking, why_unstrikable
from tournaments.lists.games import hold_line, is_fillable, take_game
from tournaments.lists.locks import confirm_list, why_locked
from tournaments.lists.second_lists import add_phone_game, settle_by_name
from tournaments.lists.statements import add_statement, held, judged
from tournaments.models import Doubt, GameList, Official, PhoneGame, Series

MAX_IDS = 500
A_YEAR = 365 * 24 * 3600
Ids = Annotated[frozenset[UUID], Field(max_length=MAX_IDS)]


class Round(BaseModel):
    bock: bool = False
    rounds_called: int = Field(0, ge=0, le=9)


class GameEntry(BaseModel):
    kind: Literal["game"]
    id: UUID
    phone: UUID
    number: int = Field(ge=1, le=MAX_IDS)
    declarer: int | None = Field(None, ge=1, le=5)
    facts: dict[str, Any] | None = None  # none holds the line for a referee
    round: Round | None = None  # of a line that is held
    knew: Ids
    after: UUID | None = None  # the game before it, if that still waited on the phone
    fills: UUID | None = None  # an open line
    age: float = Field(0, allow_inf_nan=False)  # in seconds, as a phone's clock may be wrong
    waited: bool = False
    again: bool = False  # the server had it once, and has lost it to a restore
    corrections: int = 0

    @property
    def in_round(self) -> Facts | None:
        return Facts(**dict(self.round)) if self.round else None

    @property
    def written_at(self) -> datetime:
        return timezone.now() - timedelta(seconds=min(max(self.age, 0), A_YEAR))  # it may also have jumped


class UndoEntry(BaseModel):
    kind: Literal["undo"]
    id: UUID
    game: UUID
    phone: UUID | None = None
    corrections: int = 0
    again: bool = False


class PenEntry(BaseModel):
    kind: Literal["pen"]
    id: UUID
    phone: UUID
    seen: int  # the list's `pen_changes`


class AnswerEntry(BaseModel):
    kind: Literal["answer"]
    id: UUID
    question: str
    choice: str
    games: Ids = frozenset()  # of the second list


class ConfirmEntry(BaseModel):
    kind: Literal["confirm"]
    id: UUID
    seen: int  # the list's version


Entry = Annotated[GameEntry | UndoEntry | PenEntry | AnswerEntry | ConfirmEntry, Field(discriminator="kind")]


class NotYet(Exception):
    """The entry stays on the phone, and so do those behind it."""


@done_by(DESK, or_table=True)
def take_entries(game_list: GameList, entries: Sequence[Entry], by: Official | None) -> dict[UUID, str]:
    """Those that were dealt with, in their order: each with the cause if it was refused."""
    taken = {}
    with scoring(game_list.series.event_id), suppress(NotYet):
        for entry in entries:
            try:
                with scoring(game_list.series.event_id) as version:
                    taken[entry.id] = _take(ledger_of(still_current(game_list)), entry, version)
            except Refused as refusal:
                taken[entry.id] = str(refusal)
                game_list = current(game_list)  # the refused verb may have changed this copy
    return taken


def _take(ledger: Ledger, entry: Entry, version: int) -> str:
    match entry:
        case GameEntry():
            _take_game(ledger, entry, version)
        case UndoEntry():
            _undo(ledger, entry)
        case PenEntry() if entry.phone != ledger.game_list.pen:
            check_seen(entry.seen, ledger.game_list.pen_changes, _("Gerade hat ein anderes Handy übernommen."))
            _hand_pen(ledger.game_list, entry.phone)
        case AnswerEntry():
            return _answer(ledger, entry)
        case ConfirmEntry() if not ledger.game_list.confirmed:
            message = _("Die Liste hat sich inzwischen geändert. Bitte sehen Sie sie noch einmal durch.")
            check_seen(entry.seen, ledger.game_list.version, message)
            confirm_list(ledger.game_list, None)
    return ""


def _answer(ledger: Ledger, entry: AnswerEntry) -> str:
    """If its games still wait, the phone is about to see the question anew."""
    with suppress(Conflict):
        settle_by_name(ledger.game_list, entry.question, entry.choice, None)
        return ""
    settled = (each for each in ledger.phone_games if each.uid in entry.games and each.answer and each.settled_at)
    if not (other := next((each for each in settled if each.answer != entry.choice), None)):
        return ""
    if other.settled_by_id:
        return _("Die Spielleitung hat schon anders entschieden.")
    with changing_list(ledger.game_list):
        ledger.game_list.doubts.get_or_create(cause=Doubt.Cause.TWO_ANSWERS, number=other.number)
    return _("Am anderen Handy wurde schon anders geantwortet. Die Spielleitung ist gefragt.")


def _hand_pen(game_list: GameList, phone: UUID) -> None:
    row = GameList.objects.filter(pk=game_list.pk)
    row.update(pen=phone, pen_changes=game_list.pen_changes + 1)
    touch_lists(row)


def _check_running(ledger: Ledger) -> None:
    if ledger.game_list.series.state != Series.State.RUNNING:
        raise NotYet


def _take_game(ledger: Ledger, entry: GameEntry, version: int) -> None:
    if entry.id in ledger.ids:
        if entry.again and (line := ledger.line_once_called(entry.id)) and entry.corrections > line.corrections:
            _recall(ledger, line, _as_played(ledger, entry))
    elif not entry.knew <= ledger.ids:
        raise NotYet  # the phone learns from the answer that a restore has lost games, and sends those first
    else:
        if entry.fills and (line := _line_for(ledger, entry.fills)):
            _fill(ledger, line, entry)
        else:
            _take_next(ledger, entry.model_copy(update={"knew": entry.knew - _ruled_ahead(ledger, entry.number)}))
        recount(ledger, version)


def _ruled_ahead(ledger: Ledger, number: int) -> set[UUID | None]:
    """A referee can score a game that the list has not reached. To know that one says nothing of those before it."""
    ahead = (line for line in ledger.games if (line.number or 0) > number and line.statements[0].is_ruling)
    return {each.uid for line in ahead for each in line.statements}


def _line_for(ledger: Ledger, uid: UUID) -> Line | None:
    known = ledger.lines_called({uid})
    return next((line for line in ledger.games if line.pk in known), None)


def _take_next(ledger: Ledger, entry: GameEntry) -> None:
    number = ledger.place_on_paper(entry.number) or ledger.next_number
    known = ledger.known(entry.knew)
    written = [_as_played(ledger, entry)] if known.missed else []
    missed, behind = ([line for line in each if (line.number or 0) < number] for each in ledger.unseen(known, written))
    waiting = {game.uid for second in ledger.second_lists for game in second.games}
    # After a restore, games that this phone saw on the list may wait on another's second list.
    follows = entry.after in waiting or (entry.number > number and not waiting.isdisjoint(entry.knew))
    if behind and not follows and ledger.has_said(behind[0], _as_played(ledger, entry)):
        _set_aside(ledger, entry, PhoneGame.Fate.SAME, behind[0])
        return
    _check_running(ledger)
    # Its own line is gone, or the same game was struck while this phone was apart.
    is_struck = entry.fills or (entry.waited and ledger.struck_over(number, _as_played(ledger, entry)))
    if missed or behind or follows or entry.again or is_struck or not _append(ledger, entry, number):
        _set_aside(ledger, entry, PhoneGame.Fate.WAITS)
    if not (ledger.game_list.pen or entry.again):
        _hand_pen(ledger.game_list, entry.phone)


def _append(ledger: Ledger, entry: GameEntry, number: int) -> bool:
    """False if the list is full or confirmed. Under paper sums a game is taken even then, and waits for the desk."""
    facts = _facts(entry)
    if ledger.game_list.confirmed and not ledger.on_paper(number):
        return False
    # A game that the list refuses was written on a page that was behind, just like one that waited.
    for waited in (entry.waited, True):
        with suppress(Refused):
            if facts is None:
                hold_line(ledger, entry.id, number, None, entry.in_round)
            else:
                take_game(ledger, entry.id, number, entry.declarer, facts, None, waited=waited)
            if waited:  # a comparison orders games by their time
                ledger.game_list.statements.filter(uid=entry.id).update(at=entry.written_at)
            return True
    return False


def _fill(ledger: Ledger, line: Line, entry: GameEntry) -> None:
    said = _as_played(ledger, entry)
    if is_same(line.standing, said):
        _set_aside(ledger, entry, PhoneGame.Fate.SAME, line)
        return
    _check_running(ledger)
    if is_fillable(line) and not ledger.game_list.confirmed:
        take_game(ledger, entry.id, line.number or 0, entry.declarer, _facts(entry) or Facts(), None, waited=True)
    else:
        _set_aside(ledger, entry, PhoneGame.Fate.TAKEN, line)
        restate(ledger, line, said._replace(objects=True), None, _("Vom Handy nachgereicht"))


def _undo(ledger: Ledger, entry: UndoEntry) -> None:
    own = next((each for each in ledger.phone_games if each.uid == entry.game), None)
    line = next((each for each in ledger.games if each.uid == entry.game), None)
    if entry.again:
        if line and all(each.state != State.STRUCK for each in line.statements):
            _recall(ledger, line, striking(line, None))
    elif own and own.fate == PhoneGame.Fate.WAITS:
        with changing_list(ledger.game_list):
            PhoneGame.objects.filter(pk=own.pk).update(fate=PhoneGame.Fate.UNDONE, settled_at=timezone.now())
    elif line := line or (_replaced_by(ledger, own) if own else None):
        _check_running(ledger)
        with changing_list(ledger.game_list) as fresh:
            _take_back(fresh, fresh.line_with(line.pk), entry)


def _replaced_by(ledger: Ledger, own: PhoneGame) -> Line | None:
    """The line that now says what this phone had written for it, as that objection was upheld."""
    line = _line_for(ledger, own.uid) if own.fate == PhoneGame.Fate.TAKEN else None
    return line if line and is_same(line.standing, ledger.as_statement(own)) else None


def _take_back(ledger: Ledger, line: Line, entry: UndoEntry) -> None:
    """What the table may no longer take back, the desk is asked about."""
    reason = _("Rückgängig gemacht")
    # A phone that has filled a line offline has not yet heard that count go up.
    is_as_seen = line.uid == entry.game and (entry.corrections == line.corrections or _is_just_filled(line))
    # Another phone may count on the game: it has written the same deal, or has taken over the list with it.
    phones = {ledger.game_list.pen, *(each.phone for each in ledger.phone_games if each.game_id == line.pk)}
    is_shared = entry.phone and phones - {entry.phone, None}
    if is_shared or not is_as_seen or why_locked(ledger.game_list, None) or why_unstrikable(ledger, line, None):
        restate(ledger, line, striking(line, None)._replace(objects=True), None, reason)
    elif line.statements[0].state == State.OPEN and line.corrections and line.standing.verdict_json:
        add_statement(ledger, line, Statement(uid=uuid4()), None, reason)  # the line was there before its game
        log_game(ledger.game_list, line.number, None, phrase("gestrichen"), reason)
    else:
        strike_or_object(ledger, line, None, reason)


def _is_just_filled(line: Line) -> bool:
    before = [each for each in line.statements[:-1] if not each.objects]
    return bool(line.statements[-1].uid) and not (before and before[-1].outcome)


def _recall(ledger: Ledger, line: Line, said: Statement) -> None:
    """A restore may have been meant to undo that very change, so it comes back only as a question."""
    _check_running(ledger)
    if line.number and said.outcome != line.standing.outcome:
        with changing_list(ledger.game_list) as fresh:
            reason = _("So stand es vor der Wiederherstellung")
            restate(fresh, fresh.line_with(line.pk), said._replace(objects=True), None, reason)


def _set_aside(ledger: Ledger, entry: GameEntry, fate: str, line: Line | None = None) -> None:
    said = _as_played(ledger, entry)._replace(uid=entry.id, number=entry.number)
    add_phone_game(ledger, said, entry.phone, entry.knew, entry.written_at, fate, line)


def _facts(entry: GameEntry) -> Facts | None:
    if entry.facts is None:
        return None
    # The event says which book counts, and only a referee can choose the other reading.
    facts = read_facts({**entry.facts, "rules": None, "other_reading": None})
    if isinstance(facts, Verdict):
        raise NotScored(facts)
    return facts


def _as_played(ledger: Ledger, entry: GameEntry) -> Statement:
    if (facts := _facts(entry)) is None:
        return held(ledger.game_list, entry.in_round)
    deal = _deal_with(ledger, {entry.declarer, *facts.tied_with})
    return judged(ledger.game_list, deal, entry.declarer, facts, keep_refused=True)


def _deal_with(ledger: Ledger, named: set[int | None]) -> Deal:
    """Where a game belongs is not known yet, so neither is who dealt: those whom it names are taken to have played."""
    rota = ledger.rota
    size = len(rota.seats)
    deals = chain((Deal(dealer, size) for dealer in rota.seats), map(rota.deal, range(1, rota.games + 1)))
    return next((deal for deal in deals if named <= set(deal.players)), Deal(1, size))
