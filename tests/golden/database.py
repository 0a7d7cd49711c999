"""The released database, put where an installation looks for it."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

HERE = Path(__file__).parent
MIGRATE_TO = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
MigrationExecutor(connection).migrate({})
"""


def copy_to_postgresql(file, server):
    with closing(sqlite3.connect(file)) as source:
        # The last one of each app: an earlier target would be taken for a step back.
        applied = dict(source.execute("SELECT app, name FROM django_migrations ORDER BY id"))
        server.run("shell", "-c", MIGRATE_TO.format(list(applied.items())))
        tables = {name for (name,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        with psycopg.connect(server.environment["DATABASE_URL"], options="-c timezone=UTC") as target:
            for table in tables - {"django_migrations", "sqlite_sequence"}:
                rows = source.execute(f"SELECT * FROM {table}")
                columns = ", ".join(f'"{column[0]}"' for column in rows.description)
                with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
            for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
                if table != "django_migrations":
                    target.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


def put_released_database(server):
    server.data.mkdir()
    on_postgresql = server.environment["DATABASE_URL"]
    file = server.folder / "released.sqlite3" if on_postgresql else server.data / "vorhand.sqlite3"
    file.write_bytes(gzip.decompress((HERE / "database.sqlite3.gz").read_bytes()))
    if on_postgresql:
        copy_to_postgresql(file, server)
