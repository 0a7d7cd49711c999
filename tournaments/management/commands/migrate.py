import sqlite3
from subprocess import CalledProcessError
from typing import Any

from django.core.management import CommandError, CommandParser
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils.translation import gettext as _

from tournaments.hosting.upgrade import copy_database, count_upgraded_events, schema_is_behind


class Command(migrate.Command):
    help = "Takes a copy of the database, updates its schema, and counts the results that this has made void."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="for those who have just taken their own")

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        if not (options["no_backup"] or only_looks) and _puts_data_at_stake(bool(options["migration_name"])):
            try:
                copy_database()
            except (OSError, sqlite3.Error, CalledProcessError) as error:
                message = _("Die Sicherung vor der Aktualisierung ist misslungen, nichts wurde geändert: %(cause)s")
                raise CommandError(message % {"cause": error}) from error
        super().handle(*args, **options)
        if not (only_looks or schema_is_behind()):
            count_upgraded_events()


def _puts_data_at_stake(has_target: bool) -> bool:
    return bool(MigrationRecorder(connection).applied_migrations()) and (has_target or schema_is_behind())
