import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from tournaments.seating.optimiser.designs import repeats
from tournaments.seating.optimiser.plan import fixed_plan
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS, Seating
from tournaments.seating.optimiser.wishes import Wishes

MOST_PLAYERS = 10_000
MOST_SERIES = 50
MOST_SEATS = 100_000  # players times series: the largest event ever played, over 30 series, and a few seconds' work


class Command(BaseCommand):
    help = "Prints a fixed seating plan by start numbers, with as few repeated opponents as it can find."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument("--series", type=int, required=True)
        parser.add_argument("--seed", type=int, default=0, help="another seed gives another plan")
        parser.add_argument("--prefer-threes", action="store_true", help="as many tables of three as possible")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, players: int, series: int, seed: int, prefer_threes: bool, **options: Any) -> None:
        _require("--players", players, FEWEST_PLAYERS, MOST_PLAYERS)
        _require("--series", series, 1, min(MOST_SERIES, MOST_SEATS // players))
        plan = fixed_plan(Wishes(range(1, players + 1), prefer_threes=prefer_threes), series, seed)
        if options["json"]:
            self.stdout.write(json.dumps({"series": plan, "repeats": repeats(plan), "seed": seed}))
        else:
            self._print(plan)

    def _print(self, plan: list[Seating]) -> None:
        for number, tables in enumerate(plan, 1):
            self.stdout.write(_("Serie %(number)s") % {"number": number})
            for table, players in enumerate(tables, 1):
                name = _("Tisch %(number)s") % {"number": table}
                self.stdout.write(f"  {name:<10}" + "".join(f"{player:6}" for player in players))
        self.stdout.write(_("Wiederholte Begegnungen: %(count)s") % {"count": repeats(plan)})


def _require(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        gaps = {"option": option, "value": value, "least": least, "most": most}
        raise CommandError(_("%(option)s muss zwischen %(least)s und %(most)s liegen, nicht bei %(value)s.") % gaps)
