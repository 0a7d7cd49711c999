"""An archive from the time when a written total belonged to a seat, and not to a player in a series."""

from collections.abc import Iterator
from typing import Any

from tournaments.hosting.archive.format import Contents, Unpacked

TOTALS, SEATS = "tournaments.writtentotal", "tournaments.seat"
OWNER = ["series", "entry"]


def with_owners(archive: Unpacked) -> Unpacked:
    tables = archive.manifest.tables
    if TOTALS not in tables or "seat" not in tables[TOTALS].columns:
        return archive
    columns = [name for name in tables[TOTALS].columns if name != "seat"] + OWNER

    def totals() -> Iterator[list[Any]]:
        owners = {place: {name: seat[name] for name in OWNER} for place, seat in enumerate(archive.named(SEATS), 1)}
        for row in archive.named(TOTALS):
            row |= owners[row["seat"]]
            yield [row[name] for name in columns]

    contents = Contents(columns=columns, rows=tables[TOTALS].rows)
    manifest = archive.manifest.model_copy(update={"tables": tables | {TOTALS: contents}})
    return Unpacked(manifest, lambda label: totals() if label == TOTALS else archive.rows(label))
