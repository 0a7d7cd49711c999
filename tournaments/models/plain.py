"""Plain SQL for the few steps that run all day. There the ORM takes ten times longer to build a query than to run it.

Columns and conversions still come from the models, so each statement runs on SQLite and on PostgreSQL.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import Any, Generic, TypeVar, cast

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
    reader = _reader(model, without)
    found = query(f"SELECT {reader.columns} FROM {model._meta.db_table} WHERE {condition}", *parameters)
    return [reader.revive(values) for values in found]


def with_owners(model: type[Row], path: tuple[str, ...], column: str, value: object) -> Row | None:
    """The row with that value in a unique column, and as `select_related` would give them, its owners along `path`."""
    sql, readers = _joined(model, path, column)
    for values in query(sql, value):
        rest = iter(values)
        rows = [reader.revive(islice(rest, len(reader.names))) for reader in readers]
        for name, (row, owner) in zip(path, pairwise(rows), strict=True):
            setattr(row, name, owner)
        return cast(Row, rows[0])
    return None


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
    columns, gaps = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({gaps})", _stored(rows, fields)


class _Reader(Generic[Row]):
    def __init__(self, model: type[Row], without: tuple[str, ...]) -> None:
        self.model, self.database = model, connections[DEFAULT_DB_ALIAS]
        fields, table = [field for field in _fields(model) if field.name not in without], model._meta.db_table
        self.names = [field.attname for field in fields]
        self.columns = ", ".join(f'{table}."{field.column}"' for field in fields)
        self.conversions = [
            (name, convert, column)
            for name, column in zip(self.names, (field.get_col(table) for field in fields), strict=True)
            for convert in self.database.ops.get_db_converters(column) + column.get_db_converters(self.database)
        ]

    def revive(self, values: Iterable[Any]) -> Row:
        """As unpickling does: a model's constructor would cost more than the query."""
        row, state = self.model.__new__(self.model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        found = row.__dict__ = dict(zip(self.names, values, strict=True), _state=state)
        for name, convert, column in self.conversions:
            found[name] = convert(found[name], column, self.database)
        return row


_reader = cache(_Reader)


@cache
def _joined(model: type[Model], path: tuple[str, ...], column: str) -> tuple[str, list[_Reader[Any]]]:
    first = source = model._meta.db_table
    readers = [_reader(model, ())]
    for name in path:
        table, model = model._meta.db_table, cast(type[Model], model._meta.get_field(name).related_model)
        source += f" JOIN {model._meta.db_table} ON {model._meta.db_table}.id = {table}.{name}_id"
        readers.append(_reader(model, ()))
    return f'SELECT {", ".join(each.columns for each in readers)} FROM {source} WHERE {first}."{column}" = %s', readers
