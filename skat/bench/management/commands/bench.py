from typing import Any

import psycopg
from django.core.management import BaseCommand, CommandError, CommandParser

from skat.bench.parts import PARTS, TINY, Run, Sizes
from skat.bench.report import Report


class Command(BaseCommand):
    help = "Times Vorhand over HTTP, on made-up data in a scratch folder. Your own data is never opened."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="run just these parts")
        parser.add_argument("--postgres", metavar="URL", help="also measure there, in databases made for the purpose")
        parser.add_argument("--no-sqlite", action="store_true", help="measure only on PostgreSQL")
        parser.add_argument("--seed", type=int, default=1, help="another seed makes other data")
        parser.add_argument("--tiny", action="store_true", help="small sizes, to see that the benchmark works")

    def handle(self, *, only: list[str], postgres: str | None, no_sqlite: bool, seed: int, **options: Any) -> None:
        if postgres or no_sqlite:
            _check(postgres or "")
        report, sizes = Report(self.say), TINY if options["tiny"] else Sizes()
        for url in ([] if no_sqlite else [""]) + ([postgres] if postgres else []):
            for part in only:
                PARTS[part](Run(report, sizes, seed, url))
        report.end()

    def say(self, line: str) -> None:
        self.stdout.write(line.rstrip())
        self.stdout.flush()


def _check(url: str) -> None:
    """Before minutes are spent on SQLite. A `dbname` parameter would override the scratch database's name."""
    if not url.startswith(("postgres://", "postgresql://")) or "dbname=" in url:
        raise CommandError("--postgres needs a URL such as postgres://user@127.0.0.1:5432/postgres.")
    try:
        psycopg.connect(url, connect_timeout=10).close()
    except psycopg.Error as error:
        raise CommandError(f"PostgreSQL cannot be reached: {error}") from error
