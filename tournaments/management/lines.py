"""The base of commands that answer one JSON line with another."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from skat.rules.verdict import Impossible

LONGEST_LINE = 100_000  # bytes


class JsonLinesCommand(BaseCommand):
    """A bad line gets an `invalid` answer, and the rest go on. Blank lines get none."""

    requires_system_checks = []

    def answer(self, data: object) -> dict[str, Any]:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="one JSON object a line; default: standard input")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["file"] == "-":
            self._answer_all(sys.stdin.buffer)
            return
        try:
            source = Path(options["file"]).open("rb")  # noqa: SIM115
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}") from error
        with source:
            self._answer_all(source)

    def _answer_all(self, source: BinaryIO) -> None:
        for line in _lines(source):
            self.stdout.write(json.dumps(self._answer_line(line)))
            self.stdout.flush()  # a script may wait for this answer before it sends the next line

    def _answer_line(self, line: bytes) -> dict[str, Any]:
        if len(line) > LONGEST_LINE:
            return _invalid(phrase("Die Zeile ist länger als %(limit)s Bytes.", limit=LONGEST_LINE))
        try:
            data = json.loads(line.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            return _invalid(phrase("Die Zeile ist kein gültiges JSON in UTF-8."))
        return self.answer(data)


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Of an overlong line only the start is kept."""
    while line := source.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE + 1)
        if line.strip():
            yield line


def _invalid(text: Phrase) -> dict[str, Any]:
    return Impossible("", text).verdict.public(_)
