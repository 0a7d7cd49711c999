"""An archive from the time when a decision cited bare numbers, and its case kept a copy of them."""

from collections.abc import Iterator
from typing import Any

from skat.rules.clauses import meant_by
from skat.rules.facts import Book
from tournaments.hosting.archive.format import Contents, Unpacked

CASES, DECISIONS, COPY = "rulings.case", "rulings.decision", "clause_index"
WAY_TO_THE_BOOK = (
    (CASES, "game_list"),
    ("tournaments.gamelist", "series"),
    ("tournaments.series", "event"),
    ("tournaments.event", "rule_book"),
)


def with_editions(archive: Unpacked) -> Unpacked:
    """An archive without that copy names the editions already."""
    tables = archive.manifest.tables
    if CASES not in tables or COPY not in tables[CASES].columns:
        return archive
    kept = Contents(columns=[name for name in tables[CASES].columns if name != COPY], rows=tables[CASES].rows)

    def rows(label: str) -> Iterator[list[Any]]:
        if label == CASES:
            return ([case[name] for name in kept.columns] for case in archive.named(CASES))
        return _decisions(archive) if label == DECISIONS else archive.rows(label)

    return Unpacked(archive.manifest.model_copy(update={"tables": tables | {CASES: kept}}), rows)


def _decisions(archive: Unpacked) -> Iterator[list[Any]]:
    links = [{place: row[name] for place, row in enumerate(archive.named(label), 1)} for label, name in WAY_TO_THE_BOOK]
    for decision in archive.named(DECISIONS):
        reached = decision["case"]
        for link in links:
            reached = link[reached]
        decision["clauses"] = [meant_by(Book(reached), number) for number in decision["clauses"]]
        yield list(decision.values())
