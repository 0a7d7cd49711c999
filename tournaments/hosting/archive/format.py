"""Which tables and columns an archive holds. A new ClubOwned model joins it without a line here."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

from django.apps import apps
from django.db.models import Field, Model, QuerySet
from pydantic import BaseModel, NonNegativeInt

from tournaments.models import Club, ClubOwned
from tournaments.models.base import new_version

FORMAT = 2
SUFFIX = ".vorhand"
MANIFEST = "manifest.json"

Table = type[Model]
Column: TypeAlias = "Field[Any, Any]"


class Contents(BaseModel):
    columns: list[str]
    rows: NonNegativeInt


class Manifest(BaseModel):
    format: int
    made_at: datetime
    tables: dict[str, Contents]


class Unpacked(NamedTuple):
    manifest: Manifest
    rows: Callable[[str], Iterator[list[Any]]]  # by the table's label; the values are not checked yet

    def named(self, label: str) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.manifest.tables[label].columns, values, strict=True)) for values in self.rows(label))


def tables() -> dict[str, Table]:
    """By label, with the link tables of many-to-many fields."""
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in models if _club_path(model)}


def rows_of(table: Table, club: Club) -> QuerySet[Model]:
    return table._base_manager.filter(**{_club_path(table): club.pk}).order_by("pk")


def columns(table: Table) -> dict[str, Column]:
    """Not the id, which is a row's place in its file; nor an account; nor a version, which must never come back."""
    return {
        field.name: field
        for field in table._meta.concrete_fields
        if field is not table._meta.auto_field
        and field.default is not new_version
        and not ((target := target_of(field)) and not _club_path(target))
    }


def target_of(column: Column) -> Table | None:
    return column.related_model if isinstance(column.related_model, type) else None


def file_name(label: str) -> str:
    return f"{label}.jsonl"


def _club_path(table: Table) -> str:
    if issubclass(table, ClubOwned):
        return table.club_path
    owner = table._meta.auto_created
    if isinstance(owner, type) and issubclass(owner, ClubOwned):
        link = next(field for field in table._meta.concrete_fields if field.related_model is owner)
        return f"{link.name}__{owner.club_path}"
    return ""
