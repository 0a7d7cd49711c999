"""Reads an archive without trusting it. Whatever is wrong with it raises Refused or one of DAMAGE."""

import json
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from pydantic_core import to_json

from tournaments.core.refusals import Refused
from tournaments.hosting.archive.bare_clauses import with_editions
from tournaments.hosting.archive.first_format import from_first_format
from tournaments.hosting.archive.format import (
    FORMAT,
    MANIFEST,
    Column,
    Manifest,
    Table,
    Unpacked,
    columns,
    file_name,
    tables,
    target_of,
)
from tournaments.hosting.archive.seat_totals import with_owners
from tournaments.models.base import CODE_ALPHABET, CODE_LENGTH, ShapedJSON, new_code

MAX_FILE_BYTES = 200 * 2**20
MAX_UNPACKED_BYTES = 2 * 2**30
MAX_LINE_BYTES = 2**20
MAX_ROWS = 3_000_000
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, ArithmeticError, RuntimeError)

# For each table, the id in this database of each place in the archive.
Ids = dict[Table, dict[int, int]]


def unpack(file: ZipFile) -> Unpacked:
    """In today's format, whichever it was written in."""
    manifest = _read_manifest(file)
    archive = Unpacked(manifest, partial(_lines, file, manifest))
    if manifest.format == 1:
        archive = from_first_format(archive)
    archive = with_owners(with_editions(archive))
    if not _is_known(archive.manifest):
        raise _newer()
    return archive


def _newer() -> Refused:
    return Refused(_("Diese Sicherung stammt aus einer neueren Version. Bitte aktualisieren Sie zuerst Vorhand."))


def _read_manifest(archive: ZipFile) -> Manifest:
    with archive.open(MANIFEST) as file:
        stated = json.loads(file.read(MAX_LINE_BYTES))
    if stated["format"] > FORMAT:
        raise _newer()
    manifest = Manifest.model_validate(stated)
    rows = sum(contents.rows for contents in manifest.tables.values())
    if rows > MAX_ROWS or sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refused(_("Diese Sicherung ist zu groß: Möglich sind drei Millionen Einträge und entpackt 2 GB."))
    return manifest


def _is_known(manifest: Manifest) -> bool:
    known = {label: columns(table).keys() for label, table in tables().items()}
    return all(label in known and set(each.columns) <= known[label] for label, each in manifest.tables.items())


def _lines(archive: ZipFile, manifest: Manifest, label: str) -> Iterator[list[Any]]:
    with archive.open(file_name(label)) as file:
        lines = iter(partial(file.readline, MAX_LINE_BYTES), b"")
        for _place, line in zip(range(manifest.tables[label].rows), lines, strict=True):
            yield json.loads(line)


def read_rows(archive: Unpacked, table: Table, ids: Ids) -> Iterator[dict[str, Any]]:
    """Each row by attribute name. A link can only lead to a row of the same archive."""
    if not (contents := archive.manifest.tables.get(label := table._meta.label_lower)):
        return
    known = columns(table)
    readers = [(known[name].attname, _reader(known[name], ids)) for name in contents.columns]
    for values in archive.rows(label):
        pairs = zip(readers, values, strict=True)
        yield {name: None if value is None else read(value) for (name, read), value in pairs}


def _reader(column: Column, ids: Ids) -> Callable[[Any], Any]:
    if target := target_of(column):
        return lambda place: ids[target][place]
    if isinstance(column, ShapedJSON):
        return _shaped(column)
    return _code if column.default is new_code else lru_cache(1024)(partial(_typed, column))


def _shaped(column: ShapedJSON) -> Callable[[Any], Any]:
    """Most games repeat the facts and verdict of another, so equal values are checked once."""

    @lru_cache(16_384)
    def checked(text: bytes) -> Any:
        column.check_shape(value := json.loads(text))
        return value

    return lambda value: checked(to_json(value))


def _typed(column: Column, value: Any) -> Any:
    """Within the choices and the range that the model declares."""
    try:
        typed = column.to_python(value)
        column.run_validators(typed)
        if column.choices:
            column.validate(typed, None)
    except ValidationError as error:
        raise ValueError(column.name) from error
    return typed


def _code(value: Any) -> str:
    if not isinstance(value, str) or len(value) != CODE_LENGTH or not set(value) <= set(CODE_ALPHABET):
        raise ValueError("not a code")
    return value
