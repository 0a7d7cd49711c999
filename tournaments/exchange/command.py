"""What the commands that read a file have in common."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tournaments.exchange.reading.limits import MAX_BYTES
from tournaments.exchange.reading.problems import FileRefused


class FileCommand(BaseCommand):
    requires_system_checks = ()
    file_help, max_bytes = "a CSV or Excel file", MAX_BYTES

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help=self.file_help)
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            answer, notes = self.read(_content(file, self.max_bytes), options)
        except FileRefused as refusal:
            raise CommandError(refusal) from refusal
        for note in notes:
            self.stderr.write(note, style_func=str)
        self.stdout.write(json.dumps(answer, default=str) if options["json"] else "\n".join(self.lines(answer)))

    def read(self, data: bytes, options: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        """The answer as JSON would hold it, and notes for standard error."""
        raise NotImplementedError

    def lines(self, answer: dict[str, Any]) -> list[str]:
        raise NotImplementedError


def _content(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from error
