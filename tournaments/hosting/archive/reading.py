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
from tournaments.hosting.archive.format import (
    FORMAT,
    MANIFEST,
    Column,
    Manifest,
    Table,
    columns,
    file_name,
    tables,
    target_of,
)
from tournaments.models.base import CODE_ALPHABET, CODE_LENGTH, ShapedJSON, Traveller, new_code, uuid_from_key

MAX_FILE_BYTES = 200 * 2**20
MAX_UNPACKED_BYTES = 2 * 2**30
MAX_LINE_BYTES = 2**20
MAX_ROWS = 3_000_000
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, ArithmeticError, RuntimeError)

# For each table, the id in this database of each place in the archive.
Ids = dict[Table, dict[int, int]]


def read_manifest(archive: ZipFile) -> Manifest:
    with archive.open(MANIFEST) as file:
        stated = json.loads(file.read(MAX_LINE_BYTES))
    if stated["format"] > FORMAT or not _is_known(manifest := Manifest.model_validate(stated)):
        raise Refused(_("Diese Sicherung stammt aus einer neueren Version. Bitte aktualisieren Sie zuerst Vorhand."))
    rows = sum(contents.rows for contents in manifest.tables.values())
    if rows > MAX_ROWS or sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refused(_("Diese Sicherung ist zu groß: Möglich sind drei Millionen Einträge und entpackt 2 GB."))
    return manifest


def _is_known(manifest: Manifest) -> bool:
    known = {label: columns(table).keys() for label, table in tables().items()}
    return all(label in known and set(each.columns) <= known[label] for label, each in manifest.tables.items())


def read_rows(archive: ZipFile, manifest: Manifest, table: Table, ids: Ids) -> Iterator[dict[str, Any]]:
    """Each row by attribute name. A link can only lead to a row of the same archive."""
    if not (contents := manifest.tables.get(table._meta.label_lower)):
        return
    known = columns(table)
    readers = [(known[name].attname, _reader(known[name], ids)) for name in contents.columns]
    lacks_uuids = issubclass(table, Traveller) and "uuid" not in contents.columns
    with archive.open(file_name(table)) as file:
        lines = iter(partial(file.readline, MAX_LINE_BYTES), b"")
        for _place, line in zip(range(contents.rows), lines, strict=True):
            pairs = zip(readers, json.loads(line), strict=True)
            row = {name: None if value is None else read(value) for (name, read), value in pairs}
            yield row | {"uuid": uuid_from_key(str(row["key"]))} if lacks_uuids else row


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
