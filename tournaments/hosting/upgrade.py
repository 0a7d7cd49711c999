"""What goes with a migration: a copy of the whole database before it, and counting the results after it."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from tournaments.core.results import renew_event
from tournaments.models import Event

# A migration gives this `setup_version` to the events whose results must be made anew, which it cannot do itself:
# that takes today's models. Counting an event moves its version, so an interrupted count goes on where it stopped.
UNCOUNTED = 0


def schema_is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def upgrade_is_due() -> bool:
    return schema_is_behind() or bool(_uncounted())


def count_upgraded_events() -> None:
    for pk in _uncounted():
        renew_event(pk)


def _uncounted() -> list[int]:
    return list(Event._base_manager.filter(setup_version=UNCOUNTED).values_list("pk", flat=True))


def copy_database() -> Path:
    """Raises OSError, sqlite3.Error or CalledProcessError, and then leaves no half of a copy."""
    is_sqlite = connection.vendor == "sqlite"
    name = f"before-upgrade-{timezone.localtime():%Y-%m-%d-%H%M%S}.{'sqlite3' if is_sqlite else 'pgdump'}"
    target: Path = settings.DATA_DIR / "backups" / name
    target.parent.mkdir(exist_ok=True)
    try:
        (_copy_sqlite if is_sqlite else _copy_postgresql)(target)
    except BaseException:
        target.unlink(missing_ok=True)
        raise
    return target


def _copy_sqlite(target: Path) -> None:
    """By the backup API, since a copy of the file would miss what is still in the write-ahead log."""
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)


def _copy_postgresql(target: Path) -> None:
    (_psql, *address), secrets = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    command = ["pg_dump", "--format=custom", f"--file={target}", *address]
    subprocess.run(command, env=os.environ | (secrets or {}), check=True)
