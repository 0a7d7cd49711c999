"""Plain SQL for the few steps that run all day. There the ORM takes ten times longer to build a query than to run it.

Columns and conversions still come from the models, so each statement runs on SQLite and on PostgreSQL.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)
Values = tuple[Any, ...]


def query(sql: str, *parameters: Any) -> list[Values]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())


def listed(ids: Iterable[int]) -> str:
    """Numbers for `IN (…)`, of which there may be more than a statement takes parameters."""
    return ", ".join(f"{each:d}" for each in ids) or "NULL"


def select(model: type[Row], condition: str, *parameters: Any, without: tuple[str, ...] = ()) -> list[Row]:
    """The fields in `without` are deferred."""
    columns, read = _reader(model, without)
    return read(query(f"SELECT {columns} FROM {model._meta.db_table} WHERE {condition}", *parameters))


def by_ids(model: type[Row], ids: Iterable[int]) -> dict[int, Row]:
    return {row.pk: row for row in select(model, f"id IN ({listed(ids)})")}


def like(row: Row, **changes: object) -> Row:
    """A copy to insert, made much quicker than a new row."""
    twin = row.__new__(type(row))
    twin.__dict__ = vars(row) | changes | {"_state": ModelState()}
    return twin


def insert(row: Model) -> None:
    sql, values = _insertion(type(row), [row])
    [(row.pk,)] = query(f"{sql} RETURNING id", *values[0])
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert_all(model: type[Row], rows: Sequence[Row]) -> None:
    """The rows do not learn their ids."""
    with connection.cursor() as cursor:
        cursor.executemany(*_insertion(model, rows))


def update(model: type[Row], rows: Sequence[Row], names: Collection[str]) -> None:
    fields = [field for field in _fields(model) if field.name in names]
    settings = ", ".join(f'"{field.column}" = %s' for field in fields)
    with connection.cursor() as cursor:
        for row, values in zip(rows, _stored(rows, fields), strict=True):
            cursor.execute(f"UPDATE {model._meta.db_table} SET {settings} WHERE id = %s", [*values, row.pk])


def _fields(model: type[Model]) -> Sequence["Field[Any, Any]"]:
    return model._meta.concrete_fields


def _columns(fields: Sequence["Field[Any, Any]"]) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


def _stored(rows: Sequence[Model], fields: Sequence["Field[Any, Any]"]) -> list[Values]:
    """As the database takes them. A value that rows share is converted once."""
    database, columns = connections[DEFAULT_DB_ALIAS], []
    for field in fields:
        values = [getattr(row, field.attname) for row in rows]
        distinct = {id(value): value for value in values}
        converted = {key: field.get_db_prep_save(value, database) for key, value in distinct.items()}
        columns.append([converted[id(value)] for value in values])
    return list(zip(*columns, strict=True))


def _insertion(model: type[Model], rows: Sequence[Model]) -> tuple[str, list[Values]]:
    fields = [field for field in _fields(model) if not field.primary_key]
    gaps = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({_columns(fields)}) VALUES ({gaps})", _stored(rows, fields)


@cache
def _reader(model: type[Row], without: tuple[str, ...]) -> tuple[str, Callable[[list[Values]], list[Row]]]:
    database = connections[DEFAULT_DB_ALIAS]
    fields = [field for field in _fields(model) if field.name not in without]
    names = [field.attname for field in fields]
    conversions = [
        (field.attname, convert, column)
        for field in fields
        for column in [field.get_col(model._meta.db_table)]
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]

    def revive(values: Values) -> Row:
        # As unpickling does: a model's constructor would cost more than the query.
        row, state = model.__new__(model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        found = row.__dict__ = dict(zip(names, values, strict=True), _state=state)
        for name, convert, column in conversions:
            found[name] = convert(found[name], column, database)
        return row

    return _columns(fields), lambda rows: [revive(values) for values in rows]
