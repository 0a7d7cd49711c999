"""Every change to an event is one transaction that moves its version and may leave a line in its log."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.db.models import QuerySet

from skat.rules.phrases import Phrase
from tournaments.models import Event, GameList, LogEntry, Official, Player
from tournaments.models.base import new_version

# SQLite lets waiting writers retry at random, which starves some for a second. They queue here instead.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def changing(event_id: int) -> Iterator[None]:
    """Moving the version first locks the event's row, so all that is read inside is current."""
    with writing():
        Event.objects.filter(pk=event_id).update(version=new_version())
        yield


def touch(events: QuerySet[Event]) -> None:
    """For a change from outside, such as a new name, that shows in these events and on their lists."""
    events.update(version=new_version())
    touch_lists(GameList.objects.filter(series__event__in=events))


def touch_lists(lists: QuerySet[GameList]) -> None:
    lists.update(version=new_version())


def record(event_id: int, by: Official | None, action: Phrase, player: Player | None = None, note: str = "") -> None:
    stored = action.model_dump(exclude_defaults=True)
    LogEntry.objects.create(event_id=event_id, by=by, action=stored, player=player, note=note)
