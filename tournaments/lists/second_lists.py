"""Keeping a phone's second list, and settling it. Table and desk do that alike, for the whole stretch at once."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from skat.rules.names import describe
from skat.rules.phrases import phrase
from skat.rules.statements import Line, Statement
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger, current, ledger_of
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.results import changing_list
from tournaments.core.rights import DESK, done_by
from tournaments.lists.comparison import ADDS, MOVES, Act, Row, Step, compare, settlements, steps_for
from tournaments.lists.corrections import doubt_people, log_game, may_restate, restate, strike_or_object
from tournaments.lists.locks import check_writable, title
from tournaments.lists.renumbering import INSERT, renumber
from tournaments.lists.statements import add_statement, columns_of, new_line
from tournaments.models import GameList, Official, PhoneGame

MAX_PHONE_GAMES = 300
ONE_BY_ONE = "own"


def add_phone_game(
    ledger: Ledger, said: Statement, phone: UUID, knew: Collection[UUID], at: datetime, fate: str, line: Line | None
) -> None:
    """For a caller that holds the lock, and recounts afterwards."""
    if len(ledger.phone_games) >= MAX_PHONE_GAMES:
        raise Refused(_("Zu dieser Liste wurden schon %(count)s Spiele nachgereicht.") % {"count": MAX_PHONE_GAMES})
    columns = columns_of(said)
    game = {name: columns[name] for name in ("uid", "number", "state", "declarer", "score", "facts", "verdict")}
    ids = sorted(map(str, knew)) if fate == PhoneGame.Fate.WAITS else []
    row = ledger.game_list.phone_games.create(
        **game, phone=phone, knew=ids, written_at=at, fate=fate, game_id=line.pk if line else None
    )
    ledger.add_phone_games([row])


def rows_asked(ledger: Ledger, key: str) -> list[Row]:
    for question in ledger.tally.questions:
        if question.key == key and question.second_list:
            return compare(ledger, question.second_list)
    raise Conflict(_("Diese Frage ist inzwischen beantwortet, oder die Liste hat sich geändert."))


@done_by(DESK, or_table=True)
def settle_by_name(game_list: GameList, key: str, name: str, by: Official | None) -> None:
    with changing_list(game_list) as ledger:
        chosen = [each for each in settlements(ledger, rows_asked(ledger, key), by) if each.name == name]
        if not chosen:
            raise Conflict(_("Diese Antwort ist nicht mehr möglich. Bitte sehen Sie sich die Frage noch einmal an."))
        settle(game_list, key, chosen[0].counting, by)


@done_by(DESK, or_table=True)
def settle(game_list: GameList, key: str, counting: Collection[UUID], by: Official | None) -> None:
    """`counting` has the ids of those games on both sides that were played."""
    with changing_list(game_list) as ledger:
        rows = rows_asked(ledger, key)
        check_writable(ledger.game_list, by)
        usual = (each.name for each in settlements(ledger, rows, by) if each.counting == set(counting))
        sent = ledger.game_list.phone_games.filter(uid__in=[row.sent.uid for row in rows if row.sent])
        sent.update(answer=next(usual, ONE_BY_ONE))
        for step in steps_for(ledger, rows, counting, by):
            _carry_out(ledger, step, by)
            if step.act in MOVES:
                ledger = ledger_of(current(game_list))
        what = phrase("%(list)s: mit den Spielen eines anderen Handys abgeglichen", list=title(ledger.game_list))
        record(ledger.game_list.series.event_id, by, what)


def _carry_out(ledger: Ledger, step: Step, by: Official | None) -> None:
    line, sent = step.line and ledger.line_with(step.line.pk), step.sent
    reason = _("Abgleich mit einem anderen Handy")
    if step.act is Act.STRIKE and line:
        strike_or_object(ledger, line, by, reason)
    elif step.act is Act.RESTATE and line and sent:
        uid = sent.uid if may_restate(line, sent, by) else None  # a new id shows the phones that it is another game
        restate(ledger, line, sent.repeated(authority=sent.authority, uid=uid), by, reason)
    elif step.act in ADDS and sent:
        if step.act is Act.INSERT:
            doubt_people(ledger, step.number)
            renumber(ledger, step.number, INSERT)
        line = line if line and step.act is Act.APPEND else new_line(ledger, step.number)
        add_statement(ledger, line, sent, by, reason)
        log_game(ledger.game_list, step.number, by, phrase("eingefügt"), reason)
    elif step.act is Act.DROP and sent and sent.verdict:
        what = phrase(
            "vom Handy verworfen: Platz %(seat)s, %(game)s", seat=sent.declarer or "–", game=describe(sent.facts)
        )
        log_game(ledger.game_list, sent.number, by, what, reason)
    if sent and sent.uid:
        fate = PhoneGame.Fate.DROPPED if step.act in (Act.KEEP, Act.DROP) else PhoneGame.Fate.TAKEN
        row = ledger.game_list.phone_games.filter(uid=sent.uid)
        row.update(fate=fate, game=line.pk if line else None, settled_by=by, settled_at=timezone.now())
