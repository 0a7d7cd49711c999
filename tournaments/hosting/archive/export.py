import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import connection
from django.utils import timezone

from tournaments.hosting.archive.format import (
    FORMAT,
    MANIFEST,
    Contents,
    Manifest,
    Table,
    columns,
    file_name,
    rows_of,
    tables,
    target_of,
)
from tournaments.hosting.archive.pictures import write_pictures
from tournaments.hosting.archive.reading import MAX_FILE_BYTES
from tournaments.models import Club

MARGIN = 10 * 2**20  # for the names of the files, and for the form that sends the archive

Places = dict[Table, dict[int, int]]


def _as_text(value: object) -> str:
    """Django reads a binary column back from Base64."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text).encode


def export_club(club: Club, file: IO[bytes], room_for_photos: int = MAX_FILE_BYTES) -> None:
    """Photos never make it too large to be restored."""
    with _one_moment(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        places = {table: _places(table, club) for table in tables().values()}
        contents = {
            label: Contents(columns=list(columns(table)), rows=len(places[table])) for label, table in tables().items()
        }
        archive.writestr(MANIFEST, Manifest(format=FORMAT, made_at=timezone.now(), tables=contents).model_dump_json())
        for label, table in tables().items():
            with TextIOWrapper(archive.open(file_name(label), "w"), encoding="utf-8", newline="") as lines:
                lines.writelines(f"{_encode(row)}\n" for row in _rows(table, club, places))
        write_pictures(archive, club, min(room_for_photos, MAX_FILE_BYTES - MARGIN - file.tell()))


def _places(table: Table, club: Club) -> dict[int, int]:
    return {pk: place for place, pk in enumerate(rows_of(table, club).values_list("pk", flat=True), 1)}


def _rows(table: Table, club: Club, places: Places) -> Iterator[list[Any]]:
    fields = list(columns(table).values())
    links = [(index, places[target]) for index, field in enumerate(fields) if (target := target_of(field))]
    for stored in rows_of(table, club).values_list(*(field.attname for field in fields)).iterator():
        row = list(stored)
        for index, place_of in links:
            row[index] = None if row[index] is None else place_of[row[index]]
        yield row


@contextmanager
def _one_moment() -> Iterator[None]:
    """Reads one state of the database while games go on. `atomic` would take SQLite's write lock."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
