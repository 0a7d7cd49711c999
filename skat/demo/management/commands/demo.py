import json
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.urls import reverse

from skat.demo.cases import add_demo_cases
from skat.demo.events import showcase, tournament
from tournaments.events.entries import MAX_ENTRIES
from tournaments.models import GameList, Series
from tournaments.models.event import MAX_SERIES


class Command(BaseCommand):
    help = "Adds a made-up tournament, in a club of its own."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, default=23)
        parser.add_argument("--series", type=int, default=1, help="how many series are finished")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--showcase", action="store_true", help="the sample that `serve --demo` shows")
        parser.add_argument("--json", action="store_true", help="print the paths as JSON")

    def handle(self, *, players: int, series: int, seed: int, **options: Any) -> None:
        if not 3 <= players <= MAX_ENTRIES:
            raise CommandError(f"--players must be 3 to {MAX_ENTRIES}.")
        if not 0 <= series < MAX_SERIES:
            raise CommandError(f"--series must be 0 to {MAX_SERIES - 1}.")
        call_command("migrate", verbosity=0)
        if options["showcase"]:
            event, director = showcase(Random(seed))
            add_demo_cases(event, director)
        else:
            event, director = tournament(players, series, Random(seed))
        codes = GameList.objects.filter(series__event=event, series__state=Series.State.RUNNING).values_list("code")
        paths = {
            "ranking_page": reverse("ranking", args=[event.key]),
            "ranking_api": reverse("api:ranking", args=[event.key]),
            "lists": [reverse("api:list", args=code) for code in codes],
            "table_pages": [reverse("table", args=code) for code in codes],
        }
        self.stdout.write(json.dumps(paths, indent=None if options["json"] else 2))
