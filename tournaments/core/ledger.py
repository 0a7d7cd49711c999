"""Reading all that is stored about a list, in the shape that `tally` takes."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Prefetch, QuerySet, prefetch_related_objects

from skat.rules.alignment import is_same
from skat.rules.house import House, house_from
from skat.rules.paper import SeatSums, Sums
from skat.rules.rescoring import under_house
from skat.rules.statements import Line, Outcome, Statement
from skat.rules.tally.scoresheet import Complaint, Doubt, Known, Scoresheet, SecondList
from skat.rules.tally.tally import Tally, results_of, tally
from skat.rules.written import Written
from tournaments import models
from tournaments.core.namesakes import tell_apart
from tournaments.core.sql import listed, query
from tournaments.models import Answer, Event, GameList, PaperSums, PhoneGame, Seat, Series, Substitution

STATEMENTS = """
    SELECT g.game_list_id, g.id, g.number, g.dispute, s.barred, s.uid, s.waited, s.number, s.replays,
        s.state, s.declarer, s.score, s.facts, s.verdict, s.position, s.authority, s.is_objection
    FROM tournaments_game g LEFT JOIN tournaments_gamestatement s ON s.game_id = g.id
    WHERE g.game_list_id IN ({lists}) ORDER BY g.number NULLS LAST, g.id, s.position"""
VERSIONS = """
    SELECT l.version, s.state, e.setup_version FROM tournaments_gamelist l
    JOIN tournaments_series s ON s.id = l.series_id JOIN tournaments_event e ON e.id = s.event_id WHERE l.id = %s"""
# Most lists have none of these rows, and one look saves a query for each.
RARE = ("papersums", "substitution", "doubt", "complaint", "answer", "phonegame")
RARE_TABLES = {
    **{name: f"tournaments_{name}" for name in RARE},
    "writtentotal": "tournaments_seat JOIN tournaments_writtentotal USING (series_id, entry_id)",
}
RARE_ROWS = " UNION ".join(
    f"SELECT '{name}' FROM {table} WHERE game_list_id IN ({{lists}})" for name, table in RARE_TABLES.items()
)


@dataclass(kw_only=True)
class Ledger(Scoresheet):
    game_list: GameList
    paper_sums: list[PaperSums] = field(default_factory=list)  # the rows of `sums`
    substitutions: list[Substitution] = field(default_factory=list)
    phone_games: list[PhoneGame] = field(default_factory=list)  # those that wait are the `second_lists`
    complaint_rows: dict[int, models.Complaint] = field(default_factory=dict)  # by id
    last_position: int = 0

    @cached_property
    def tally(self) -> Tally:
        """Of the list as it is when first asked for."""
        return tally(self)

    def gains_in(self, then: Scoresheet) -> dict[int, int]:
        """What each seat's total would gain on that sheet, where it would change."""
        steps = {seat: total.total - self.tally.totals[seat].total for seat, total in results_of(then).items()}
        return {seat: step for seat, step in steps.items() if step}

    @cached_property
    def seats(self) -> list[Seat]:
        return _told_apart(list(_named_seats().filter(game_list=self.game_list)))

    def line_once_called(self, uid: UUID) -> Line | None:
        """A line takes the id of a game that fills it or replaces its own, and its earlier ids must go on working."""
        return next((line for line in self.lines if any(each.uid == uid for each in line.statements)), None)

    @cached_property
    def ids(self) -> set[UUID]:
        """Of every game that was ever sent, whatever has become of it."""
        said = {each.uid for line in self.lines for each in line.statements if each.uid}
        return said.union(each.uid for each in self.phone_games)

    def lines_called(self, ids: Collection[UUID]) -> frozenset[int]:
        """A phone may know a line only by the game that it wrote for the same deal."""
        known = (line.pk for line in self.lines for each in line.statements if each.uid in ids)
        return frozenset(known).union(each.game_id for each in self.phone_games if each.game_id and each.uid in ids)

    def known(self, ids: Collection[UUID]) -> Known:
        """Only a comparison can leave games out of order, or put another deal on a line."""
        is_compared = any(each.fate in (PhoneGame.Fate.TAKEN, PhoneGame.Fate.DROPPED) for each in self.phone_games)
        missed = (line.pk for line in self.games if not self._has_seen(line, ids)) if is_compared else ()
        return Known(self.lines_called(ids), frozenset(missed))

    def _has_seen(self, line: Line, ids: Collection[UUID]) -> bool:
        own = (each for each in self.phone_games if each.game_id == line.pk and each.uid in ids)
        is_named = any(each.uid in ids for each in self._of_its_deal(line))
        return is_named or any(self.has_said(line, self.as_statement(each)) for each in own)

    def has_said(self, line: Line, said: Statement) -> bool:
        """Whether the line has that game, or had it before a correction."""
        return any(is_same(each, said) for each in self._of_its_deal(line) if not each.objects)

    @property
    def replaced_ids(self) -> list[UUID]:
        """Of games whose line a comparison has given to another."""
        earlier = (line.statements[: -len(self._of_its_deal(line))] for line in self.games)
        return [each.uid for statements in earlier for each in statements if each.uid] if self.phone_games else []

    def _of_its_deal(self, line: Line) -> list[Statement]:
        """What was said before a comparison put a phone's game on the line may be about another deal."""
        compared = {each.uid for each in self.phone_games}
        start = max((place for place, each in enumerate(line.statements) if each.uid in compared), default=0)
        return line.statements[start:]

    def add_phone_games(self, rows: Sequence[PhoneGame]) -> None:
        self.phone_games += rows
        waiting: dict[UUID, list[PhoneGame]] = defaultdict(list)
        for row in self.phone_games:
            if row.fate == PhoneGame.Fate.WAITS:
                waiting[row.phone].append(row)
        self.second_lists = tuple(map(self._second_list, waiting.values()))

    def _second_list(self, rows: list[PhoneGame]) -> SecondList:
        """After a restore its first game need not be the one that knew least."""
        knew = set.intersection(*(set(map(UUID, row.knew)) for row in rows))
        return SecondList(self.known(knew), tuple(map(self.as_statement, rows)))

    def as_statement(self, row: PhoneGame) -> Statement:
        facts, verdict = (each and json.dumps(each) for each in (row.facts, row.verdict))
        said = Statement(row.state, row.declarer, row.score, facts, verdict, uid=row.uid, number=row.number)
        return under_house(said, self.house)


def ledger_of(game_list: GameList) -> Ledger:
    return ledgers([game_list])[0]


def ledgers(game_lists: Sequence[GameList]) -> list[Ledger]:
    """The same few queries for any number of lists."""
    by_id = {each.pk: _empty_ledger(each) for each in game_lists}
    _read_statements(by_id)
    readers = {
        "papersums": _read_sums,
        "substitution": _read_substitutions,
        "doubt": _read_doubts,
        "complaint": _read_complaints,
        "answer": _read_answers,
        "phonegame": _read_phone_games,
        "writtentotal": _read_totals,
    }
    for (name,) in query(RARE_ROWS.format(lists=listed(by_id))):
        readers[name](by_id)
    return list(by_id.values())


def with_seats(found: list[Ledger]) -> list[Ledger]:
    """Reads the players of many lists at once."""
    seats = Prefetch("seats", _named_seats(), to_attr="named_seats")
    prefetch_related_objects([ledger.game_list for ledger in found], seats)
    for ledger in found:
        ledger.seats = vars(ledger.game_list).pop("named_seats")
    _told_apart([seat for ledger in found for seat in ledger.seats])
    return found


def current(game_list: GameList) -> GameList:
    return GameList.objects.select_related("series__event").get(pk=game_list.pk)


def list_with_code(code: str) -> GameList | None:
    """With its series and event. Every phone asks for it, and three plain queries beat building one join."""
    for game_list in GameList.objects.raw("SELECT * FROM tournaments_gamelist WHERE code = %s", [code]):
        for series in Series.objects.raw("SELECT * FROM tournaments_series WHERE id = %s", [game_list.series_id]):
            for event in Event.objects.raw("SELECT * FROM tournaments_event WHERE id = %s", [series.event_id]):
                game_list.series, series.event = series, event
                return game_list
    return None


def still_current(game_list: GameList) -> GameList:
    """The list as it was read before the lock, or read anew if it has changed since."""
    series = game_list.series
    read = game_list.version, series.state, series.event.setup_version
    return game_list if query(VERSIONS, game_list.pk) == [read] else current(game_list)


def _named_seats() -> QuerySet[Seat]:
    seats = Seat.objects.select_related("entry__player").order_by("number")
    return seats.annotate(setup_version=F("entry__event__setup_version"))


def _told_apart(seats: list[Seat]) -> list[Seat]:
    tell_apart((seat.entry for seat in seats), max((vars(seat)["setup_version"] for seat in seats), default=None))
    return seats


def _empty_ledger(game_list: GameList) -> Ledger:
    state, is_open = game_list.series.state, not game_list.confirmed
    due = game_list.games_due if is_open and state == Series.State.CLOSED else 0
    in_play, house = is_open and state == Series.State.RUNNING, game_list.series.event.house
    ledger = Ledger(game_list.rota, game_list=game_list, games_due=due, in_play=in_play, house=house)
    ledger.length, ledger.closed = game_list.games_due, state == Series.State.CLOSED
    return ledger


def _read_statements(by_id: dict[int, Ledger]) -> None:
    line = None
    for game_list, pk, number, dispute, barred, uid, waited, then, replays, *said in query(
        STATEMENTS.format(lists=listed(by_id))
    ):
        ledger = by_id[game_list]
        if line is None or line.pk != pk:
            line = Line(pk, number, ledger.rota.deal(number or then or 1), dispute)
            ledger.lines.append(line)
        if said[0]:
            # Both databases hand JSON over as text, and SQLite an id too.
            said += [tuple(json.loads(barred)) if barred else (), bool(waited), uid and UUID(str(uid)), then]
            line.add(statement := under_house(Statement._make([*said, bool(replays), ()]), ledger.house))
            ledger.last_position = max(ledger.last_position, statement.position)


def _read_sums(by_id: dict[int, Ledger]) -> None:
    for row in PaperSums.objects.filter(game_list__in=by_id).order_by("first_game").prefetch_related("lines"):
        ledger = by_id[row.game_list_id]
        ledger.last_position = max(ledger.last_position, row.position)
        if not row.withdrawn:
            ledger.paper_sums.append(row)
            ledger.sums.append(_as_sums(row, ledger))


def _as_sums(row: PaperSums, ledger: Ledger) -> Sums:
    seats = tuple(SeatSums(**figures) for figures in row.seats)
    lines = {each.game_id: Outcome(each.declarer, each.score, tuple(each.ramsch)) for each in row.lines.all()}
    sums = Sums(row.first_game, row.last_game, row.passed, seats, position=row.position, lines=lines)
    leaver, written_under = ledger.rota.left_before(row.first_game), House.model_validate(row.house_rules)
    return replace(sums, leaver=leaver, house=ledger.house, written_under=written_under)


def standing_totals(seats: QuerySet[Seat]) -> dict[int, Written]:
    """By the seat's id."""
    rows = seats.filter(entry__written_totals__series=F("series"), entry__written_totals__withdrawn=False)
    columns = (f"entry__written_totals__{name}" for name in ("total", "won", "lost", "house_rules"))
    return {
        pk: Written(total, won, lost, None if rules is None else house_from(json.dumps(rules)))
        for pk, total, won, lost, rules in rows.values_list("pk", *columns)
    }


def _read_totals(by_id: dict[int, Ledger]) -> None:
    seats = Seat.objects.filter(game_list__in=by_id)
    totals = standing_totals(seats)
    for pk, game_list, number in seats.values_list("pk", "game_list", "number"):
        if pk in totals:
            by_id[game_list].written = {**by_id[game_list].written, number: totals[pk]}


def _read_substitutions(by_id: dict[int, Ledger]) -> None:
    his = {"game_list__series": OuterRef("game_list__series")}
    elsewhere = Substitution.objects.filter(player=OuterRef("player"), credited=True, last_game=None, **his)
    rows = Substitution.objects.filter(game_list__in=by_id).annotate(
        stands_in_twice=Exists(elsewhere.exclude(game_list=OuterRef("game_list"), seat=OuterRef("seat"))),
        has_own_seat=Exists(Seat.objects.filter(entry__player=OuterRef("player"), **his)),
    )
    for row in rows.select_related("player").order_by("pk"):
        ledger = by_id[row.game_list_id]
        ledger.substitutions.append(row)
        if not row.credited:
            ledger.wrong_seats = {**ledger.wrong_seats, row.seat: row.last_game or 0}
        elif row.has_own_seat or (row.stands_in_twice and row.last_game is None):
            ledger.sitting_twice |= {row.seat}


def _read_doubts(by_id: dict[int, Ledger]) -> None:
    for row in models.Doubt.objects.filter(game_list__in=by_id).order_by("pk"):
        by_id[row.game_list_id].doubts += (Doubt(row.cause, row.number, row.seat),)


def _read_complaints(by_id: dict[int, Ledger]) -> None:
    for row in models.Complaint.objects.filter(game_list__in=by_id).order_by("pk"):
        ledger = by_id[row.game_list_id]
        ledger.complaints += (Complaint(row.pk, row.game_id, row.saw),)
        ledger.complaint_rows[row.pk] = row


def _read_answers(by_id: dict[int, Ledger]) -> None:
    for game_list, key in Answer.objects.filter(game_list__in=by_id).values_list("game_list", "question"):
        by_id[game_list].answered |= {key}


def _read_phone_games(by_id: dict[int, Ledger]) -> None:
    rows: dict[int, list[PhoneGame]] = defaultdict(list)
    for row in PhoneGame.objects.filter(game_list__in=by_id):
        rows[row.game_list_id].append(row)
    for pk, own in rows.items():
        by_id[pk].add_phone_games(own)
