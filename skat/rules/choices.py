"""The values of played games as a table, so that a phone can show them offline without holding any rule.

`value_table(house)` is JSON-able, and the same under every book::

    {
      "bids": [18, 20, …, 264],
      "announcements": {"none": {}, "hand": {"hand": true}, "schneider": {…}, "schwarz": {…}, "ouvert": {…}},
      "null_announcements": {"none": {}, "hand": {…}, "ouvert": {…}, "hand_ouvert": {…}},
      "levels": {"none": {}, "schneider": {"schneider": true}, "schwarz": {"schneider": true, "schwarz": true}},
      "games": {
        "hearts": {"2": {"hand": {"none": [40, -80], "schneider": [50, -100], "schwarz": [60, -120]}, …}, "-2": …},
        "null": {"0": {"hand": {"none": [35, -70]}, …}}
      },
      "overbid": {"hearts": {"none": [-40, -40, -60, …]}, …},
      "doublings": {"kontra": 2, "re": 2, "bock": 2},
      "ramsch": {"points": [[[40, 120], [60, 120]], …], "pushes": [1, 2, 4, 8], "jungfrau": 2, "durchmarsch": 120,
                 "floor": null}
    }

- An announcement or a level names the facts that it sets.
- `games[game][matadors][announcement][level]` is the score if won and if lost. The first is its value. Where
  the rules refuse a win it is null, and the value comes third.
- A game is overbid if the bid is above its value. It then scores `overbid[game][announcement][index of the bid]`,
  whatever the table says. An announcement that changes nothing there is left out, and "none" holds.
- An overbid null needs `charged_as`. Look that game up as lost, with "hand" or "none", and apply the bid to it.
- `doublings` has the facts that the house allows, and what each multiplies a score by.
- `ramsch` is null unless the house plays it. `points[losers - 1][jungfrau]` is the least and the most that a loser can
  have. Where the fewest points win, it holds only `rewards`: each one's, by how many share it.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from skat.rules.cards import GameType
from skat.rules.facts import Ending, Facts
from skat.rules.house import BY_THE_BOOK, VALUES, House
from skat.rules.judge import judge
from skat.rules.ramsch import loser_points_range
from skat.rules.value import BASE_VALUES, MOST_MATADORS, bids_under
from skat.rules.verdict import Status

Ticks = dict[str, dict[str, bool]]

ANNOUNCEMENTS: Ticks = {
    "none": {},
    "hand": {"hand": True},
    "schneider": {"hand": True, "schneider_announced": True},
    "schwarz": {"hand": True, "schneider_announced": True, "schwarz_announced": True},
    "ouvert": {"hand": True, "schneider_announced": True, "schwarz_announced": True, "ouvert": True},
}
NULL_ANNOUNCEMENTS: Ticks = {
    "none": {},
    "hand": {"hand": True},
    "ouvert": {"ouvert": True},
    "hand_ouvert": {"hand": True, "ouvert": True},
}
LEVELS: Ticks = {"none": {}, "schneider": {"schneider": True}, "schwarz": {"schneider": True, "schwarz": True}}


def matador_choices(game: GameType) -> list[int]:
    """With 1 and up, then without 1 and up."""
    return [sign * count for sign in (1, -1) for count in range(1, MOST_MATADORS[game] + 1)]


def value_table(house: House = BY_THE_BOOK) -> dict[str, Any]:
    return _values(House(**{name: getattr(house, name) for name in VALUES})) | {
        "doublings": _doublings(house),
        "ramsch": _ramsch(house) if house.ramsch else None,
    }


@lru_cache(maxsize=16)
def _values(house: House) -> dict[str, Any]:
    games = {
        game.value: {
            str(matadors): _scores(ANNOUNCEMENTS, LEVELS, house=house, game=game, matadors=matadors)
            for matadors in matador_choices(game)
        }
        for game in BASE_VALUES
    }
    null = _scores(NULL_ANNOUNCEMENTS, {"none": {}}, house=house, game=GameType.NULL)
    return {
        "bids": list(bids_under(house)),
        "announcements": ANNOUNCEMENTS,
        "null_announcements": NULL_ANNOUNCEMENTS,
        "levels": LEVELS,
        "games": games | {"null": {"0": null}},
        "overbid": {game.value: _overbid(house, game) for game in BASE_VALUES},
    }


def _scores(announcements: Ticks, levels: Ticks, **game: object) -> dict[str, dict[str, list[int | None]]]:
    return {
        announcement: {level: _won_and_lost(game | announced | reached) for level, reached in levels.items()}
        for announcement, announced in announcements.items()
    }


def _won_and_lost(game: Mapping[str, object]) -> list[int | None]:
    won, lost = _score(**game, won=True), _score(**game, won=False)
    return [won, lost] if won else [None, lost, _score(**game, won=True, schwarz_possible=True)]


def _overbid(house: House, game: GameType) -> dict[str, list[int]]:
    """With one matador a game is worth least, so it is overbid wherever another is."""
    rows: dict[str, list[int]] = {}
    for name, announced in ANNOUNCEMENTS.items():
        lost = {"house": house, "game": game, "matadors": 1, "won": False, **announced}
        verdicts = [judge(Facts.model_validate(lost | {"bid": bid})) for bid in bids_under(house)]
        if not rows or any(
            each.overbid and each.score != usual for each, usual in zip(verdicts, rows["none"], strict=True)
        ):
            rows[name] = [each.score for each in verdicts]
    return rows


def _doublings(house: House) -> dict[str, int]:
    steps = {"kontra": {}, "re": {"kontra": True}, "bock": {}}
    null = {"house": house, "game": GameType.NULL, "won": True}
    return {name: factor for name, before in steps.items() if (factor := _factor(null | before, name, True))}


def _ramsch(house: House) -> dict[str, Any]:
    ramsch = {"house": house.model_copy(update={"ramsch_floor": None}), "ending": Ending.RAMSCH}
    if house.ramsch_reward:
        return {"rewards": [_score(**ramsch, tied_with=others) for others in ((), (2,), (2, 3))]}
    lost = ramsch | {"loser_points": 60}
    ranges = [[loser_points_range(losers, jungfrau=each) for each in (False, True)] for losers in (1, 2, 3)]
    return {
        "points": [[[each[0], each[-1]] if each else None for each in pair] for pair in ranges],
        "pushes": [_factor(lost, "pushes", count) for count in range(4)],
        "jungfrau": _factor(lost, "jungfrau", True),
        "durchmarsch": _score(**ramsch, durchmarsch=True),
        "floor": house.ramsch_floor,
    }


def _factor(game: Mapping[str, object], fact: str, value: object) -> int | None:
    """What that fact multiplies the score by; none where the house does not allow it."""
    before, after = _score(**game), _score(**game, **{fact: value})
    return after // before if before and after else None


def _score(**facts: object) -> int | None:
    verdict = judge(Facts.model_validate(facts))
    return verdict.score if verdict.status is Status.SCORED else None
