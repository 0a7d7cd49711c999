"""What the commands that count a game list have in common."""

import json
from argparse import ArgumentParser
from collections.abc import Iterable
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _
from pydantic import ValidationError

from skat.rules.facts import Book
from skat.rules.house import House
from skat.rules.lists import TABLE_SIZES
from skat.rules.problems import refusal
from skat.rules.seat_totals import SeatTotal
from tournaments.exchange.command import FileCommand


class ListCommand(FileCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--seats", type=int, choices=TABLE_SIZES, default=4, help="the table's size")
        parser.add_argument("--rules", type=Book, choices=list(Book), default=Book.ISKO_2018, help="the rule book")
        parser.add_argument("--house", default="{}", metavar="JSON", help='house rules, such as {"kontra": true}')

    def lines(self, answer: dict[str, Any]) -> list[str]:
        line = _("Platz %(seat)s: %(points)s Spielpunkte, %(won)s gewonnen, %(lost)s verloren, gesamt %(total)s")
        return [line % {"seat": seat, **figures} for seat, figures in enumerate(answer["seats"], 1)]


def seats_json(totals: Iterable[SeatTotal]) -> list[dict[str, int]]:
    return [{"points": seat.points, "won": seat.won, "lost": seat.lost, "total": seat.total} for seat in totals]


def read_house(text: str) -> House:
    try:
        return House.model_validate(json.loads(text))
    except ValidationError as error:
        causes = [problem.text.render(_) for problem in refusal(error).errors]
    except (ValueError, RecursionError):
        causes = [_("Das ist kein gültiges JSON. Ein Beispiel: %(example)s") % {"example": """'{"kontra": true}'"""}]
    raise CommandError("\n".join(f"--house: {cause}" for cause in causes))
