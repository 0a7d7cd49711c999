import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _
from pydantic import ValidationError

from skat.rules.facts import Book
from skat.rules.house import House
from skat.rules.lists import TABLE_SIZES, Rota
from skat.rules.problems import refusal
from skat.rules.tally.tally import tally
from tournaments.exchange.command import FileCommand
from tournaments.lists.sheets.reading import read_game_list, scoresheet_of


class Command(FileCommand):
    help = "Checks a game list against the rules and prints each seat's totals. Needs no database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--seats", type=int, choices=TABLE_SIZES, default=4, help="the table's size")
        parser.add_argument("--rules", type=Book, choices=list(Book), default=Book.ISKO_2018, help="the rule book")
        parser.add_argument("--house", default="{}", metavar="JSON", help='house rules, such as {"kontra": true}')

    def read(self, data: bytes, options: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        house = _house(options["house"])
        games, notes = read_game_list(data, Rota(options["seats"], rounds=0), options["rules"], house)
        seats = [
            {"points": seat.points, "won": seat.won, "lost": seat.lost, "total": seat.total}
            for seat in tally(scoresheet_of(games, options["seats"], house)).totals.values()
        ]
        return {"seats": seats}, notes

    def lines(self, answer: dict[str, Any]) -> list[str]:
        line = _("Platz %(seat)s: %(points)s Spielpunkte, %(won)s gewonnen, %(lost)s verloren, gesamt %(total)s")
        return [line % {"seat": seat, **figures} for seat, figures in enumerate(answer["seats"], 1)]


def _house(text: str) -> House:
    try:
        return House.model_validate(json.loads(text))
    except ValidationError as error:
        causes = [problem.text.render(_) for problem in refusal(error).errors]
    except (ValueError, RecursionError):
        causes = [_("Das ist kein gültiges JSON. Ein Beispiel: %(example)s") % {"example": """'{"kontra": true}'"""}]
    raise CommandError("\n".join(f"--house: {cause}" for cause in causes))
