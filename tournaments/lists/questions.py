"""Answering a list's open questions. Each choice knows beforehand what it will do to the totals."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from django.utils.translation import gettext as _

from skat.rules.lists import Rota
from skat.rules.paper import Sums
from skat.rules.phrases import phrase
from skat.rules.statements import Authority, Line, Outcome, Statement
from skat.rules.tally.questions import Kind, Question
from skat.rules.tally.scoresheet import Scoresheet
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.results import changing_list
from tournaments.core.rights import DESK, done_by
from tournaments.lists.comparison import AS_IT_STANDS, compare, settlements
from tournaments.lists.corrections import log_game
from tournaments.lists.fourth import as_sent, move_join, round_from
from tournaments.lists.games import extend_limit
from tournaments.lists.leaving import leaving_at, move_leave
from tournaments.lists.locks import check_writable, title
from tournaments.lists.paper.sum_checks import check_paper_line
from tournaments.lists.paper.sums import state_paper_line, withdraw_sums
from tournaments.lists.rows import in_words
from tournaments.lists.second_lists import settle
from tournaments.lists.statements import add_statement
from tournaments.lists.totals.entering import withdraw_total
from tournaments.models import GameList, Official


@dataclass(frozen=True)
class Choice:
    name: str
    text: str
    changes: dict[int, int]  # to each seat's total, where it changes
    act: Callable[[], object]


def choices_for(ledger: Ledger, question: Question, by: Official) -> list[Choice]:
    """Those open to this official. A case has none here: a referee decides it."""
    if question.kind is Kind.CASE:
        return []
    if question.second_list:
        settling = partial(settle, ledger.game_list, question.key)
        usual = settlements(ledger, compare(ledger, question.second_list), by)
        return [Choice(each.name, each.text, each.changes, partial(settling, each.counting, by)) for each in usual]
    if question.kind is Kind.PAPER_LINE and question.sums:
        return list(_paper_lines(ledger, question, question.sums, by))
    if question.kind is Kind.TOTALS_DIFFER:
        return list(_totals_or_list(ledger, question, by))
    text = _("Das Papier zählt") if question.kind is Kind.LATE_GAMES else _("Es stimmt so, wie es dasteht")
    return [_as_it_stands(ledger, question, text, by), *_changes(ledger, question, by)]


@done_by(DESK)
def answer_question(game_list: GameList, key: str, choice: str, by: Official) -> None:
    """The key names what was seen: a question has another once its list has changed in a way that matters."""
    with changing_list(game_list) as ledger:
        chosen = [each for each in choices_for(ledger, _asked(ledger, key, by), by) if each.name == choice]
        if not chosen:
            raise Conflict(_("Diese Antwort ist nicht mehr möglich. Bitte sehen Sie sich die Frage noch einmal an."))
        chosen[0].act()


@done_by(DESK)
def answer_paper_line(game_list: GameList, key: str, written: Outcome, by: Official) -> None:
    """For a paper that has something which nobody has entered."""
    with changing_list(game_list) as ledger:
        question = _asked(ledger, key, by)
        if question.kind is not Kind.PAPER_LINE or question.sums is None:
            raise Refused(_("Diese Frage betrifft keine Zeile auf dem Papier."))
        check_paper_line(question.sums, written)
        state_paper_line(ledger, question.sums, question.lines[0], written, by)


def _asked(ledger: Ledger, key: str, by: Official) -> Question:
    check_writable(ledger.game_list, by)
    if question := next((each for each in ledger.tally.questions if each.key == key), None):
        return question
    raise Conflict(_("Diese Frage ist inzwischen beantwortet, oder die Liste hat sich geändert."))


def _choice(ledger: Ledger, name: str, text: str, then: Scoresheet, act: Callable[[], None]) -> Choice:
    return Choice(name, text, ledger.gains_in(then), act)


def _as_it_stands(ledger: Ledger, question: Question, text: str, by: Official) -> Choice:
    def act() -> None:
        game_list = ledger.game_list
        game_list.answers.create(question=question.key, by=by)
        if len(question.lines) == 1:
            log_game(game_list, question.lines[0].number, by, phrase("geprüft, es stimmt so"))
        else:
            record(game_list.series.event_id, by, phrase("%(list)s: geprüft, es stimmt so", list=title(game_list)))

    return Choice(AS_IT_STANDS, text, {}, act)


def _changes(ledger: Ledger, question: Question, by: Official) -> Iterator[Choice]:
    if question.objection:
        yield from _upholding(ledger, question.lines[0], question.objection, by)
    elif question.kind is Kind.OPEN_LINE and (said := as_sent(ledger, question.lines[0])):
        yield _counting(ledger, question.lines[0], said, by)
    elif question.kind is Kind.LATE_GAMES and (sums := question.sums):
        row = next(each for each in ledger.paper_sums if each.position == sums.position)
        then = replace(ledger, sums=[each for each in ledger.sums if each is not sums])
        yield _choice(ledger, "games", _("Nur die Spiele zählen"), then, partial(withdraw_sums, row, by))
    elif question.kind is Kind.OFFLINE_JOIN and move_join.allows(by):
        yield _joining_later(ledger, by)
    elif question.kind is Kind.OFFLINE_LEAVE and move_leave.allows(by):
        yield _leaving_later(ledger, by)


def _totals_or_list(ledger: Ledger, question: Question, by: Official) -> Iterator[Choice]:
    def withdraw() -> None:
        series, entries = ledger.game_list.series, [each.entry for each in ledger.seats]
        for row in series.written_totals.filter(entry__in=entries, withdrawn=False):
            withdraw_total(row, by)

    # A total that lacks a ruling overrules it, which is up to the director.
    if by.is_director or not question.lines:
        yield _as_it_stands(ledger, question, _("Die Ergebnisse zählen, wie sie dastehen"), by)
    yield _choice(ledger, "list", _("Die Liste zählt statt der Ergebnisse"), replace(ledger, written={}), withdraw)


def _upholding(ledger: Ledger, line: Line, objection: Statement, by: Official) -> Iterator[Choice]:
    authority = max(Authority.CORRECTION, objection.authority if by.is_director else Authority.ENTRY)
    if line.number and not line.disputed and authority >= line.authority_needed and objection.outcome:
        said = objection.repeated(authority=authority, barred=line.barred if objection.is_ruling else ())
        if objection.outcome.declarer not in line.barred:
            yield _counting(ledger, line, said, by)


def _counting(ledger: Ledger, line: Line, said: Statement, by: Official) -> Choice:
    def act() -> None:
        extend_limit(ledger.game_list, line.number or 0)
        add_statement(ledger, line, said, by, _("Antwort auf eine offene Frage"))
        log_game(ledger.game_list, line.number, by, phrase("berichtigt"))

    text = _("So werten: %(game)s") % {"game": in_words(ledger, line, said)}
    return _choice(ledger, "count", text, ledger.with_line(line.after(said)), act)


def _after_the_offline_games(ledger: Ledger) -> int:
    return max(line.number or 0 for line in ledger.games if line.statements[0].waited) + 1


def _dealt_by(rota: Rota, ledger: Ledger) -> Ledger:
    moved = replace(ledger, rota=rota, lines=[replace(line, deal=rota.deal(line.number or 1)) for line in ledger.lines])
    for line in moved.games:
        if (line.number or 0) <= ledger.game_list.planned_games and (said := as_sent(moved, line)):
            moved = moved.with_line(line.after(said))
    return moved


def _leaving_later(ledger: Ledger, by: Official) -> Choice:
    number = _after_the_offline_games(ledger)
    text = _("Platz %(seat)s war bis Spiel %(number)s dabei") % {"seat": ledger.rota.leaver, "number": number - 1}
    moved = _dealt_by(leaving_at(ledger.rota, number), ledger)
    return _choice(ledger, f"leave-{number}", text, moved, partial(move_leave, ledger.game_list, number, by))


def _joining_later(ledger: Ledger, by: Official) -> Choice:
    number = round_from(_after_the_offline_games(ledger))
    rota = replace(ledger.rota, fourth_joins_at=number)
    moved = _dealt_by(rota, ledger)
    text = _("Der Vierte spielt erst ab Spiel %(number)s mit") % {"number": number}
    if number > rota.games:
        text = _("Der Vierte spielt in dieser Serie nicht mit")
    return _choice(ledger, f"join-{number}", text, moved, partial(move_join, ledger.game_list, number, by))


def _paper_lines(ledger: Ledger, question: Question, sums: Sums, by: Official) -> Iterator[Choice]:
    """The paper most likely holds one of the things that were said about the game."""
    (line,) = question.lines
    said = {each.outcome: each for each in (*line.statements, line.standing) if each.outcome}
    for written, statement in sorted(said.items(), key=lambda item: item[1] is not line.standing):
        lines = {**sums.lines, line.pk: written}
        text = _("Auf dem Papier steht: %(game)s") % {"game": in_words(ledger, line, statement)}
        if sums.can_hold(line.pk, written):
            then = replace(ledger, sums=[replace(each, lines=lines) if each is sums else each for each in ledger.sums])
            name = AS_IT_STANDS if statement is line.standing else f"paper-{statement.position}"
            yield _choice(ledger, name, text, then, partial(state_paper_line, ledger, sums, line, written, by))
    # Sums that cannot hold the game as it stands overrule it, which for a ruling is up to the director.
    holds = line.standing.outcome and sums.can_hold(line.pk, line.standing.outcome)
    if not holds and (by.is_director or not line.ruled):
        yield _as_it_stands(ledger, question, _("Die Summen zählen, wie sie dastehen, ohne diese Änderung"), by)
