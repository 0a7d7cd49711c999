"""The copy of the whole database that is taken before a migration."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone


def schema_is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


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
