"""A short list at a table of four, scored by the book and by a house."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from skat.rules.facts import Facts
from skat.rules.house import BY_THE_BOOK, House
from skat.rules.judge import judge
from skat.rules.lists import Rota
from skat.rules.paper import Totals
from skat.rules.rescoring import as_far_as_allowed
from skat.rules.statements import Line, Statement
from skat.rules.stored import stored_facts
from skat.rules.tally.scoresheet import Scoresheet
from skat.rules.tally.tally import tally

NAMES = {1: "Anna", 2: "Bernd", 3: "Carla", 4: "Dieter"}
ROTA = Rota(size=4, rounds=3)
ALWAYS: list[dict[str, Any]] = [
    {"game": "hearts", "matadors": 2, "won": True},
    {"game": "clubs", "matadors": -1, "won": False},
]
# Each of these is on the list only if the house scores it otherwise.
TOUCHED: list[dict[str, Any]] = [
    {"game": "spades", "matadors": 1, "won": False, "kontra": True},
    {"game": "diamonds", "matadors": 1, "won": True, "kontra": True, "re": True},
    {"game": "null", "won": True, "bock": True},
    {"game": "hearts", "matadors": 1, "hand": True, "won": False},
    {"game": "grand", "matadors": 1, "won": True},
    {
        "game": "grand",
        "matadors": 4,
        "hand": True,
        "schneider_announced": True,
        "schwarz_announced": True,
        "ouvert": True,
        "won": True,
    },
    {"game": "clubs", "matadors": 6, "won": True},
]


class Sample(NamedTuple):
    games: list[tuple[Line, Line]]  # by the book, and by the house
    book: Totals
    house: Totals


def sample_list(house: House) -> Sample:
    touched = [each for each in TOUCHED if _said(each, house).score != _said(each, BY_THE_BOOK).score]
    games = [*ALWAYS, *_when_all_pass(house), *touched]
    book, own = _sheet(games, BY_THE_BOOK), _sheet(games, house)
    return Sample(list(zip(book.lines, own.lines, strict=True)), tally(book).totals, tally(own).totals)


def _when_all_pass(house: House) -> Iterator[dict[str, Any]]:
    if house.ramsch_reward:
        yield {"ending": "ramsch"}
        return
    yield {"ending": "ramsch", "loser_points": 64}
    if house.ramsch_floor:
        yield {"ending": "ramsch", "loser_points": 90, "pushes": 2, "jungfrau": True}


def _said(game: dict[str, Any], house: House, seat: int = 1) -> Statement:
    facts = as_far_as_allowed(Facts(**game), house.of_a_game)
    verdict = judge(facts)
    return Statement(
        verdict.status.value, seat if verdict.score else None, verdict.score, json.dumps(stored_facts(facts))
    )


def _sheet(games: list[dict[str, Any]], house: House) -> Scoresheet:
    lines = [Line(number, number, ROTA.deal(number)) for number in range(1, len(games) + 1)]
    for line, game in zip(lines, games, strict=True):
        line.add(_said(game, house, line.deal.players[0]))
    return Scoresheet(ROTA, lines, house=house)
