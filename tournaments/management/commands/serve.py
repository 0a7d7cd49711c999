import threading
from io import StringIO
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections, transaction
from django.utils.translation import gettext as _

from tournaments.hosting import server
from tournaments.hosting.backups import keep_backing_up
from tournaments.hosting.jobs import abandon_jobs
from tournaments.hosting.restart import resume_hall
from tournaments.hosting.upgrade import upgrade_is_due
from tournaments.hosting.welcome import welcome
from tournaments.lists.photos.reading import interrupt
from tournaments.models import Event, ListPhoto
from tournaments.web.assets import remove_old_assets


class Command(BaseCommand):
    help = "Creates or upgrades the database, and serves Vorhand."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.allow_abbrev = False
        parser.add_argument("--demo", action="store_true", help="serve a sample tournament from a database of its own")
        parser.add_argument("--hall", action="store_true", help="serve the local network, not just this machine")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--browser", action="store_true", help="open the browser once the server answers")

    def handle(self, *args: Any, hall: bool, port: int, browser: bool, **options: Any) -> None:
        if not 0 < port < 2**16:
            raise CommandError(_("Der Port muss zwischen 1 und 65535 liegen."))
        if not server.is_free(port, hall):
            message = _("Port %(port)s ist nicht frei. Läuft Vorhand schon? Sonst wählen Sie mit --port einen anderen.")
            raise CommandError(message % {"port": port})
        self.prepare_database()
        hall = (resume_hall() and server.is_free(port, True)) or hall
        connections.close_all()
        remove_old_assets()
        if settings.ON_LAPTOP:
            # Here and not in the web process, where a large backup would slow the games down.
            threading.Thread(target=keep_backing_up, daemon=True).start()
        threading.Thread(target=welcome, args=(port, browser), daemon=True).start()
        server.serve(port, hall)

    def prepare_database(self) -> None:
        if upgrade_is_due():
            call_command("migrate", verbosity=0, skip_checks=True)
        if settings.DEMO and not Event.objects.filter(binned_at=None).exists():
            with transaction.atomic():
                call_command("demo", "--showcase", stdout=StringIO())
        if settings.ON_LAPTOP:
            abandon_jobs()
            interrupt(ListPhoto.objects.all())
