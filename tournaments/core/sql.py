"""Plain SQL for the few steps that run all day, where the ORM takes longer to build a query than to run it."""

from collections.abc import Iterable
from typing import Any

from django.db import connection


def query(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall()) if cursor.description else []


def listed(ids: Iterable[int]) -> str:
    """Numbers for `IN (…)`, of which there may be more than a statement takes parameters."""
    return ", ".join(f"{each:d}" for each in ids) or "NULL"
