"""Locks, and rows that were read before them.

A change locks either one event, with `changing`, or the whole club, with `changing_club`. The club always comes first:
whoever holds only an event must not ask for its club, or PostgreSQL would find two changes waiting for each other.
A page has read its rows before the lock, so a verb calls `reread` on those that it acts on.
"""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import connection
from django.db.models import Model
from django.utils.translation import gettext as _

from tournaments.core.changes import writing
from tournaments.core.refusals import Conflict
from tournaments.models import Club, Event

POSTGRESQL_FOREIGN_KEY = "23503"

Row = TypeVar("Row", bound=Model)


class Gone(Conflict):
    """A row was deleted, merged or replaced by a restore while this change waited for its turn."""

    def __init__(self) -> None:
        super().__init__(
            _("Jemand hat das inzwischen geändert oder gelöscht. Bitte sehen Sie nach und versuchen Sie es erneut.")
        )


@contextmanager
def changing_club(club_id: int) -> Iterator[None]:
    """For a change that is not one event's own. Meanwhile nothing changes in any of the club's events."""
    with writing():
        if connection.features.has_select_for_update:  # SQLite has only one writer anyway
            # Without `no_key`, an event's change could not finish adding a guest to the club, and so never let go.
            for rows in (Club.objects.filter(pk=club_id), Event._base_manager.filter(club=club_id)):
                list(rows.select_for_update(no_key=True).values_list("pk"))
        yield


def reread(*rows: Model) -> None:
    for row in rows:
        try:
            row.refresh_from_db()
        except ObjectDoesNotExist:
            raise Gone from None


def reread_in_bulk(model: type[Row], ids: Collection[int]) -> dict[int, Row]:
    """Fresh rows by id, in the order given."""
    rows = model._base_manager.in_bulk(ids)
    if len(rows) < len(set(ids)):
        raise Gone
    return {pk: rows[pk] for pk in ids}


def is_gone(error: Exception) -> bool:
    """Whether a change failed because it read a row that is no longer there, or stored a link to one."""
    return (
        isinstance(error, ObjectDoesNotExist)
        or getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
        or getattr(error.__cause__, "sqlstate", None) == POSTGRESQL_FOREIGN_KEY
    )
