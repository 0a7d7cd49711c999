from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections
from django.utils.translation import gettext as _

from tournaments.hosting import server


class Command(BaseCommand):
    help = "Creates or upgrades the database, and serves Vorhand."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.allow_abbrev = False
        parser.add_argument("--demo", action="store_true", help="serve a sample tournament from a database of its own")
        parser.add_argument("--hall", action="store_true", help="serve the local network, not just this machine")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, hall: bool, port: int, **options: Any) -> None:
        try:
            server.claim_port(port, hall)
        except (OSError, OverflowError) as error:
            raise CommandError(_("Port %(port)s ist nicht frei.") % {"port": port}) from error
        call_command("migrate", verbosity=0, skip_checks=True)
        connections.close_all()
        server.serve(port, hall)
