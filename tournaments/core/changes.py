"""Every change to an event is one transaction that moves its version and may leave a line in its log."""

import secrets
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.db.models import QuerySet

from skat.rules.phrases import Phrase
from tournaments.models import Event, GameList, LogEntry, Official, Player
from tournaments.models.base import new_version
from tournaments.models.plain import listed, query

# SQLite lets waiting writers retry at random, which starves some for a second. They queue here instead.
_sqlite_writer = threading.RLock()
# A game moves its event's version one small step up, and any other change moves it to a random place among 2**62.
# So two versions that lie close together have only games between them.
GAME_STEP = 2**14
CLOSE = 2**24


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


@contextmanager
def adding_game(event_id: int) -> Iterator[int]:
    """Like `changing`, for a change to one list's games alone. That list must take the version that is yielded."""
    step = secrets.randbelow(GAME_STEP) + 1
    with writing():
        moved = query(
            "UPDATE tournaments_event SET version = version + %s WHERE id = %s RETURNING version", step, event_id
        )
        if not moved:
            raise Event.DoesNotExist
        yield moved[0][0]


def only_games_between(earlier: int, later: int) -> bool:
    return 0 < later - earlier < CLOSE


def seated_at_lists_with_games(series_ids: Iterable[int], since: int) -> set[int]:
    """The entries whose totals a game may have changed since that version of their event."""
    sql = f"""
        SELECT s.entry_id FROM tournaments_gamelist l JOIN tournaments_seat s ON s.game_list_id = l.id
        WHERE l.series_id IN ({listed(series_ids)}) AND l.version > %s AND l.version < %s"""
    return {entry for (entry,) in query(sql, since, since + CLOSE)}


def touch(events: QuerySet[Event]) -> None:
    """For a change from outside, such as a new name, that shows in these events and on their lists."""
    events.update(version=new_version())
    touch_lists(GameList.objects.filter(series__event__in=events))


def touch_lists(lists: QuerySet[GameList]) -> None:
    lists.update(version=new_version())


def record(event_id: int, by: Official | None, action: Phrase, player: Player | None = None, note: str = "") -> None:
    stored = action.model_dump(exclude_defaults=True)
    LogEntry.objects.create(event_id=event_id, by=by, action=stored, player=player, note=note)
