from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse
from django.utils.translation import gettext as _

from tournaments.clubs.accounts import found_club, operators_link
from tournaments.management.database import require_database
from tournaments.web.address import local_origin


class Command(BaseCommand):
    help = "Adds a club, and prints the link by which its director gets an account."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", help="the club's name")
        parser.add_argument("director", help="its director's name")

    def handle(self, *args: Any, club: str, director: str, **options: Any) -> str:
        if not all(0 < len(name.strip()) <= 100 for name in (club, director)):
            raise CommandError(_("Ein Name muss 1 bis 100 Zeichen haben."))
        require_database()
        token = operators_link(found_club(club.strip(), director.strip()))
        return local_origin() + reverse("access-link", args=[token])
