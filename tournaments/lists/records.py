"""Online games, taken from the server's records into a list. One bad record refuses the whole file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from uuid import UUID

from django.utils.translation import gettext as _

from skat.rules.bock import lies_in_bock
from skat.rules.facts import Book
from skat.rules.iss.records import BadRecord, read_record
from skat.rules.iss.replay import Replayed, replay
from skat.rules.phrases import phrase
from skat.rules.statements import Line, State
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger
from tournaments.core.names import name_key
from tournaments.core.refusals import Refused
from tournaments.core.results import changing_list
from tournaments.core.rights import DESK, done_by
from tournaments.lists.locks import check_writable, title
from tournaments.lists.statements import add_statement, judged, new_line
from tournaments.models import GameList, GameStatement, Official

MAX_BYTES = 500_000
MAX_RECORDS = 500
MAX_PROBLEMS = 20
MAX_NAMES = 12

Seats = Mapping[str, int | None]  # by the name on the server; without a seat, the order of dealing decides


@dataclass(frozen=True)
class PlannedGame:
    replayed: Replayed
    game: Line  # not stored yet

    @property
    def differs(self) -> bool:
        return self.game.state == State.OPEN or self.game.score != self.replayed.record.server_score

    @property
    def sits_out(self) -> bool:
        return self.game.declarer not in (None, *self.game.deal.players)


@dataclass
class RecordPlan:
    games: list[PlannedGame] = field(default_factory=list)
    known: int = 0  # already in this event, or twice in the file
    left_over: int = 0  # beyond the list's last line; the same file gives them to the next list

    @property
    def summary(self) -> str:
        lines = [(each.game.uid, each.game.number, each.game.declarer, each.game.score) for each in self.games]
        return sha256(repr(lines).encode()).hexdigest()


def read_records(text: str, game_list: GameList) -> list[Replayed]:
    """Replays every record. A refusal names each bad one, on a line of its own."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not 0 < len(lines) <= MAX_RECORDS:
        raise Refused(
            _("Die Datei muss 1 bis %(most)s Spiele enthalten, jedes in einer Zeile.") % {"most": MAX_RECORDS}
        )
    games, problems = [], []
    for number, line in lines:
        try:
            games.append(replay(read_record(line, number), Book(game_list.series.event.rule_book)))
        except BadRecord as bad:
            problems.append(bad.text.render(_))
    if problems:
        raise Refused("\n".join(problems[:MAX_PROBLEMS]))
    return games


def seats_by_name(games: Sequence[Replayed], ledger: Ledger) -> dict[str, int | None]:
    """Each name in the records, with the seat of the one player at the table who is called that."""
    names = list(dict.fromkeys(name for game in games for name in game.record.players if name))
    return {name: _seat_of(name, ledger) for name in names[:MAX_NAMES]}


def _seat_of(name: str, ledger: Ledger) -> int | None:
    players = {seat.number: seat.entry.player for seat in ledger.seats}
    called = [
        seat
        for seat, player in players.items()
        if name_key(name) in map(name_key, (player.first_name, player.last_name, str(player)))
    ]
    return called[0] if len(called) == 1 else None


def plan_records(ledger: Ledger, games: Sequence[Replayed], seats: Seats) -> RecordPlan:
    """What the list would gain. A game that the event's book does not score becomes an open line."""
    game_list, plan = ledger.game_list, RecordPlan()
    fresh = _not_yet_stored(game_list, games)
    plan.known = len(games) - len(fresh)
    free_lines = sorted(set(range(1, game_list.planned_games + 1)) - ledger.held)
    if fresh and not free_lines:
        raise Refused(_("Die Liste ist voll. Lesen Sie die Datei in die Liste der nächsten Serie ein."))
    plan.left_over = max(len(fresh) - len(free_lines), 0)
    for number, (uid, replayed) in zip(free_lines, fresh.items(), strict=False):
        deal, place = game_list.rota.deal(number), replayed.declarer
        declarer = None if place is None else seats.get(replayed.record.players[place]) or deal.players[place]
        # The server knows no house, so a record cannot say that its game lay in a Bock round.
        before = sorted([*ledger.games, *(each.game for each in plan.games)], key=lambda line: line.number or 0)
        facts = replayed.facts.model_copy(update={"bock": lies_in_bock(ledger.house, before, number)})
        said = judged(game_list, deal, declarer, facts, keep_refused=True)._replace(uid=uid)
        plan.games.append(PlannedGame(replayed, Line(0, number, deal).after(said)))
    return plan


def _not_yet_stored(game_list: GameList, games: Sequence[Replayed]) -> dict[UUID, Replayed]:
    by_id = {UUID(game.record.fingerprint[:32]): game for game in games}
    event = game_list.series.event_id
    stored = GameStatement.objects.filter(game_list__series__event=event, uid__in=by_id)
    known = set(stored.values_list("uid", flat=True))
    return {uid: game for uid, game in by_id.items() if uid not in known}


@done_by(DESK)
def import_records(game_list: GameList, games: Sequence[Replayed], seats: Seats, by: Official) -> int:
    with changing_list(game_list) as ledger:
        fresh = ledger.game_list
        check_writable(fresh, by)
        planned = plan_records(ledger, games, seats).games
        for each in planned:
            if each.sits_out:
                message = _("In Spiel %(number)s setzt Platz %(seat)s aus. Bitte prüfen Sie die Zuordnung der Namen.")
                raise Refused(message % {"number": each.game.number, "seat": each.game.declarer})
            number = each.game.number or 0
            add_statement(ledger, ledger.line(number) or new_line(ledger, number), each.game.standing, by)
        if planned:
            action = phrase("%(list)s: Spielprotokolle übernommen (%(count)s)", list=title(fresh), count=len(planned))
            record(fresh.series.event_id, by, action)
        return len(planned)
