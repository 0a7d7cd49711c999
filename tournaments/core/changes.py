"""Every change to an event is one transaction that moves its version and may leave a line in its log."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.db.models import BigIntegerField, F, QuerySet, Value
from django.db.models.functions import Greatest

from skat.rules.phrases import Phrase
from tournaments.core.sql import query
from tournaments.models import Event, GameList, LogEntry, Official, Player
from tournaments.models.base import new_version

# SQLite lets waiting writers retry at random, which starves some for a second. They queue here instead.
_sqlite_writer = threading.RLock()
NEXT_VERSION = "CASE WHEN version < %s THEN %s ELSE version + 1 END"


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def changing(event_id: int) -> Iterator[int]:
    """Moving the version first locks the event's row, so all that is read inside is current. Yields that version."""
    with writing():
        yield _advance(event_id, "version", "setup_version")


@contextmanager
def scoring(event_id: int) -> Iterator[int]:
    """Like `changing`, for a change that a ranking can follow from the results that carry the new version."""
    with writing():
        yield _advance(event_id, "version")


def _advance(event_id: int, *columns: str) -> int:
    settings = ", ".join(f"{column} = {NEXT_VERSION}" for column in columns)
    sql = f"UPDATE tournaments_event SET {settings} WHERE id = %s RETURNING version"
    if moved := query(sql, *[new_version()] * 2 * len(columns), event_id):
        return int(moved[0][0])
    raise Event.DoesNotExist


def _next_version() -> Greatest:
    return Greatest(F("version") + 1, Value(new_version()), output_field=BigIntegerField())


def touch(events: QuerySet[Event]) -> None:
    """For a change from outside, such as a new name, that shows in these events and on their lists."""
    version = _next_version()
    events.update(version=version, setup_version=version)
    touch_lists(GameList.objects.filter(series__event__in=events))


def touch_lists(lists: QuerySet[GameList]) -> None:
    lists.update(version=_next_version())


def record(event_id: int, by: Official | None, action: Phrase, player: Player | None = None, note: str = "") -> None:
    stored = action.model_dump(exclude_defaults=True)
    LogEntry.objects.create(event_id=event_id, by=by, action=stored, player=player, note=note)
