"""The columns of a game list that only a house has: Kontra, Re, Bock and Ramsch."""

import re
from typing import Any

from django.utils.translation import gettext as _

from skat.rules.counts import ALL_POINTS
from skat.rules.facts import Facts
from skat.rules.house import House
from skat.rules.judge import judge
from skat.rules.ramsch import OF_A_RAMSCH
from tournaments.exchange.reading.row import Row
from tournaments.exchange.reading.values import keyword, vocabulary, whole_number
from tournaments.exchange.sheet import Cell
from tournaments.lists.sheets import game_words as words

RAMSCH = vocabulary(words.RAMSCH)
TICKS = ("kontra", "re", "bock", "jungfrau", "durchmarsch")
COUNTS = {"rounds_called": 9, "pushes": 3}
SEATS = re.compile(r"\[?([1-5](?: ?(?:[,;.+&/ ]|und|and|u\.) ?[1-5])?)?\]?")


def house_columns(house: House) -> list[str]:
    ramsch = ["tied_with"] if house.ramsch_reward else list(OF_A_RAMSCH)
    return house.doublings + ramsch * house.ramsch


def house_cells(facts: Facts) -> dict[str, Cell]:
    return {
        **{key: "x" for key in TICKS if getattr(facts, key)},
        **{key: getattr(facts, key) or None for key in (*COUNTS, "loser_points")},
        "tied_with": " und ".join(map(str, facts.tied_with)) or None,
    }


def read_house_facts(row: Row) -> dict[str, Any]:
    """Read under any house, so that the rules refuse what this one does not allow."""
    facts = {
        **{key: row.tick(key) for key in TICKS},
        **{key: _count(row, key, highest) for key, highest in COUNTS.items()},
        "loser_points": row.number("loser_points", 0, ALL_POINTS),
        "tied_with": _tied_with(row),
    }
    # Left unsaid, Bock would be taken from the open line that the game fills.
    said = {"bock": False} | {key: value for key, value in facts.items() if value}
    return said | dict.fromkeys(_named(row) - {"ramsch"}, True)


def says_ramsch(row: Row) -> bool:
    return bool(_named(row) or row.tick("ramsch") or row.tick("durchmarsch"))


def with_points_of(facts: Facts, score: int | None) -> Facts:
    """Many lists have only what a Ramsch cost. That is enough where just one count of points gives it."""
    if facts.loser_points or facts.durchmarsch or facts.house.ramsch_reward or not score:
        return facts
    counted = (facts.model_copy(update={"loser_points": points}) for points in range(ALL_POINTS + 1))
    fitting = [each for each in counted if judge(each).score == score]
    return fitting[0] if len(fitting) == 1 else facts


def _named(row: Row) -> set[str]:
    cells = (keyword(row.cells.get(key, "")) for key in ("game", "base_value", "result"))
    return {RAMSCH[cell] for cell in cells if cell in RAMSCH}


def _count(row: Row, key: str, highest: int) -> int | None:
    """A number, or as many crosses."""
    crosses = row.text(key).lower()
    return len(crosses) if len(crosses) <= highest and not crosses.strip("x×") else row.number(key, 0, highest)


def _tied_with(row: Row) -> tuple[int, ...]:
    text = row.text("tied_with")
    if not SEATS.fullmatch(text := str(whole_number(text) or text)):
        raise row.refusal("tied_with", _("Erwartet werden die Plätze der anderen, etwa „3“ oder „3 und 4“."))
    return tuple(map(int, re.findall("[1-5]", text)))
