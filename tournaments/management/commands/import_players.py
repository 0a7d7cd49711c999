from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from tournaments.clubs.sheets.importing import import_members
from tournaments.clubs.sheets.reading import read_members
from tournaments.exchange.command import FileCommand
from tournaments.management.database import require_database
from tournaments.models import Club


class Command(FileCommand):
    help = "Reads a list of members into a club, all or nothing. A dry run needs no database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--dry-run", action="store_true", help="only show what was read")
        parser.add_argument("--club", type=int, help="the club's id, if there are several")

    def read(self, data: bytes, options: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        people, notes = read_members(data)
        players = [{key: value for key, value in asdict(person).items() if key != "row"} for person in people]
        if options["dry_run"]:
            return {"players": players}, notes
        arrivals = import_members(_club(options["club"]), people)
        added, changed = sum(each.is_new for each in arrivals), sum(bool(each.before) for each in arrivals)
        return {"players": players, "added": added, "changed": changed}, notes

    def lines(self, answer: dict[str, Any]) -> list[str]:
        if "added" in answer:
            return [_("Neu: %(added)s, geändert: %(changed)s.") % answer]
        return ["\t".join(str(value or "") for value in player.values()) for player in answer["players"]]


def _club(pk: int | None) -> Club:
    require_database()
    clubs = list(Club.objects.all())
    if not clubs:
        raise CommandError(_("Es gibt noch keinen Verein. Bitte starten Sie Vorhand und legen Sie ihn an."))
    meant = [club for club in clubs if pk in (None, club.pk)]
    if len(meant) != 1:
        choices = ", ".join(f"{club.pk} ({club.name})" for club in clubs)
        raise CommandError(_("Bitte wählen Sie mit --club einen Verein: %(clubs)s.") % {"clubs": choices})
    return meant[0]
