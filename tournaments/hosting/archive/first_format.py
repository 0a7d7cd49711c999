"""An archive of format 1, converted in memory. What comes out is checked like any other archive."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from itertools import count
from typing import Any

from pydantic_core import to_json

from tournaments.hosting.archive.format import Contents, Manifest, Unpacked, columns, tables
from tournaments.hosting.first_release.convert import DROPPED_COLUMNS, DROPPED_TABLES, RENAMED, convert
from tournaments.hosting.first_release.rows import New, Row, grouped

_shared = lru_cache(maxsize=16_384)(json.loads)


def from_first_format(archive: Unpacked) -> Unpacked:
    rows: defaultdict[str, list[Row]] = defaultdict(list)
    for label in archive.manifest.tables:
        rows[RENAMED.get(label, label)] = list(_read(archive, label))
    try:
        _convert(rows)
    except AttributeError as error:
        raise ValueError("a value of the wrong type") from error
    kept = {label: each for label, each in rows.items() if each and label not in DROPPED_TABLES}
    contents = {label: Contents(columns=_columns(label, each), rows=len(each)) for label, each in kept.items()}
    manifest = Manifest(format=2, made_at=archive.manifest.made_at, tables=contents)
    return Unpacked(manifest, lambda label: _values(label, kept[label], contents[label].columns))


def _read(archive: Unpacked, label: str) -> Iterator[Row]:
    names = archive.manifest.tables[label].columns
    times = [name for name in names if name in ("at", "entered_at")]
    repeated = [name for name in names if name in ("stored_facts", "stored_verdict", "barred")]
    for place, values in enumerate(archive.rows(label), 1):
        row: Row = dict(zip(names, values, strict=True), id=place)
        row.update({name: datetime.fromisoformat(row[name]) for name in times})
        row.update({name: _shared(to_json(row[name])) for name in repeated})  # equal values take up memory once
        yield row


def _convert(rows: defaultdict[str, list[Row]]) -> None:
    games = grouped(rows["tournaments.game"], "game_list")
    free_ids = count(len(rows["tournaments.game"]) + 1)
    for change in convert(lambda label: rows.get(label, []), lambda pk: games[pk], free_ids):
        if isinstance(change, New):
            rows[change.table].append(change.row)
        else:
            rows[change.table][change.id - 1].update(change.values)


def _columns(label: str, rows: list[Row]) -> list[str]:
    return sorted(set().union(*rows) - {"id", *DROPPED_COLUMNS.get(label, ())})


def _values(label: str, rows: list[Row], names: list[str]) -> Iterator[list[Any]]:
    """A new column is only set in the rows where it differs from its default."""
    known = columns(tables()[label])
    return ([row[name] if name in row else known[name].get_default() for name in names] for row in rows)
