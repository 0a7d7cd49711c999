"""Writes and deletes rows in bulk. The ORM would stamp new times on them, and load each one before deleting it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from django.db import connection, connections
from django.db.models import JSONField

from tournaments.hosting.archive.format import Column, Table

T = TypeVar("T")
BATCH = 900


def reserve_ids(table: Table, count: int) -> list[int]:
    """Ids that no row has or ever had, so that an old link cannot lead to another row."""
    name = table._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s) ORDER BY 1"
            cursor.execute(query, [name, count])
            return [pk for (pk,) in cursor.fetchall()]
        cursor.execute("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = %s", [name])
        (first,) = cursor.fetchone()
        return list(range(first, first + count))


def insert_rows(table: Table, rows: Iterable[dict[str, Any]]) -> None:
    fields = table._meta.concrete_fields
    target = f"{_name(table)} ({', '.join(connection.ops.quote_name(str(field.column)) for field in fields)})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for values in _prepared(table, rows):
                    copy.write_row(values)
        else:
            for batch in _batches(_prepared(table, rows)):
                cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(fields))})", batch)


def _prepared(table: Table, rows: Iterable[dict[str, Any]]) -> Iterator[list[Any]]:
    """A column that a row lacks gets its default."""
    fields = [(field.attname, field.get_default, _preparer(field)) for field in table._meta.concrete_fields]
    for row in rows:
        yield [prepare(row[name] if name in row else default()) for name, default, prepare in fields]


def _preparer(field: Column) -> Callable[[Any], Any]:
    """Nearly all of a million values are plain numbers, or JSON that many rows share."""
    prepare = partial(field.get_db_prep_save, connection=connections["default"])
    if not isinstance(field, JSONField):
        return lambda value: value if value is None or type(value) in (int, bool) else prepare(value)
    known: dict[int, tuple[Any, Any]] = {}  # the value is kept too, or another could get its id

    def shared(value: Any) -> Any:
        if id(value) not in known:
            known[id(value)] = value, prepare(value)
        return known[id(value)][1]

    return shared


def update_rows(table: Table, names: Sequence[str], rows: Iterable[dict[str, Any]]) -> None:
    """Sets these attributes in the rows with these ids."""
    database, known = connections["default"], {field.attname: field for field in table._meta.concrete_fields}
    settings = ", ".join(f"{connection.ops.quote_name(str(known[name].column))} = %s" for name in names)
    values = ([known[name].get_db_prep_save(row[name], database) for name in (*names, "id")] for row in rows)
    with connection.cursor() as cursor:
        for batch in _batches(values):
            cursor.executemany(f"UPDATE {_name(table)} SET {settings} WHERE id = %s", batch)


def delete_rows(table: Table, ids: Iterable[int]) -> None:
    with connection.cursor() as cursor:
        for batch in _batches(ids):
            cursor.execute(f"DELETE FROM {_name(table)} WHERE id IN ({', '.join(['%s'] * len(batch))})", batch)


def _name(table: Table) -> str:
    return connection.ops.quote_name(table._meta.db_table)


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch
