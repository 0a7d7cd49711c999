"""The values of played games as a table, so that a phone can show them offline without holding any rule.

`value_table()` is JSON-able, and the same under every book::

    {
      "bids": [18, 20, …, 264],
      "announcements": {"none": {}, "hand": {"hand": true}, "schneider": {…}, "schwarz": {…}, "ouvert": {…}},
      "null_announcements": {"none": {}, "hand": {…}, "ouvert": {…}, "hand_ouvert": {…}},
      "levels": {"none": {}, "schneider": {"schneider": true}, "schwarz": {"schneider": true, "schwarz": true}},
      "games": {
        "hearts": {"2": {"hand": {"none": [40, -80], "schneider": [50, -100], "schwarz": [60, -120]}, …}, "-2": …},
        "null": {"0": {"hand": {"none": [35, -70]}, …}}
      },
      "overbid": {"hearts": [-40, -40, -60, …]}
    }

- An announcement or a level names the facts that it sets.
- `games[game][matadors][announcement][level]` is the score if won and if lost; null where the rules refuse it.
- A game is overbid if the bid is above its value, which is half of its loss. It then scores
  `overbid[game][index of the bid]`, whatever the table says.
- An overbid null needs `charged_as`. Look that game up as lost, with "hand" or "none", and apply the bid to it.
"""

from functools import cache
from typing import Any

from skat.rules.cards import GameType
from skat.rules.facts import Facts
from skat.rules.judge import judge
from skat.rules.value import BASE_VALUES, BIDS, MOST_MATADORS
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


@cache
def value_table() -> dict[str, Any]:
    games = {
        game.value: {
            str(matadors): _scores(ANNOUNCEMENTS, LEVELS, game=game, matadors=matadors)
            for matadors in matador_choices(game)
        }
        for game in BASE_VALUES
    }
    return {
        "bids": list(BIDS),
        "announcements": ANNOUNCEMENTS,
        "null_announcements": NULL_ANNOUNCEMENTS,
        "levels": LEVELS,
        "games": games | {"null": {"0": _scores(NULL_ANNOUNCEMENTS, {"none": {}}, game=GameType.NULL)}},
        "overbid": {
            game.value: [_score(game=game, matadors=1, bid=bid, won=False) for bid in BIDS] for game in BASE_VALUES
        },
    }


def _scores(announcements: Ticks, levels: Ticks, **game: object) -> dict[str, dict[str, list[int | None]]]:
    return {
        announcement: {
            level: [_score(**game, **announced, **reached, won=won) for won in (True, False)]
            for level, reached in levels.items()
        }
        for announcement, announced in announcements.items()
    }


def _score(**facts: object) -> int | None:
    verdict = judge(Facts.model_validate(facts))
    return verdict.score if verdict.status is Status.SCORED else None
