from typing import Any

from skat.rules.lists import Rota
from skat.rules.tally.tally import tally
from tournaments.lists.command import ListCommand, read_house, seats_json
from tournaments.lists.sheets.reading import read_game_list, scoresheet_of


class Command(ListCommand):
    help = "Checks a game list against the rules and prints each seat's totals. Needs no database."

    def read(self, data: bytes, options: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        house = read_house(options["house"])
        games, notes = read_game_list(data, Rota(options["seats"], rounds=0), options["rules"], house)
        return {"seats": seats_json(tally(scoresheet_of(games, options["seats"], house)).totals.values())}, notes
