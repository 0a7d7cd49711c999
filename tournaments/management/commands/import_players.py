from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from tournaments.files.command import FileCommand
from tournaments.files.members import read_members


class Command(FileCommand):
    help = "Reads a list of members."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--dry-run", action="store_true", required=True, help="only show what was read")

    def read(self, data: bytes, options: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        people, notes = read_members(data)
        players = [{key: value for key, value in asdict(person).items() if key != "row"} for person in people]
        return {"players": players}, notes

    def lines(self, answer: dict[str, Any]) -> list[str]:
        return ["\t".join(str(value or "") for value in player.values()) for player in answer["players"]]
