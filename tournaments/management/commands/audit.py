import json
from dataclasses import asdict
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.utils.translation import gettext as _

from tournaments.core.audit import audit


class Command(BaseCommand):
    help = "Recounts every list and result from its statements. Exits with 1 if a stored figure differs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        found = audit()
        if options["json"]:
            self.stdout.write(json.dumps(asdict(found)))
        else:
            for difference in found.differences:
                self.stdout.write(json.dumps(difference))
            summary = _("Listen: %(lists)s. Abweichungen: %(differences)s. Offene Fragen: %(questions)s.")
            self.stdout.write(summary % (asdict(found) | {"differences": len(found.differences)}))
        if found.differences:
            raise CommandError(_("Gespeicherte Ergebnisse weichen von den Listen ab."))
