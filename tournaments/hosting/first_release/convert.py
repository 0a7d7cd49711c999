"""All that has to be added or changed, in an order in which it can be stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count

from skat.rules.phrases import with_phrase_keys
from tournaments.hosting.first_release.doubts import penalty_doubt
from tournaments.hosting.first_release.lists import FreeIds, convert_list
from tournaments.hosting.first_release.log import log_by_table
from tournaments.hosting.first_release.rows import Changed, New, OldList, Row, grouped
from tournaments.hosting.first_release.stored import facts_of, verdict_of
from tournaments.models.base import uuid_from_key

RENAMED = {"tournaments.footer": "tournaments.papersums", "tournaments.occupant": "tournaments.substitution"}
DROPPED_TABLES = ("tournaments.revision", "tournaments.paperruling", "rulings.decision_revisions")
DROPPED_COLUMNS = {
    "tournaments.game": (
        "uid state declarer score stored_facts stored_verdict barred ruled dealer table_size disputed corrections "
        "entered_by entered_at"
    ).split(),
    "tournaments.gamelist": ["open_lines"],
    "tournaments.seat": ["points", "won", "lost", "bonus", "passed", "total"],
}

Read = Callable[[str], list[Row]]


def convert(read: Read, games_of: Callable[[int], list[Row]], game_ids: Iterable[int]) -> Iterator[New | Changed]:
    """`read` gives a table by its new name, in the order of its ids. Games are many, so they are asked for by list.

    `game_ids` are free for new games, of which there is at most one for each case and each struck game.
    """
    read = cache(read)
    free_ids: FreeIds = defaultdict(lambda: count(1), {"tournaments.game": iter(game_ids)})
    for change in _changes(read, games_of, free_ids):
        if isinstance(change, New) and "id" not in change.row:
            change.row["id"] = next(free_ids[change.table])
        yield change


def _changes(read: Read, games_of: Callable[[int], list[Row]], free_ids: FreeIds) -> Iterator[New | Changed]:
    revisions = grouped(read("tournaments.revision"), "game")
    for old in _lists(read):
        old.games = [game | {"revisions": revisions.pop(game["id"], [])} for game in games_of(old.row["id"])]
        yield from convert_list(old, free_ids)
    if revisions:
        raise LookupError("a revision without its game")
    yield from _written_totals(read)
    yield from _penalty_doubts(read)
    yield from _stored_values(read)


def _by_id(read: Read, table: str) -> dict[int, Row]:
    return {row["id"]: row for row in read(table)}


def _lists(read: Read) -> Iterator[OldList]:
    events, all_series, entries = (_by_id(read, f"tournaments.{name}") for name in ("event", "series", "entry"))
    seats, sums, substitutions, for_the_desk = (
        grouped(read(f"tournaments.{name}"), "game_list")
        for name in ("seat", "papersums", "substitution", "paperruling")
    )
    cases, log = grouped(_cases(read), "game_list"), log_by_table(read("tournaments.logentry"))
    for row in read("tournaments.gamelist"):
        pk, series = row["id"], all_series[row["series"]]
        yield OldList(
            row,
            rule_book=events[series["event"]]["rule_book"],
            players={seat["number"]: entries[seat["entry"]]["player"] for seat in seats[pk]},
            sums=sums[pk],
            substitutions=substitutions[pk],
            cases=cases[pk],
            for_the_desk={each["number"] for each in for_the_desk[pk]},
            log=log[series["event"], series["number"], row["table"]],
        )


def _cases(read: Read) -> list[Row]:
    links = grouped(read("rulings.decision_revisions"), "decision")
    linked = (row | {"revisions": {link["revision"] for link in links[row["id"]]}} for row in read("rulings.decision"))
    decisions = grouped(linked, "case")
    return [case | {"decisions": decisions[case["id"]]} for case in read("rulings.case")]


def _written_totals(read: Read) -> Iterator[New]:
    closed = {row["id"]: row["closed_at"] or row["started_at"] for row in read("tournaments.series")}
    for seat in read("tournaments.seat"):
        if seat["game_list"] is None:
            figures = {name: seat[name] for name in ("total", "won", "lost")}
            yield New("tournaments.writtentotal", {"seat": seat["id"], "at": closed[seat["series"]], **figures})


def _penalty_doubts(read: Read) -> Iterator[New]:
    numbers = {row["id"]: row["number"] for row in read("tournaments.series") if row["state"] != "draft"}
    seats = grouped((seat for seat in read("tournaments.seat") if seat["series"] in numbers), "entry")
    found = (
        penalty_doubt(penalty, {numbers[seat["series"]]: seat for seat in seats[penalty["entry"]]})
        for penalty in read("tournaments.penalty")
    )
    for game_list, doubt in dict.fromkeys(filter(None, found)):
        yield New("tournaments.doubt", {"game_list": game_list, **doubt._asdict()})


def _stored_values(read: Read) -> Iterator[Changed]:
    for table in ("tournaments.event", "tournaments.player"):
        yield from (Changed(table, row["id"], {"uuid": uuid_from_key(row["key"])}) for row in read(table))
    phrases = {
        "tournaments.logentry": "action",
        "tournaments.backupplan": "failure",
        "rulings.finding": "stored_advice",
    }
    for table, column in phrases.items():
        yield from (Changed(table, row["id"], {column: with_phrase_keys(row[column])}) for row in read(table))
    for row in read("rulings.decision"):
        stored = {"stored_facts": facts_of(row) or {}, "stored_verdict": verdict_of(row) or {}}
        yield Changed("rulings.decision", row["id"], stored)
