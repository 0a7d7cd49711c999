from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from tournaments.clubs.accounts import reset_link
from tournaments.core.refusals import Refused
from tournaments.management.database import require_database
from tournaments.web.address import local_origin


class Command(BaseCommand):
    help = "Prints a link by which someone chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> str:
        require_database()
        try:
            return local_origin() + reverse("access-link", args=[reset_link(username.lower())])
        except Refused as refusal:
            raise CommandError(refusal) from refusal
